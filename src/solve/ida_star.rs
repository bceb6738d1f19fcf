//! IDA*: iterative deepening whose bound is on f = g + h, and not on the depth.
//!
//! It promises the least cost whenever A* does. It makes a pass for each value that f takes on the
//! way, so mud and diagonals, which give f many values, make it slow.

use super::{Estimate, Memory, Promise, Ranking, SolverSpec, deepening};

pub(super) const SPEC: SolverSpec =
    SolverSpec::new("ida-star", Promise::LeastCost, |maze, tuning| {
        let estimate = Estimate::new(maze, tuning, maze.goal_ids());
        deepening::begin(maze, tuning, Ranking::CostPlusGuess(estimate))
    })
    .remembering(Memory::Passes)
    .tunable()
    .with_move_order();
