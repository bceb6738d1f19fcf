//! Greedy best-first search: takes the open cell that looks nearest to a goal, f = h.
//!
//! It promises a route if there is one, and no more. It ignores costs, so it goes through mud and
//! deep into any dead end that points at the goal. In the open it is the quickest of all.

use super::{Entry, Estimate, Promise, Ranking, best_first};

pub(super) const ENTRY: Entry = Entry::new("greedy", Promise::AnyRoute, |maze, solver| {
    best_first::begin(
        maze,
        solver,
        Ranking::GuessLeft(Estimate::new(maze, solver, maze.goal_ids())),
    )
})
.tunable()
.with_ties_and_move_order();
