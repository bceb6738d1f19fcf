//! Breadth-first search: takes nodes in the order that it found them, so it spreads in rings.
//!
//! It promises the fewest moves. It counts a move through mud as one like any other, so its route
//! need not be the cheapest. Time and memory grow with the number of nodes.

use super::{Method, Promise, Ranking, SolverSpec};

pub(super) const SPEC: SolverSpec =
    SolverSpec::new("bfs", Promise::FewestMoves, Method::BestFirst(|_| Ranking::Moves))
        .with_early_goal();
