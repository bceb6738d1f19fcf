//! Undo and redo, as whole mazes.

use super::snapshot::Snapshot;
use crate::game::prelude::*;

/// 128 MiB of cells: eight of the largest mazes, or some 50,000 strokes on one of the default size.
const MOST_CELLS: u64 = 1 << 25;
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
        // A drawing that was undone is still work, so a new change moves it behind, not away.
        let undone =
            std::mem::take(&mut self.later).into_iter().find(|later| later.is_users_work());
        self.earlier.extend(undone.filter(|undone| undone.identity != snapshot.identity));
        self.earlier.push_back(snapshot);
        let cells = |kept: &Snapshot| u64::from(kept.maze.grid().len());
        while self.earlier.iter().map(cells).sum::<u64>() > MOST_CELLS
            || self.earlier.iter().filter(|kept| !kept.is_users_work()).count() > MOST_UNEDITED
        {
            // What can be generated or opened again goes before any drawing does.
            let older = self.earlier.range(..self.earlier.len() - 1);
            let dispensable = older.into_iter().position(|kept| !kept.is_users_work());
            self.earlier.remove(dispensable.unwrap_or(0));
        }
    }

    /// `now` is `None` for a maze still being carved, which is not worth returning to.
    pub fn undo(&mut self, now: Option<Snapshot>) -> Option<Snapshot> {
        self.earlier.pop_back().inspect(|_| self.later.extend(now))
    }

    pub fn redo(&mut self, now: Option<Snapshot>) -> Option<Snapshot> {
        self.later.pop().inspect(|_| self.earlier.extend(now))
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.later.is_empty()
    }
}
