//! IDA*: iterative deepening whose bound is on f = g + h, and not on the depth.
//!
//! It promises the least cost whenever A* does. It makes a pass for each value that f takes on the
//! way, so mud and diagonals, which give f many values, make it slow.

use super::{Entry, Estimate, Memory, Promise, Ranking, deepening};

pub(super) const ENTRY: Entry = Entry::new("ida-star", Promise::LeastCost, |maze, solver| {
    let estimate = Estimate::new(maze, solver, maze.goal_ids());
    deepening::begin(maze, solver, Ranking::CostPlusGuess(estimate))
})
.remembering(Memory::Passes)
.tunable()
.with_move_order();
