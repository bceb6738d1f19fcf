//! A*: takes the open cell with the least cost so far plus a guess at the cost left, f = g + h.
//!
//! It promises the least cost as long as the guess is consistent: it never falls by more than the
//! cost of the move made. The closer the guess, the fewer cells it expands. A weight above 1
//! trades the promise for speed; the route then costs at most that many times the best.

use super::{Estimate, Promise, Ranking, SolverSpec, best_first};

pub(super) const SPEC: SolverSpec = SolverSpec::new("astar", Promise::LeastCost, |maze, tuning| {
    best_first::begin(
        maze,
        tuning,
        Ranking::CostPlusGuess(Estimate::new(maze, tuning, maze.goal_ids())),
    )
})
.tunable()
.with_ties_and_move_order();
