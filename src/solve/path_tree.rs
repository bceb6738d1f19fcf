//! Tree search, as a space: each node is a whole path through another space.
//!
//! No two paths are the same node, so a search of this one never finds that it has been somewhere
//! before. That is all the difference between tree search and graph search.

use std::ops::Deref;
use std::sync::{Mutex, MutexGuard};

use super::Space;
use super::cost::Cost;
use crate::maze::Id;

/// With a loop the tree has no end, so a search of it gives up after so many steps.
pub(crate) const MOST_STEPS_IN_A_TREE: u64 = 1_000_000;
/// Or sooner, once it has so many paths in memory.
const MOST_PATHS: usize = 4_000_000;

pub(crate) struct PathTree<B> {
    pub base: B,
    /// Numbered as they are first come to. The game reads them while a search adds to them.
    paths: Mutex<Vec<Path>>,
}

struct Path {
    end: Id,
    /// The number of the first path that is one move longer. The others follow it.
    first_child: Option<Id>,
}

impl<B: Deref<Target: Space>> PathTree<B> {
    pub fn new(base: B) -> Self {
        Self { paths: Mutex::new(vec![Path { end: base.start(), first_child: None }]), base }
    }

    /// The node of the other space at which a path ends.
    pub fn end(&self, path: Id) -> Id {
        self.paths()[path as usize].end
    }

    fn paths(&self) -> MutexGuard<'_, Vec<Path>> {
        self.paths.lock().expect("nothing panics while it holds the lock")
    }
}

impl<B: Deref<Target: Space>> Space for PathTree<B> {
    fn start(&self) -> Id {
        0
    }

    fn is_goal(&self, path: Id) -> bool {
        self.base.is_goal(self.end(path))
    }

    fn moves(&self, path: Id) -> Vec<(Id, Cost)> {
        let (moves, mut paths) = (self.base.moves(self.end(path)), self.paths());
        let next_number = paths.len() as Id;
        let first = *paths[path as usize].first_child.get_or_insert(next_number);
        if first == next_number {
            paths.extend(moves.iter().map(|&(end, _)| Path { end, first_child: None }));
        }
        (first..).zip(moves).map(|(child, (_, cost))| (child, cost)).collect()
    }

    fn h(&self, path: Id) -> Cost {
        self.base.h(self.end(path))
    }

    fn alphabetical_rank(&self, path: Id) -> u32 {
        self.base.alphabetical_rank(self.end(path))
    }

    fn is_too_large(&self) -> bool {
        self.paths().len() > MOST_PATHS || self.base.is_too_large()
    }
}
