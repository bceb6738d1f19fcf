//! What a search remembers about each cell, in one byte.

use crate::maze::{Dir, Id, Maze};

const SEEN: u8 = 0x10;
const CLOSED: u8 = 0x20;
const WAY_BACK: u8 = 0x0f;
const NOWHERE: u8 = WAY_BACK;

/// Unseen cells are zero, so a short search in a huge maze touches little memory.
pub(super) struct Marks(Vec<u8>);

impl Marks {
    pub fn new(maze: &Maze) -> Self {
        Self(vec![0; maze.grid().len() as usize])
    }

    pub fn is_seen(&self, cell: Id) -> bool {
        self.0[cell as usize] & SEEN != 0
    }

    pub fn is_closed(&self, cell: Id) -> bool {
        self.0[cell as usize] & CLOSED != 0
    }

    /// Notes the move that leads back from a cell, or `None` where the search begins.
    pub fn see(&mut self, cell: Id, way_back: Option<Dir>) {
        self.0[cell as usize] = SEEN | way_back.map_or(NOWHERE, Dir::index);
    }

    pub fn close(&mut self, cell: Id) {
        self.0[cell as usize] |= CLOSED;
    }

    /// Closes a cell so that it counts as never seen.
    pub fn rule_out(&mut self, cell: Id) {
        self.0[cell as usize] = self.0[cell as usize] & !SEEN | CLOSED;
    }

    pub fn way_back(&self, cell: Id) -> Option<Dir> {
        Some(self.0[cell as usize] & WAY_BACK).filter(|&dir| dir != NOWHERE).map(Dir::from_index)
    }

    /// The cells from where the search began to `end`.
    pub fn route_to(&self, maze: &Maze, end: Id) -> Vec<Id> {
        let parent = |&cell: &Id| self.way_back(cell).map(|dir| maze.follow(cell, dir));
        let mut route: Vec<Id> = std::iter::successors(Some(end), parent).collect();
        route.reverse();
        route
    }
}
