//! Mazes to bytes, one module for each format. Nothing here touches a file or a clock.

mod animation;
pub(crate) mod book;
pub(crate) mod drawing;
mod edges;
pub(crate) mod feedback;
mod format;
mod gif;
pub(crate) mod handout;
mod losses;
mod moving_ai;
mod overlay;
mod page;
mod pdf;
mod pdf_font;
mod png;
mod printable;
mod svg;
pub(crate) mod symbols;
mod text;
mod writer;

pub(crate) use drawing::Colour;
pub use format::Format;
pub(crate) use format::{write_in_slices, write_into};
pub(crate) use printable::check_route;
pub(crate) use writer::{Holds, Paper, WriteOptions, Written};
