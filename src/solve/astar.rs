//! A*: takes the open cell with the least cost so far plus a guess at the cost left, f = g + h.
//!
//! It promises the least cost as long as the guess is consistent: it never falls by more than the
//! cost of the move made. The closer the guess, the fewer cells it expands. A weight above 1
//! trades the promise for speed; the route then costs at most that many times the best.

use super::{Entry, Estimate, Promise, Ranking, best_first};

pub(super) const ENTRY: Entry = Entry::new("astar", Promise::LeastCost, |maze, solver| {
    best_first::begin(
        maze,
        solver,
        Ranking::CostPlusGuess(Estimate::new(maze, solver, maze.goal_ids())),
    )
})
.tunable()
.with_ties_and_move_order();
