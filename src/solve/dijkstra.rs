//! Dijkstra's algorithm: always takes the open cell that was cheapest to reach.
//!
//! It promises the least cost, since no later cell can offer a cheaper way to one already taken.
//! It knows nothing of where the goal is, so it expands every cell that is cheaper to reach.

use super::{Entry, Promise, Ranking, best_first};

pub(super) const ENTRY: Entry = Entry::new("dijkstra", Promise::LeastCost, |maze, _| {
    best_first::begin(maze, Ranking::CostSoFar)
});
