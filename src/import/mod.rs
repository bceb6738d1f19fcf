//! Other people's text, pictures and levels, as mazes. Nothing here touches a file or a clock.

mod editors;
mod ends;
pub(crate) mod moving_ai;
mod options;
mod picture;
mod placement;
mod read;
mod reader;
pub(crate) mod scenario;
mod tally;
#[cfg(test)]
mod tests;
pub(crate) mod text;
mod unreadable;

pub(crate) use editors::is_level;
pub use options::ReadOptions;
pub(crate) use picture::{decode_picture, read_mask_in_slices};
pub(crate) use placement::{OwnPicture, Placement};
pub(crate) use read::{is_maze_file, read_in_slices, read_link_in_slices};
pub(crate) use reader::Opened;
