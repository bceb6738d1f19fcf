//! What the command line asks the game to open with.

use std::path::PathBuf;
use std::sync::Arc;

use crate::document::Document;
use crate::generate::Recipe;
use crate::import::{Opened, ReadOptions};
use crate::maze::{Cell, Diagonals};
use crate::solve::Solver;
use crate::teach::Preset;

#[derive(Default)]
pub(crate) struct Launch {
    pub subject: Subject,
    /// Empty unless solvers were asked for.
    pub solvers: Vec<Solver>,
    /// Only of a maze.
    pub start: Option<Cell>,
    pub goals: Vec<Cell>,
    pub diagonals: Option<Diagonals>,
    pub frame_stats: bool,
    #[cfg(not(target_arch = "wasm32"))]
    pub program: Option<Program>,
}

/// A student's program. Only the command line can name one: no link, file or setting holds it.
#[cfg(not(target_arch = "wasm32"))]
#[derive(Clone)]
pub(crate) struct Program {
    pub command: crate::cli::submission::CommandLine,
    pub algorithm: crate::teach::homework::Algorithm,
    pub timeout: std::time::Duration,
}

#[derive(Default)]
pub(crate) enum Subject {
    #[default]
    Unspecified,
    /// Checked but not generated, so that the game can animate it.
    Recipe(Recipe),
    Preset(Preset, Recipe),
    /// A graph that flags made, or a maze with its own h or every goal to visit, with all applied.
    Made(Box<Document>),
    /// A file or link, with the ends, diagonals, h and collecting already applied.
    Opened {
        name: String,
        bytes: Arc<Vec<u8>>,
        /// Where it is, unless it is a link or came through a pipe.
        path: Option<PathBuf>,
        options: ReadOptions,
        opened: Box<Opened>,
    },
    /// A file for the game to ask about: an uncertain maze, Python, or a class.
    #[cfg(not(target_arch = "wasm32"))]
    Doubtful(PathBuf, Arc<Vec<u8>>),
}
