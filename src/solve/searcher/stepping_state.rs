//! What a searcher remembers of a search between two calls of `resume`.

use super::snapshot::Snapshot;
use crate::maze::{Edit, Id, Maze};
use crate::solve::{Count, Solution};

/// So many runs are cut short by an edit. Later ones go on, or a busy map would never let one end.
const RUNS_THAT_EDITS_END: u32 = 2;

/// The search that `resume` carries on.
#[derive(Clone)]
pub(super) struct Stepping {
    pub start: Id,
    pub goals: Vec<Id>,
    pub progress: Progress,
    /// How often it has begun.
    pub runs: u32,
    /// Made by the first run, and kept from one search to the next.
    pub snapshot: Option<Snapshot>,
}

#[derive(Clone)]
pub(super) enum Progress {
    NotBegun,
    Running(Count),
    Ended(Solution),
}

impl Stepping {
    pub fn new(maze: &Maze) -> Self {
        Self {
            start: maze.start_id(),
            goals: maze.goal_ids().to_vec(),
            progress: Progress::NotBegun,
            runs: 0,
            snapshot: None,
        }
    }

    pub fn note_edit(&mut self, edit: Edit) {
        self.snapshot.iter_mut().for_each(|snapshot| snapshot.note_edit(edit));
        match self.progress {
            Progress::Ended(_) => (self.progress, self.runs) = (Progress::NotBegun, 0),
            _ if self.runs <= RUNS_THAT_EDITS_END => self.progress = Progress::NotBegun,
            _ => {}
        }
    }

    /// The goals that are open, unless the start is solid.
    pub fn open_goals(&self, maze: &Maze) -> Vec<Id> {
        let goals = self.goals.iter().copied();
        goals.filter(|&goal| maze.is_open(goal) && maze.is_open(self.start)).collect()
    }
}
