//! A book of puzzles as a PDF: pages of mazes, followed by an answer key.

mod contents;
mod layout;
mod mix;
mod pages;
mod ready;
#[cfg(test)]
mod tests;

pub(crate) use contents::{Contents, Levels, MOST_MAZES, RISING};
pub(crate) use layout::Layout;
pub(crate) use pages::Book;
pub(crate) use ready::ReadyBook;
