//! Iterative deepening search: depth-first search to a depth of 0, then of 1, then of 2, and so on.
//!
//! It promises the fewest moves, as BFS does, while its stack holds only one route. It pays in
//! time, since each pass repeats all those before it.

use super::{Method, Promise, Ranking, SolverSpec};

pub(super) const SPEC: SolverSpec =
    SolverSpec::new("ids", Promise::FewestMoves, Method::Deepening(|_| Ranking::Moves));
