//! A*: takes the open node with the least cost so far plus a guess at the cost left, f = g + h.
//!
//! It promises the least cost as long as the guess is consistent: it never falls by more than the
//! cost of the move made. The closer the guess, the fewer nodes it expands. A weight above 1
//! trades the promise for speed; the route then costs at most that many times the best.
//!
//! If it reopens nodes, the guess need only be admissible: never above the true cost.

use super::{Method, Promise, Ranking, SolverSpec};

pub(super) const SPEC: SolverSpec =
    SolverSpec::new("astar", Promise::LeastCost, Method::BestFirst(Ranking::CostPlusGuess))
        .tunable()
        .with_reopening();
