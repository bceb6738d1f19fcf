//! IDA*: iterative deepening whose bound is on f = g + h, and not on the depth.
//!
//! It promises the least cost whenever A* does. It makes a pass for each value that f takes on the
//! way, so mud and diagonals, which give f many values, make it slow.

use super::{Method, Promise, Ranking, SolverSpec};

pub(super) const SPEC: SolverSpec =
    SolverSpec::new("ida-star", Promise::LeastCost, Method::Deepening(Ranking::CostPlusGuess))
        .tunable();
