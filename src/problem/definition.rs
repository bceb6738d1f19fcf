//! A map, and what is asked of a search on it.

use std::sync::Arc;

use super::{Map, OwnHeuristic};
use crate::graph::Graph;
use crate::maze::Maze;

/// It is cheap to clone.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Problem {
    pub map: Map,
    /// Of a maze. A graph's nodes hold their own.
    pub own_h: Arc<OwnHeuristic>,
    /// Whether a route must visit every goal, and not just one.
    pub collects: bool,
}

impl Problem {
    /// A state has a bit for each.
    pub const MOST_GOALS_TO_COLLECT: usize = 64;
}

impl From<Map> for Problem {
    fn from(map: Map) -> Self {
        Self { map, own_h: Arc::default(), collects: false }
    }
}

impl From<Arc<Maze>> for Problem {
    fn from(maze: Arc<Maze>) -> Self {
        Map::Maze(maze).into()
    }
}

impl From<Maze> for Problem {
    fn from(maze: Maze) -> Self {
        Arc::new(maze).into()
    }
}

impl From<Graph> for Problem {
    fn from(graph: Graph) -> Self {
        Map::Graph(Arc::new(graph)).into()
    }
}
