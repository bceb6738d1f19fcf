//! The table of the formats that can be written.

use std::io::Write;

use super::losses::{left_out, list_in_words, losses};
use super::printable::check_route;
use super::writer::{FormatSpec, Holds, WriteJob, WriteOptions, Written};
use super::{animation, dot, edges, moving_ai, pdf, png, svg, text};
use crate::document::{Document, WriteError, link, maze_file};
use crate::maze::names::named;
use crate::maze::{Maze, slices};
use crate::problem::{Map, Problem};
use crate::teach::homework::problem;

/// Every format, in the order that they are listed to people.
static TABLE: &[(Format, FormatSpec)] = &[
    (Format::Maze, MAZE_FILE),
    (Format::Link, LINK),
    (Format::Text, text::SPEC),
    (Format::Edges, edges::SPEC),
    (Format::Dot, dot::SPEC),
    (Format::Json, PROBLEM),
    (Format::Map, moving_ai::SPEC),
    (Format::Svg, svg::SPEC),
    (Format::Png, png::SPEC),
    (Format::Pdf, pdf::SPEC),
    (Format::Gif, animation::SPEC),
];

const MAZE_FILE: FormatSpec = FormatSpec::new("maze", Holds::Everything, |job| {
    Box::pin(maze_file::write(job.out, job.document))
});

const LINK: FormatSpec = FormatSpec {
    takes_base_url: true,
    ..FormatSpec::new("link", Holds::Everything, |job| {
        Box::pin(link::write(job.out, job.document, job.options.base_url.as_deref()))
    })
};

const PROBLEM: FormatSpec = FormatSpec::new("json", Holds::Problem, |job| {
    Box::pin(async move { Ok(problem::write(job.out, &job.document.problem, None).await?) })
});

/// A format that a maze can be written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(test, derive(strum::EnumCount))]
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
    /// A problem for a student's search: every open cell with its moves and its heuristic.
    Json,
    /// Graphviz's DOT, with a node for each open cell, of up to 10,000.
    Dot,
}

named!(Format, "format");

impl Format {
    /// Every format.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        TABLE.iter().map(|&(format, _)| format)
    }

    /// The name that the command line uses.
    pub fn name(self) -> &'static str {
        self.spec().name
    }

    /// The usual ending of a file's name, without the dot.
    pub fn extension(self) -> &'static str {
        self.spec().extension
    }

    pub(crate) fn holds(self) -> Holds {
        self.spec().holds
    }

    /// Whether it can show a title and a solution.
    #[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
    pub(crate) fn is_picture(self) -> bool {
        matches!(self.holds(), Holds::Picture | Holds::Animation)
    }

    #[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
    pub(crate) fn is_binary(self) -> bool {
        self.spec().is_binary
    }

    pub(crate) fn takes_paper(self) -> bool {
        self.spec().takes_paper
    }

    #[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
    pub(crate) fn takes_base_url(self) -> bool {
        self.spec().takes_base_url
    }

    /// The names of the formats that are `wanted`, as "a, b or c" if `conjunction` is "or".
    pub(crate) fn list(wanted: impl Fn(Self) -> bool, conjunction: &str) -> String {
        let names: Vec<_> = Self::all().filter(|&format| wanted(format)).map(Self::name).collect();
        list_in_words(&names, conjunction).unwrap_or_default()
    }

    /// Whether it can be written in this format at all.
    pub(crate) fn check(self, problem: &Problem) -> Result<(), WriteError> {
        let takes_graph = |format: Self| format.holds().takes_graph();
        let holds_any_shape = |format: Self| format.holds() != Holds::SquareGrid;
        let (needed, found, others) = match &problem.map {
            Map::Graph(_) if !takes_graph(self) => {
                ("mazes", "this is a graph".into(), Self::list(takes_graph, "or"))
            }
            Map::Maze(maze) if !maze.grid().is_square() && !holds_any_shape(self) => (
                "square mazes",
                format!("this one is {}", maze.shape()),
                Self::list(holds_any_shape, "or"),
            ),
            _ => return Ok(()),
        };
        Err(WriteError::other(format!(
            "the {self} format holds only {needed}, and {found}; use {others}"
        )))
    }

    fn spec(self) -> &'static FormatSpec {
        let line = TABLE.iter().find(|&&(format, _)| format == self);
        &line.expect("every format is in the table").1
    }
}

pub(crate) async fn write_in_slices(
    document: &Document,
    format: Format,
    options: &WriteOptions,
) -> Result<Written, WriteError> {
    let mut bytes = Vec::new();
    let notes = write_into(&mut bytes, document, format, options).await?;
    Ok(Written { bytes, answers: None, notes })
}

/// Writes as it goes, since a list of edges can run to gigabytes, and gives the notes.
pub(crate) async fn write_into(
    out: &mut (impl Write + Send),
    document: &Document,
    format: Format,
    options: &WriteOptions,
) -> Result<Vec<String>, WriteError> {
    format.check(&document.problem)?;
    let mut notes = Vec::from_iter(left_out(format.name(), &losses(format.holds(), document)));
    // With its solution it is an answer, which says so if there is no route.
    if format.holds() == Holds::Picture && !options.solution {
        notes.extend(check_route(document, format.takes_paper()).await?);
    }
    (format.spec().write)(WriteJob { out, document, options, notes: &mut notes }).await?;
    Ok(notes)
}

impl Maze {
    /// Writes the maze. Only [`Format::Maze`] and [`Format::Link`] hold everything about it.
    /// [`Format::Pdf`] is a puzzle to print, and refuses a maze with no route.
    pub fn to_bytes(&self, format: Format) -> Result<Vec<u8>, WriteError> {
        let (document, options) = (Document::of(self.clone()), WriteOptions::default());
        Ok(slices::finish(write_in_slices(&document, format, &options))?.bytes)
    }
}
