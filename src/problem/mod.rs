//! What a search is asked: a maze or a graph, perhaps with your own h, and perhaps every goal.

mod assessment;
mod collect;
mod exact_heuristic;
mod formula;
#[cfg(test)]
mod formula_tests;
mod map;
mod maze_graph;
mod own_heuristic;
mod search;
mod state_space;
#[cfg(test)]
mod tests;
mod tour_guess;
mod true_costs;

use std::sync::Arc;

#[cfg(feature = "cli")]
pub(crate) use assessment::Assessment;
pub(crate) use exact_heuristic::ExactHeuristic;
pub(crate) use formula::Formula;
pub(crate) use map::Map;
pub(crate) use own_heuristic::OwnHeuristic;
pub(crate) use search::ProblemSearch;
pub(crate) use state_space::StateSpace;
#[cfg(feature = "game")]
pub(crate) use {formula::FormulaError, own_heuristic::UnusableGuess, tour_guess::each_bit};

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
