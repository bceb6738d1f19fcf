//! Mazes to bytes, one module for each format. Nothing here touches a file or a clock.

mod animation;
#[cfg(feature = "cli")]
pub(crate) mod book;
mod dot;
pub(crate) mod drawing;
mod edges;
#[cfg(feature = "cli")]
mod fault_figure;
mod format;
mod gif;
mod graph_picture;
#[cfg(feature = "cli")]
pub(crate) mod handout;
#[cfg(feature = "cli")]
pub(crate) mod html;
mod losses;
#[cfg(feature = "cli")]
mod map_in_words;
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

#[cfg(any(test, feature = "game"))]
pub(crate) use dot::dot_text;
pub(crate) use drawing::Colour;
#[cfg(feature = "cli")]
pub(crate) use fault_figure::add_fault_figure;
pub use format::Format;
#[cfg(any(test, feature = "cli"))]
pub(crate) use format::write_in_slices;
#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
pub(crate) use format::write_into;
#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
pub(crate) use page::Fitted;
#[cfg(feature = "cli")]
pub(crate) use page::{Room, corridor};
#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
pub(crate) use printable::check_route;
#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
pub(crate) use writer::Holds;
#[cfg(feature = "cli")]
pub(crate) use writer::{HandoutFormat, Paper};
#[cfg(any(test, feature = "cli"))]
pub(crate) use writer::{WriteOptions, Written};
