//! Why a graph cannot be as it was asked for.

use super::Graph;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum GraphError {
    #[error("the graph has no node")]
    Empty,
    #[error("the graph is over the limit of {} nodes", Graph::MOST_NODES)]
    TooManyNodes,
    #[error("the graph is over the limit of {} edges", Graph::MOST_EDGES)]
    TooManyEdges,
    #[error("a node's name has 1 to {} characters", Graph::LONGEST_NAME)]
    NameLength,
    #[error("two nodes are named \"{0}\"")]
    SameName(String),
    #[error("the graph has no node named \"{0}\"")]
    NoSuchNode(String),
    #[error("a graph needs at least one goal")]
    NoGoal,
    #[error("a cost is a number from 0 up, not {0}")]
    Cost(f64),
    #[error("h is a number from 0 up, not {0}")]
    Heuristic(f64),
    #[error("the position of \"{0}\" is not two numbers")]
    Position(String),
    #[error("the numbers {0:e} and {1:e} are too far apart to add up exactly")]
    Spread(f64, f64),
}
