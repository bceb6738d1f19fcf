//! A book of puzzles as a PDF: pages of mazes, followed by an answer key.

mod binding;
mod contents;
#[cfg(test)]
mod corridor_tests;
mod layout;
mod mix;
mod pages;
mod ready;
mod sizing;
#[cfg(test)]
mod tests;

pub(crate) use binding::Book;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use contents::MOST_MAZES;
pub(crate) use contents::{Contents, Levels, RISING};
pub(crate) use layout::Layout;
pub(crate) use ready::ReadyBook;
pub(crate) use sizing::Sizing;
