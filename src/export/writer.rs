//! What every writer takes and gives.

use std::io::Write;

use strum::VariantArray;

use super::drawing::printable;
use crate::document::{Document, WriteError};
use crate::import::OwnPicture;
use crate::maze::names::named;
use crate::maze::slices::BoxedFuture;
use crate::problem::Problem;
use crate::solve::{Refusal, Route, Solver};
use crate::teach::Language;

/// More would be too small to read.
const LONGEST_TITLE: usize = 500;

/// What a format's file says of it, for the table of formats.
#[cfg_attr(
    any(not(feature = "cli"), target_arch = "wasm32"),
    allow(dead_code, reason = "some fields are for flags")
)]
pub(crate) struct FormatSpec {
    pub name: &'static str,
    pub extension: &'static str,
    pub holds: Holds,
    pub is_binary: bool,
    pub takes_paper: bool,
    pub takes_base_url: bool,
    pub write: Writer,
}

/// What a format holds of a maze or a graph.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Holds {
    Everything,
    /// The cells of a square maze. Some mazes can be read again unchanged.
    SquareGrid,
    /// Every place with its moves and its h.
    Problem,
    Moves,
    Picture,
    Animation,
}

impl Holds {
    pub fn takes_graph(self) -> bool {
        !matches!(self, Self::SquareGrid | Self::Animation)
    }
}

type Writer = for<'a> fn(WriteJob<'a>) -> BoxedFuture<'a, Result<(), WriteError>>;

/// A maze to write, and where the bytes and the notes go.
pub(crate) struct WriteJob<'a> {
    pub out: &'a mut (dyn Write + Send),
    pub document: &'a Document,
    pub options: &'a WriteOptions,
    pub notes: &'a mut Vec<String>,
}

impl FormatSpec {
    pub const fn new(name: &'static str, holds: Holds, write: Writer) -> Self {
        let (is_binary, takes_paper, takes_base_url) = (false, false, false);
        Self { name, extension: name, holds, is_binary, takes_paper, takes_base_url, write }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Paper {
    #[default]
    A4,
    Letter,
}

named!(Paper, "paper size");

impl Paper {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Self::VARIANTS.iter().copied()
    }

    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Its short side and its long one.
    pub(crate) fn points(self) -> (f32, f32) {
        match self {
            Self::A4 => (595.28, 841.89),
            Self::Letter => (612.0, 792.0),
        }
    }
}

#[cfg(feature = "cli")]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum HandoutFormat {
    #[default]
    Pdf,
    Html,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct WriteOptions {
    pub solution: bool,
    pub title: Option<String>,
    /// The first finds the solution. A GIF shows them all side by side, instead of the generation.
    pub solvers: Vec<Solver>,
    pub paper: Paper,
    pub base_url: Option<String>,
    /// Of the words on a page.
    pub language: Language,
    /// Whether a still picture has a cat at the start and a fish at the goal.
    pub cat_and_fish: bool,
    /// Whether the answers of a book or a handout are a file of their own.
    #[cfg_attr(not(feature = "cli"), allow(dead_code, reason = "there are no books"))]
    pub answers_apart: bool,
    /// Of a handout, and of its answers if they are apart.
    #[cfg(feature = "cli")]
    pub handout_formats: [HandoutFormat; 2],
    /// A PNG is this picture with the solution on it, instead of a drawing.
    pub on_picture: Option<OwnPicture>,
}

impl WriteOptions {
    pub(crate) fn solver(&self) -> Solver {
        self.solvers.first().copied().unwrap_or_default()
    }

    /// The title as one line that any format can hold.
    pub(crate) fn printable_title(&self) -> Option<String> {
        let mut title = printable(self.title.as_ref()?);
        if let Some((cut, _)) = title.char_indices().nth(LONGEST_TITLE) {
            title.replace_range(cut.., "…");
        }
        Some(title.trim().to_string()).filter(|title| !title.is_empty())
    }

    #[cfg(feature = "cli")]
    pub(crate) fn title_of_answers(&self) -> String {
        match self.printable_title() {
            Some(title) => self.language.message("page-titled-answers", &[("title", &title)]),
            None => self.language.message("page-answers", &[]),
        }
    }

    /// The route to draw, if a solution is wanted and there is one.
    pub(crate) async fn route(
        &self,
        problem: &Problem,
        notes: &mut Vec<String>,
    ) -> Result<Option<Route>, Refusal> {
        if !self.solution {
            return Ok(None);
        }
        let solver = self.solver();
        let route = problem.solve(solver).await?.route().cloned();
        if route.is_none() {
            notes.push(format!("{solver} found no route, so no solution is drawn"));
        }
        Ok(route)
    }
}

#[derive(Clone, Debug, Default)]
#[cfg_attr(not(feature = "cli"), allow(dead_code, reason = "`to_bytes` gives no notes"))]
pub(crate) struct Written {
    pub bytes: Vec<u8>,
    /// A second file, if the answers were wanted apart.
    pub answers: Option<Vec<u8>>,
    /// What the format could not hold.
    pub notes: Vec<String>,
}

#[cfg(feature = "game")]
impl Written {
    /// The name to offer for its answers, given that of the first file.
    pub fn name_of_answers(name: &str) -> String {
        let is_html = |ending: &str| matches!(&*ending.to_ascii_lowercase(), "html" | "htm");
        match name.rsplit_once('.') {
            Some((stem, ending)) if is_html(ending) => format!("{stem}-answers.{ending}"),
            _ => format!("{}-answers.pdf", name.strip_suffix(".pdf").unwrap_or(name)),
        }
    }
}
