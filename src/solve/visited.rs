//! The way back from each cell of a maze, in one byte.

use crate::maze::{Dir, Id, Maze};

const SEEN: u8 = 0x10;
const WAY_BACK: u8 = 0x0f;
const NOWHERE: u8 = WAY_BACK;

/// Unseen cells are zero, so a short search in a huge maze touches little memory.
pub(super) struct VisitedCells(Vec<u8>);

impl VisitedCells {
    pub fn new(maze: &Maze) -> Self {
        Self(vec![0; maze.grid().len() as usize])
    }

    pub fn is_seen(&self, cell: Id) -> bool {
        self.0[cell as usize] & SEEN != 0
    }

    /// Notes the move that leads back from a cell, or `None` where the search begins.
    pub fn see(&mut self, cell: Id, way_back: Option<Dir>) {
        self.0[cell as usize] = SEEN | pack(way_back);
    }

    /// The cells from where the search began to `end`.
    pub fn route_to(&self, maze: &Maze, end: Id) -> Vec<Id> {
        trace_back(maze, end, |cell| unpack(self.0[cell as usize]))
    }
}

/// A way back, in the low four bits.
#[inline]
pub(super) fn pack(way_back: Option<Dir>) -> u8 {
    way_back.map_or(NOWHERE, Dir::index)
}

#[inline]
pub(super) fn unpack(bits: u8) -> Option<Dir> {
    Some(bits & WAY_BACK).filter(|&dir| dir != NOWHERE).map(Dir::from_index)
}

/// The route that ends at `end`, found by following each cell's way back.
pub(super) fn trace_back(maze: &Maze, end: Id, way_back: impl Fn(Id) -> Option<Dir>) -> Vec<Id> {
    let parent = |&cell: &Id| way_back(cell).map(|dir| maze.follow(cell, dir));
    let mut route: Vec<Id> = std::iter::successors(Some(end), parent).collect();
    route.reverse();
    route
}
