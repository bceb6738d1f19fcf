//! Undo and redo, as whole mazes.
//!
//! One history runs through many documents. Undo changes only the one that the user was working
//! on: the states of all others are marked as superseded, but for the one that My mazes keeps.

use super::snapshot::{Snapshot, Stamp};
use crate::game::prelude::*;

/// 128 MiB of cells: eight of the largest mazes, or some 50,000 strokes on one of the default size.
const MOST_CELLS: u64 = 1 << 25;
/// A node or an edge takes about the memory of so many cells.
const CELLS_A_PART: u64 = 40;
/// So that memory levels off while one new maze follows another.
const MOST_UNEDITED: usize = 64;

#[derive(Default)]
pub(crate) struct History {
    earlier: VecDeque<Snapshot>,
    later: Vec<Snapshot>,
}

impl History {
    /// Keeps the state that a change is about to replace.
    pub fn remember(&mut self, snapshot: Snapshot) {
        self.later.clear();
        self.earlier.push_back(snapshot);
        let cells = |kept: &Snapshot| match &kept.graph {
            Some(graph) => CELLS_A_PART * (graph.nodes.len() + graph.edges.len()) as u64,
            None => kept.maze.grid().len().into(),
        };
        while self.earlier.iter().map(cells).sum::<u64>() > MOST_CELLS
            || self.earlier.iter().filter(|kept| !kept.is_users_work()).count() > MOST_UNEDITED
        {
            // What can be generated or opened again goes before any drawing does.
            let older = self.earlier.range(..self.earlier.len() - 1);
            let dispensable = older.into_iter().position(|kept| !kept.is_users_work());
            self.earlier.remove(dispensable.unwrap_or(0));
        }
    }

    /// Drops the latest states, as far back as they are of this document.
    pub fn forget(&mut self, identity: Stamp) {
        self.later.clear();
        while self.earlier.pop_back_if(|last| last.identity == identity).is_some() {}
    }

    /// The furthest that redo could bring a document back to, if that is the user's work.
    pub fn undone_work(&self, identity: Stamp) -> Option<&Snapshot> {
        self.later.iter().find(|later| later.identity == identity && later.is_to_be_kept())
    }

    /// Another document is about to replace this one.
    pub fn leave(&mut self, now: &mut Snapshot) {
        now.is_superseded |= !now.is_users_work() && self.undone_work(now.identity).is_some();
        if now.is_users_work() || now.is_superseded {
            let own = self.earlier.iter_mut().filter(|earlier| earlier.identity == now.identity);
            own.for_each(|earlier| earlier.is_superseded = true);
        }
    }

    /// Undo has gone back past `first`, the first state of its document, which may well have been
    /// one press too many. Gives all the work that was undone on the way, to be kept.
    pub fn leave_by_undo(&mut self, first: &Snapshot) -> Option<Snapshot> {
        let mut last = self.undone_work(first.identity)?.clone();
        let mut undone = self.later.len();
        if first.is_users_work() {
            if last.clone().document_to_keep() == first.clone().document_to_keep() {
                return None;
            }
            // Both are work, so each is a document.
            (last.identity, undone) = (Stamp::fresh(), undone - 1);
        }
        let own = self.later[..undone].iter_mut().filter(|later| later.identity == first.identity);
        for (steps_from_last, state) in own.enumerate() {
            (state.identity, state.is_superseded) = (last.identity, steps_from_last > 0);
        }
        Some(last)
    }

    /// `now` is `None` for a maze still being carved, which is not worth returning to.
    pub fn undo(&mut self, now: Option<Snapshot>) -> Option<Snapshot> {
        self.earlier.pop_back().inspect(|_| self.later.extend(now))
    }

    pub fn redo(&mut self, now: Option<Snapshot>) -> Option<Snapshot> {
        self.later.pop().inspect(|_| self.earlier.extend(now))
    }

    /// What undo would come to, the nearest first.
    pub fn earlier(&self) -> impl Iterator<Item = &Snapshot> {
        self.earlier.iter().rev()
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.later.is_empty()
    }
}
