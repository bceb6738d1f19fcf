//! Greedy best-first search: takes the open node that looks nearest to a goal, f = h.
//!
//! It promises a route if there is one, and no more. It ignores costs, so it goes through mud and
//! deep into any dead end that points at the goal. In the open it is the quickest of all.

use super::{Method, Promise, Ranking, SolverSpec};

pub(super) const SPEC: SolverSpec =
    SolverSpec::new("greedy", Promise::AnyRoute, Method::BestFirst(Ranking::GuessLeft))
        .tunable()
        .with_reopening();
