//! A place for a hedge.

use crate::maze::{Id, Maze};

/// On the side that two cells share, with the lower number first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Hedge([Id; 2]);

impl Hedge {
    pub fn between(one: Id, other: Id) -> Self {
        Self([one.min(other), one.max(other)])
    }

    pub fn cells(self) -> [Id; 2] {
        self.0
    }

    /// Those that fit on the sides of a cell. None stops a portal or a tunnel.
    pub fn round(maze: &Maze, cell: Id) -> impl Iterator<Item = Self> {
        maze.exits(cell).into_iter().map(move |side| Self::between(cell, maze.follow(cell, side)))
    }

    pub fn all(maze: &Maze) -> impl Iterator<Item = Self> {
        let from = |cell| Self::round(maze, cell).filter(move |hedge| hedge.0[0] == cell);
        maze.grid().ids().flat_map(from)
    }

    pub fn fits(self, maze: &Maze) -> bool {
        self.0[0] < maze.grid().len() && Self::round(maze, self.0[0]).any(|hedge| hedge == self)
    }
}
