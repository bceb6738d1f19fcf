//! The bookkeeping of a solver that stands in one cell at a time.

use super::cost::{Cost, STRAIGHT};
use super::search::End;
use super::visited::VisitedCells;
use super::{Event, Log, Side};
use crate::maze::{Dir, Id, Maze};

/// The cells entered so far, and a stack that holds the way from the start to the latest.
pub(super) struct Walk {
    visited: VisitedCells,
    stack: Vec<Id>,
    /// The most cells that the stack has held.
    pub peak: usize,
}

impl Walk {
    pub fn new(maze: &Maze) -> Self {
        Self { visited: VisitedCells::new(maze), stack: Vec::new(), peak: 0 }
    }

    /// The top of the stack; `None` before the start is entered.
    pub fn here(&self) -> Option<Id> {
        self.stack.last().copied()
    }

    pub fn has_seen(&self, cell: Id) -> bool {
        self.visited.is_seen(cell)
    }

    /// Steps into an unseen cell, which ends the search if it is a goal.
    pub fn enter(
        &mut self,
        maze: &Maze,
        cell: Id,
        by: Option<Dir>,
        log: &mut impl Log,
    ) -> Option<End> {
        let (parent, g) = (self.here().unwrap_or(cell), self.stack.len() as Cost * STRAIGHT);
        log.record(Event::Taken { side: Side::Main, cell });
        log.record(Event::Reached { side: Side::Main, cell, parent, g });
        self.visited.see(cell, by.map(|by| maze.grid().back(parent, by)));
        self.stack.push(cell);
        self.peak = self.peak.max(self.stack.len());
        maze.is_goal(cell).then(|| End::Found(std::mem::take(&mut self.stack)))
    }

    /// Pops the stack, which ends the search if that was the start.
    pub fn back_up(&mut self, log: &mut impl Log) -> Option<End> {
        if let Some(cell) = self.stack.pop() {
            log.record(Event::Dropped { side: Side::Main, cell });
        }
        self.stack.is_empty().then_some(End::NoPath)
    }
}
