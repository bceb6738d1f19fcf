//! Breadth-first search: takes cells in the order that it found them, so it spreads in rings.
//!
//! It promises the fewest moves. It counts a move through mud as one like any other, so its route
//! need not be the cheapest. Time and memory grow with the number of cells.

use super::{Promise, Ranking, SolverSpec, best_first};

pub(super) const SPEC: SolverSpec = SolverSpec::new("bfs", Promise::FewestMoves, |maze, tuning| {
    best_first::begin(maze, tuning, Ranking::Moves)
})
.with_ties_and_move_order()
.with_early_goal();
