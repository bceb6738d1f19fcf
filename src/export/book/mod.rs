//! A book of puzzles as a PDF: pages of mazes, followed by an answer key.

mod contents;
mod layout;
mod mix;
mod pages;
mod ready;
#[cfg(test)]
mod tests;

#[cfg(not(target_arch = "wasm32"))]
pub(crate) use contents::MOST_MAZES;
pub(crate) use contents::{Contents, Levels, RISING};
pub(crate) use layout::Layout;
pub(crate) use pages::Book;
pub(crate) use ready::ReadyBook;
