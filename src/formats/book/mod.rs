//! A book of puzzles as a PDF: pages of mazes, followed by an answer key.

mod contents;
mod mix;
mod pages;
mod ready;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

pub(crate) use contents::{Contents, MOST_MAZES};
pub(crate) use pages::Book;
pub(crate) use ready::ReadyBook;

use crate::generate::Difficulty;

/// The difficulty of a book's first maze, and of its last.
pub(crate) type Levels = RangeInclusive<Difficulty>;

pub(crate) const RISING: Levels = Difficulty::EASIEST..=Difficulty::HARDEST;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Layout {
    /// One of [`Layout::PER_PAGE`].
    pub per_page: u8,
    pub name_line: bool,
    pub page_numbers: bool,
}

impl Layout {
    pub const PER_PAGE: [u8; 4] = [1, 2, 4, 6];
}

impl Default for Layout {
    fn default() -> Self {
        Self { per_page: 1, name_line: false, page_numbers: false }
    }
}
