//! What a student's search hands in.

use std::fmt;

#[cfg(feature = "cli")]
use crate::maze::{Cell, Id, Maze};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Answer {
    /// The cells in the order that they were taken up.
    pub order: Vec<Place>,
    /// Empty if there is no route.
    pub path: Vec<Place>,
}

/// An x and a y, which may be off the maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Place(pub i32, pub i32);

impl Place {
    #[cfg(feature = "cli")]
    pub fn of(maze: &Maze, id: Id) -> Self {
        let Cell { x, y } = maze.grid().cell(id);
        Self(x as i32, y as i32)
    }

    /// The open cell that is there, if any is.
    #[cfg(feature = "cli")]
    pub fn find(self, maze: &Maze) -> Option<Id> {
        maze.open_id(Cell::new(self.0.try_into().ok()?, self.1.try_into().ok()?)).ok()
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.0, self.1)
    }
}
