//! What every reader takes and gives.

use super::Document;
use super::ends::Guessed;
use crate::maze::{MAX_SIDE, Maze};

#[derive(Clone, Copy, Debug)]
pub(crate) struct ReadOptions {
    /// Which digit of a matrix is a wall. `None` is 1, with a note that says so.
    pub wall_digit: Option<u8>,
    pub max_side: u32,
}

impl Default for ReadOptions {
    fn default() -> Self {
        Self { wall_digit: None, max_side: MAX_SIDE }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Opened {
    pub document: Document,
    /// What was skipped or assumed.
    pub notes: Vec<String>,
    pub is_matrix: bool,
    pub guessed: Guessed,
}

impl Opened {
    pub(super) fn exact(document: Document) -> Self {
        Self { document, notes: Vec::new(), is_matrix: false, guessed: Guessed::default() }
    }

    pub(super) fn drawn(maze: Maze, guessed: Guessed, mut notes: Vec<String>) -> Self {
        if maze.open_cells() == maze.grid().len() && maze.thin_walls() == 0 {
            notes.push("no walls were found in the map".into());
        }
        notes.extend(guessed.note(&maze));
        Self { notes, guessed, ..Self::exact(Document::drawn(maze)) }
    }

    /// Takes the ends that are about to be replaced out of the note on those that were guessed.
    pub fn forget_guesses(&mut self, start: bool, goals: bool) {
        let old = self.guessed.note(&self.document.maze);
        self.notes.retain(|note| Some(note) != old.as_ref());
        self.guessed.start &= !start;
        self.guessed.goals &= !goals;
        self.notes.extend(self.guessed.note(&self.document.maze));
    }
}
