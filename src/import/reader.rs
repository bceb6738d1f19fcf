//! What every reader takes and gives.

use std::sync::Arc;

use super::doubt::{Doubt, Evidence};
use super::ends::Guessed;
use super::options::ReadOptions;
use super::placement::Placement;
use super::tally::SymbolId;
use crate::document::{Choices, Document, Fault, Line};
use crate::maze::Maze;
use crate::maze::slices::BoxedFuture;

/// A text format's line in the table of readers.
pub(crate) struct Reader {
    pub recognises: fn(Input) -> bool,
    pub read: for<'a> fn(Input<'a>) -> BoxedFuture<'a, Result<Opened, Fault>>,
}

#[derive(Clone, Copy)]
pub(crate) struct Input<'a> {
    pub text: &'a str,
    /// The first line that is not blank.
    pub first: Line<'a>,
    pub options: &'a ReadOptions,
}

#[derive(Clone, Debug)]
#[cfg_attr(not(feature = "cli"), allow(dead_code, reason = "`from_bytes` takes only the maze"))]
pub(crate) struct Opened {
    pub document: Document,
    /// What was skipped or assumed.
    pub notes: Vec<String>,
    pub is_matrix: bool,
    /// Whether its format has symbols that a legend could name.
    pub takes_legend: bool,
    /// Whether it lists edges without saying which way they go.
    pub takes_directed: bool,
    /// Whether the meaning of its symbols or colours is a guess.
    pub is_doubtful: bool,
    pub guessed: Guessed,
    /// Numbers beside the grid that may be the start and a goal, as x,y or as row and column.
    pub possible_ends: Option<[[u32; 2]; 2]>,
    pub choices: Choices,
    /// For a preview, which of those symbols each cell has. A picture has none.
    pub cell_symbols: Vec<SymbolId>,
    /// Where the cells lie, if it is a picture.
    pub placement: Option<Placement>,
    pub evidence: Arc<Evidence>,
}

impl Opened {
    pub fn exact(document: Document) -> Self {
        Self {
            document,
            notes: Vec::new(),
            is_matrix: false,
            takes_legend: false,
            takes_directed: false,
            is_doubtful: false,
            guessed: Guessed::default(),
            possible_ends: None,
            choices: Choices::default(),
            cell_symbols: Vec::new(),
            placement: None,
            evidence: Arc::default(),
        }
    }

    pub(crate) fn drawn(maze: Maze, guessed: Guessed, notes: Vec<String>) -> Self {
        let mut opened =
            Self { notes, guessed, takes_legend: true, ..Self::exact(Document::of(maze)) };
        if opened.has_no_walls() {
            opened.notes.push("no walls were found in the map".into());
        }
        opened.notes.extend(guessed.note(&opened.document.problem.map));
        opened
    }

    /// Why a picture's maze, with the ends that it has now, is not to be trusted.
    pub async fn doubt(&self) -> Option<Doubt> {
        self.evidence
            .doubt(self.document.maze().ok()?, self.placement.as_ref()?, self.guessed)
            .await
    }

    pub fn has_no_walls(&self) -> bool {
        let maze = self.document.maze();
        maze.is_ok_and(|maze| maze.open_cells() == maze.grid().len() && maze.thin_walls() == 0)
    }

    /// Takes the ends that are about to be replaced out of the note on those that were guessed.
    pub fn forget_guesses(&mut self, start: bool, goals: bool) {
        let old = self.guessed.note(&self.document.problem.map);
        self.notes.retain(|note| Some(note) != old.as_ref());
        self.guessed.start &= !start;
        self.guessed.goals &= !goals;
        self.notes.extend(self.guessed.note(&self.document.problem.map));
        self.possible_ends.take_if(|_| start && goals);
    }
}
