//! What a format's file gives to the tables of writers and readers.

use std::io::Write;
use std::pin::Pin;

use super::writer::WriteOptions;
use crate::document::{Document, Fault, Line, WriteError};
use crate::import::{Opened, ReadOptions};

/// A format's line in the table in `write`.
pub(crate) struct Entry {
    pub name: &'static str,
    pub extension: &'static str,
    pub holds: Holds,
    pub is_binary: bool,
    pub takes_paper: bool,
    pub takes_base_url: bool,
    pub write: Writer,
}

/// What a format holds of a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Holds {
    Everything,
    /// The cells of a square maze. Some mazes can be read again unchanged.
    SquareGrid,
    Moves,
    Picture,
    Animation,
}

type Writer = for<'a> fn(Job<'a>) -> Work<'a, (), WriteError>;

/// A maze to write, and where the bytes and the notes go.
pub(crate) struct Job<'a> {
    pub out: &'a mut (dyn Write + Send),
    pub document: &'a Document,
    pub options: &'a WriteOptions,
    pub notes: &'a mut Vec<String>,
}

impl Entry {
    pub const fn new(name: &'static str, holds: Holds, write: Writer) -> Self {
        let (is_binary, takes_paper, takes_base_url) = (false, false, false);
        Self { name, extension: name, holds, is_binary, takes_paper, takes_base_url, write }
    }
}

/// A text format's line in the table in `read`.
pub(crate) struct Reader {
    pub recognises: fn(Input) -> bool,
    pub read: for<'a> fn(Input<'a>) -> Work<'a, Opened, Fault>,
}

#[derive(Clone, Copy)]
pub(crate) struct Input<'a> {
    pub text: &'a str,
    /// The first line that is not blank.
    pub first: Line<'a>,
    pub options: &'a ReadOptions,
}

/// Every `async fn` returns a different type of future, so a table needs them boxed.
type Work<'a, T, E> = Pin<Box<dyn Future<Output = Result<T, E>> + Send + 'a>>;
