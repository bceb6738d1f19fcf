//! Dijkstra's algorithm: always takes the open cell that was cheapest to reach.
//!
//! It promises the least cost, since no later cell can offer a cheaper way to one already taken.
//! It knows nothing of where the goal is, so it expands every cell that is cheaper to reach.

use super::{Promise, Ranking, SolverSpec, best_first};

pub(super) const SPEC: SolverSpec =
    SolverSpec::new("dijkstra", Promise::LeastCost, |maze, tuning| {
        best_first::begin(maze, tuning, Ranking::CostSoFar)
    })
    .with_ties_and_move_order();

/// Uniform-cost search, as courses on AI call it.
pub(super) const UCS: SolverSpec = SolverSpec { name: "ucs", ..SPEC };
