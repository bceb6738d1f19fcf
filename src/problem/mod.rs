//! What a search is asked: a maze or a graph, perhaps with your own h, and perhaps every goal.

mod formula;
mod map;
mod own_heuristic;

use std::sync::Arc;

pub(crate) use formula::Formula;
pub(crate) use map::Map;
pub(crate) use own_heuristic::OwnHeuristic;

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
