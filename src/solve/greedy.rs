//! Greedy best-first search: takes the open cell that looks nearest to a goal, f = h.
//!
//! It promises a route if there is one, and no more. It ignores costs, so it goes through mud and
//! deep into any dead end that points at the goal. In the open it is the quickest of all.

use super::{Estimate, Promise, Ranking, SolverSpec, best_first};

pub(super) const SPEC: SolverSpec = SolverSpec::new("greedy", Promise::AnyRoute, |maze, tuning| {
    best_first::begin(
        maze,
        tuning,
        Ranking::GuessLeft(Estimate::new(maze, tuning, maze.goal_ids())),
    )
})
.tunable()
.with_ties_and_move_order();
