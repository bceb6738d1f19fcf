//! Why a solver cannot be used.

use super::Heuristic;

/// Why a solver cannot work on what it is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Refusal {
    #[error("jps needs a tile map, and this maze has thin walls")]
    ThinWalls,
    #[error("jps needs every cell to have the same cost, and this maze has mud")]
    UnequalCosts,
    #[error("jps cannot take portals, and this maze has some")]
    Portals,
    #[error("jps needs diagonals to be never or no-corners")]
    CutCorners,
    #[error("jps needs a square grid, and this maze has another shape")]
    NotSquare,
    #[error("an order of neighbours needs a maze with a square grid")]
    OrderNeedsSquares,
    #[error(
        "{0} works only on a maze; dfs, bfs, dijkstra, greedy, astar, ids and ida-star run on a graph"
    )]
    NeedsMaze(&'static str),
    #[error(
        "the heuristic {0} measures across a maze; here choose auto, which is the given h, or zero"
    )]
    HeuristicNeedsMaze(Heuristic),
    #[error(
        "{0} cannot go by your own h, since it also needs a guess at the way back to the start"
    )]
    OwnHeuristic(&'static str),
    #[error("a solver that reopens cells or searches a tree cannot be used here")]
    Revisits,
    #[error("{0} cannot visit every goal; dfs, bfs, dijkstra, greedy, astar, ids and ida-star can")]
    CannotCollect(&'static str),
    #[error("a route can visit at most 64 goals, and there are {0}")]
    TooManyGoals(usize),
    #[error("the map is too large to measure from every goal: cells times goals is over {0}")]
    TooLargeToCollect(u64),
    #[error("the heuristic farthest is only for a route that visits every goal")]
    FarthestNeedsCollecting,
}
