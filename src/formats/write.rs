//! The formats that can be written.

use std::io::Write;

use super::{
    Document, WriteError, WriteOptions, Written, animation, edges, link, maze_file, moving_ai, pdf,
    png, svg, text,
};
use crate::names::named;

/// A format that a maze can be written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Mazewright's own file, which holds everything.
    Maze,
    /// The fragment of a URL, which holds everything.
    Link,
    /// Tile text for a tile map, and a `+--+` lattice for thin walls.
    Text,
    /// CSV, with a row for every legal move.
    Edges,
    /// A Moving AI map.
    Map,
    /// A picture to print at any size.
    Svg,
    /// A picture in pixels, which can be read again.
    Png,
    /// A page to print.
    Pdf,
    /// An animation of the maze being made or searched.
    Gif,
}

named!(Format, "format");

impl Format {
    /// Every format.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        use Format::*;
        [Maze, Link, Text, Edges, Map, Svg, Png, Pdf, Gif].into_iter()
    }

    /// The name that the command line uses.
    pub fn name(self) -> &'static str {
        match self {
            Self::Maze => "maze",
            Self::Link => "link",
            Self::Text => "text",
            Self::Edges => "edges",
            Self::Map => "map",
            Self::Svg => "svg",
            Self::Png => "png",
            Self::Pdf => "pdf",
            Self::Gif => "gif",
        }
    }

    /// The usual ending of a file's name, without the dot.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Text => "txt",
            Self::Edges => "csv",
            _ => self.name(),
        }
    }

    /// Whether it can show a title and a solution.
    pub(crate) fn is_picture(self) -> bool {
        matches!(self, Self::Svg | Self::Png | Self::Pdf | Self::Gif)
    }
}

pub(crate) async fn write_in_slices(
    document: &Document,
    format: Format,
    options: &WriteOptions,
) -> Result<Written, WriteError> {
    let mut bytes = Vec::new();
    let notes = write_into(&mut bytes, document, format, options).await?;
    Ok(Written { bytes, notes })
}

/// Writes as it goes, since a list of edges can run to gigabytes, and gives the notes.
pub(crate) async fn write_into(
    out: &mut (impl Write + Send),
    document: &Document,
    format: Format,
    options: &WriteOptions,
) -> Result<Vec<String>, WriteError> {
    let (maze, mut notes) = (&*document.maze, Vec::new());
    match format {
        Format::Maze => maze_file::write(out, document).await?,
        Format::Link => link::write(out, document, options.base_url.as_deref()).await?,
        Format::Text | Format::Map if !maze.grid().is_square() => {
            return Err(WriteError::other(format!(
                "the {format} format holds only square mazes, and this one is {}; use maze, link, \
                 edges, svg, png, pdf or gif",
                maze.shape()
            )));
        }
        Format::Text => text::write(out, maze, &mut notes).await?,
        Format::Edges => edges::write(out, maze).await?,
        Format::Map => moving_ai::write(out, maze, &mut notes).await?,
        Format::Svg => svg::write(out, maze, options, &mut notes).await?,
        Format::Png => png::write(out, maze, options, &mut notes).await?,
        Format::Pdf => pdf::write(out, maze, options, &mut notes).await?,
        Format::Gif => animation::write(out, document, options, &mut notes).await?,
    }
    Ok(notes)
}
