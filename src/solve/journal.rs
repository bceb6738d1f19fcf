//! The latest edits to a map, so that a field can catch up with them.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicU64, Ordering};

use crate::maze::Id;

/// A field that is further behind is made afresh.
const EDITS_KEPT: usize = 4096;

/// Names one state of one map. Copies of a searcher that are edited apart never share a new one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Revision(u64);

impl Revision {
    fn new() -> Self {
        static TAKEN: AtomicU64 = AtomicU64::new(0);
        Self(TAKEN.fetch_add(1, Ordering::Relaxed))
    }
}

#[derive(Clone)]
pub(super) struct Journal {
    pub revision: Revision,
    /// For each edit, the revision before it and the cells that it touched.
    edits: VecDeque<(Revision, Vec<Id>)>,
}

impl Journal {
    pub fn new() -> Self {
        Self { revision: Revision::new(), edits: VecDeque::new() }
    }

    pub fn note_edit(&mut self, cells: Vec<Id>) {
        if self.edits.len() == EDITS_KEPT {
            self.edits.pop_front();
        }
        self.edits.push_back((std::mem::replace(&mut self.revision, Revision::new()), cells));
    }

    /// The cells that were touched since an earlier revision, if it is still known.
    pub fn touched_since(&self, earlier: Revision) -> Option<Vec<Id>> {
        let first = self.edits.binary_search_by_key(&earlier, |edit| edit.0).ok()?;
        let mut cells: Vec<Id> =
            self.edits.range(first..).flat_map(|edit| &edit.1).copied().collect();
        cells.sort_unstable();
        cells.dedup();
        Some(cells)
    }
}
