//! The limits of a graph, and why one cannot be as it was asked for.

pub(super) const MOST_NODES: usize = 10_000;
pub(super) const MOST_EDGES: usize = 1_000_000;
/// In characters.
pub(super) const LONGEST_NAME: usize = 200;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum GraphError {
    #[error("the graph has no node")]
    Empty,
    #[error("the graph is over the limit of {MOST_NODES} nodes")]
    TooManyNodes,
    #[error("the graph is over the limit of {MOST_EDGES} edges")]
    TooManyEdges,
    #[error("a node's name has 1 to {LONGEST_NAME} characters")]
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
