//! The formats that can be written, and what each cannot hold.

use std::io::Write;

use super::{Document, WriteError, animation, edges, link, maze_file, moving_ai, print, text};
use crate::maze::{Maze, Terrain};
use crate::names::named;
use crate::solve::{Refusal, Route, Solver};

/// More would be too small to read.
const LONGEST_TITLE: usize = 500;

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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Paper {
    #[default]
    A4,
    Letter,
}

named!(Paper, "paper size");

impl Paper {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        [Self::A4, Self::Letter].into_iter()
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::A4 => "a4",
            Self::Letter => "letter",
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct WriteOptions {
    pub solution: bool,
    pub title: Option<String>,
    /// The first finds the solution. A GIF shows them all side by side, instead of the generation.
    pub solvers: Vec<Solver>,
    pub paper: Paper,
    pub base_url: Option<String>,
}

impl WriteOptions {
    pub(super) fn solver(&self) -> Solver {
        self.solvers.first().copied().unwrap_or_default()
    }

    /// The title as one line, without the control characters that XML forbids.
    pub(super) fn printable_title(&self) -> Option<String> {
        let is_unprintable = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
        let mut title = self.title.as_ref()?.replace(is_unprintable, " ");
        if let Some((cut, _)) = title.char_indices().nth(LONGEST_TITLE) {
            title.replace_range(cut.., "…");
        }
        Some(title.trim().to_string()).filter(|title| !title.is_empty())
    }

    /// The route to draw, if a solution is wanted and there is one.
    pub(super) async fn route(
        &self,
        maze: &Maze,
        notes: &mut Vec<String>,
    ) -> Result<Option<Route>, Refusal> {
        if !self.solution {
            return Ok(None);
        }
        let solver = self.solver();
        let route = solver.solve_in_slices(maze).await?.route().cloned();
        if route.is_none() {
            notes.push(format!("{solver} found no route, so no solution is drawn"));
        }
        Ok(route)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Written {
    pub bytes: Vec<u8>,
    /// What the format could not hold.
    pub notes: Vec<String>,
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
        Format::Svg | Format::Png | Format::Pdf => {
            print::write(out, maze, format, options, &mut notes).await?
        }
        Format::Gif => animation::write(out, document, options, &mut notes).await?,
    }
    Ok(notes)
}

/// The note for a format that leaves out each of `things` that is paired with `true`.
pub(super) fn left_out(format: &str, things: &[(bool, &str)]) -> Option<String> {
    let lost: Vec<&str> = things.iter().filter(|(lost, _)| *lost).map(|(_, name)| *name).collect();
    let list = match lost.split_last()? {
        (only, []) => only.to_string(),
        (last, rest) => format!("{} or {last}", rest.join(", ")),
    };
    Some(format!("{format} cannot hold {list}; a .maze file holds everything"))
}

pub(super) fn has_mud(maze: &Maze) -> bool {
    !maze.has_equal_costs() || maze.least_cost() > 1
}

pub(super) fn row_has_water(maze: &Maze, y: u32) -> bool {
    maze.grid().row(y).any(|id| maze.terrain(id) == Terrain::WATER)
}
