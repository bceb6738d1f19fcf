//! Dijkstra's algorithm: always takes the open cell that was cheapest to reach.
//!
//! It promises the least cost, since no later cell can offer a cheaper way to one already taken.
//! It knows nothing of where the goal is, so it expands every cell that is cheaper to reach.

use super::{Entry, Promise, Ranking, best_first};

pub(super) const ENTRY: Entry = Entry::new("dijkstra", Promise::LeastCost, |maze, solver| {
    best_first::begin(maze, solver, Ranking::CostSoFar)
})
.with_ties_and_move_order();

/// Uniform-cost search, as courses on AI call it.
pub(super) const UCS: Entry = Entry { name: "ucs", ..ENTRY };
