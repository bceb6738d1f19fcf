//! Mazes to and from bytes, one module for each format. Nothing here touches a file or a clock.
//!
//! A format's file has an `ENTRY` for the table in `write` and, if it can be recognised in text, a
//! `READER` for the table in `read`.

mod animation;
pub(crate) mod answer;
pub(crate) mod book;
mod choices;
mod document;
mod drawing;
mod edges;
mod editors;
mod ends;
mod entry;
mod error;
mod excerpt;
pub(crate) mod feedback;
mod fields;
mod gif;
pub(crate) mod handout;
mod legend;
mod limits;
mod lines;
mod link;
mod losses;
mod maze_file;
mod moving_ai;
mod options;
mod page;
mod pdf;
mod pdf_font;
mod picture;
mod pieces;
mod placement;
mod png;
mod printable;
pub(crate) mod problem;
mod read;
mod reader;
pub(crate) mod scenario;
mod svg;
mod tally;
#[cfg(test)]
mod tests;
mod text;
mod unreadable;
mod view;
mod write;
mod writer;

pub(crate) use choices::{Choices, SymbolUse};
pub(crate) use document::{Document, Overrides};
pub(crate) use drawing::lettering;
pub(crate) use editors::is_level;
pub(crate) use entry::Holds;
use error::Fault;
pub use error::{ReadError, WriteError};
pub(crate) use fields::parse_size;
pub use legend::Role;
pub(crate) use legend::{Legend, Symbol};
pub(crate) use limits::MAX_FILE_BYTES;
pub(crate) use lines::decode;
pub(crate) use link::{is_link, pack, unpack};
pub use options::ReadOptions;
pub(crate) use picture::{decode_picture, read_mask_in_slices};
pub(crate) use placement::{OwnPicture, Placement};
pub(crate) use printable::check_route;
pub(crate) use read::{is_maze_file, read_in_slices, read_link_in_slices};
pub(crate) use reader::Opened;
pub(crate) use view::{Switch, View};
pub use write::Format;
pub(crate) use write::{write_in_slices, write_into};
pub(crate) use writer::{Paper, WriteOptions, Written};

use crate::maze::Maze;
use crate::slices;

impl Maze {
    /// Reads a `.maze` file, a link, tile text, a 0/1 matrix, a lattice, a Moving AI map, a Tiled
    /// or LDtk level, or a picture.
    ///
    /// The content decides which; `name` is only for the error message.
    ///
    /// ```
    /// use mazewright::{Cell, Format, Maze};
    ///
    /// let maze = Maze::from_bytes("example", b"S.#\n#.G\n")?;
    /// assert_eq!(maze.goals().next(), Some(Cell::new(2, 1)));
    /// assert_eq!(Maze::from_bytes("copy", &maze.to_bytes(Format::Maze)?)?, maze);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_bytes(name: &str, bytes: &[u8]) -> Result<Self, ReadError> {
        Self::from_bytes_with(name, bytes, &ReadOptions::default())
    }

    /// The same, with a legend or other choices.
    ///
    /// ```
    /// use mazewright::{Cell, Maze, ReadOptions, Role};
    ///
    /// let legend = ReadOptions::default()
    ///     .with_tile("48", Role::Wall)
    ///     .with_tile("7", Role::Cost(5))
    ///     .with_tile("other", Role::Floor);
    /// let maze = Maze::from_bytes_with("level.csv", b"-1,48,-1\n-1,7,-1\n", &legend)?;
    /// assert_eq!([maze.cost(Cell::new(1, 0)), maze.cost(Cell::new(1, 1))], [None, Some(5)]);
    /// # Ok::<(), mazewright::ReadError>(())
    /// ```
    pub fn from_bytes_with(
        name: &str,
        bytes: &[u8],
        options: &ReadOptions,
    ) -> Result<Self, ReadError> {
        let opened = slices::finish(read_in_slices(name, bytes, options.clone()))?;
        Ok(std::sync::Arc::unwrap_or_clone(opened.document.maze))
    }

    /// Writes the maze. Only [`Format::Maze`] and [`Format::Link`] hold everything about it.
    /// [`Format::Pdf`] is a puzzle to print, and refuses a maze with no route.
    pub fn to_bytes(&self, format: Format) -> Result<Vec<u8>, WriteError> {
        let (document, options) = (Document::drawn(self.clone()), WriteOptions::default());
        Ok(slices::finish(write_in_slices(&document, format, &options))?.bytes)
    }
}
