//! The spaces that a problem is searched as, and how their nodes relate to its map.

use std::sync::Arc;

use super::Map;
use crate::graph::Graph;
use crate::maze::{Id, Maze};
use crate::solve::cost::Cost;
use crate::solve::{FittedMaze, PathTree, Space};

/// A state is a place, and perhaps more: the goals that are left, or the path that led there.
pub(crate) trait StateSpace: Space + Send + Sync {
    fn place(&self, state: Id) -> Id {
        state
    }

    /// A bit for each goal that has yet to be visited, in the order of the map's goals.
    #[cfg(feature = "game")]
    fn goals_left(&self, _state: Id) -> u64 {
        0
    }
}

impl Map {
    /// Its places, as they are.
    #[cfg(feature = "game")]
    pub fn space(&self) -> Arc<dyn StateSpace> {
        match self {
            Self::Maze(maze) => maze.clone(),
            Self::Graph(graph) => graph.clone(),
        }
    }
}

impl StateSpace for Maze {}

impl StateSpace for Graph {}

impl<H: Fn(Id) -> Cost + Send + Sync> StateSpace for FittedMaze<Arc<Maze>, H> {}

impl StateSpace for PathTree<Arc<dyn StateSpace>> {
    fn place(&self, path: Id) -> Id {
        self.base.place(self.end(path))
    }

    #[cfg(feature = "game")]
    fn goals_left(&self, path: Id) -> u64 {
        self.base.goals_left(self.end(path))
    }
}
