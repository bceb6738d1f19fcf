//! Mazes to bytes, one module for each format. Nothing here touches a file or a clock.

mod animation;
pub(crate) mod book;
pub(crate) mod drawing;
mod edges;
mod entry;
pub(crate) mod feedback;
mod gif;
pub(crate) mod handout;
mod losses;
mod page;
mod pdf;
mod pdf_font;
mod png;
mod printable;
pub(crate) mod problem;
mod svg;
pub(crate) mod symbols;
mod write;
mod writer;

pub(crate) use drawing::{Colour, lettering};
pub(crate) use entry::{Entry, Holds, Input, Job, Reader};
pub(crate) use losses::{has_mud, left_out, row_has_water};
pub(crate) use printable::check_route;
pub use write::Format;
pub(crate) use write::{write_in_slices, write_into};
pub(crate) use writer::{Paper, WriteOptions, Written};
