//! Where a walker has been.

use super::walker::Walker;
use crate::game::prelude::*;

/// A thread from the start, which is wound back in when the walker returns to it.
#[derive(Component, Default)]
pub(crate) struct Trail {
    /// Every cell entered, in order.
    cells: Vec<Id>,
    thread: Vec<Id>,
    on_thread: HashSet<Id>,
    visited: HashSet<Id>,
    /// The parts wound back, each from the cell where it left the thread.
    abandoned: Vec<Vec<Id>>,
}

impl Trail {
    pub fn starting_at(cell: Id) -> Self {
        let mut trail = Self::default();
        trail.extend(cell);
        trail
    }

    pub(super) fn extend(&mut self, cell: Id) {
        self.cells.push(cell);
        self.visited.insert(cell);
        if self.on_thread.insert(cell) {
            return self.thread.push(cell);
        }
        let mut branch = vec![cell];
        while let Some(left) = self.thread.pop_if(|last| *last != cell) {
            self.on_thread.remove(&left);
            branch.push(left);
        }
        branch[1..].reverse();
        self.abandoned.push(branch);
    }

    /// Whether all of a walker's moves, made and queued, are legal in this maze and start at its start.
    pub fn fits(&self, walker: &Walker, maze: &Maze) -> bool {
        let cells = || self.cells.iter().chain(walker.ahead());
        let is_legal = |(&from, &to): (&Id, &Id)| maze.move_between(from, to).is_some();
        cells().next() == Some(&maze.start_id()) && cells().zip(cells().skip(1)).all(is_legal)
    }

    pub fn cells(&self) -> &[Id] {
        &self.cells
    }

    /// How many different cells were entered.
    pub fn visited(&self) -> usize {
        self.visited.len()
    }

    pub fn thread(&self) -> &[Id] {
        &self.thread
    }

    pub fn abandoned(&self) -> &[Vec<Id>] {
        &self.abandoned
    }
}
