//! Dijkstra's algorithm: always takes the open node that was cheapest to reach.
//!
//! It promises the least cost, since no later node can offer a cheaper way to one already taken.
//! It knows nothing of where the goal is, so it expands every node that is cheaper to reach.

use super::{Method, Promise, Ranking, SolverSpec};

pub(super) const SPEC: SolverSpec =
    SolverSpec::new("dijkstra", Promise::LeastCost, Method::BestFirst(|_| Ranking::CostSoFar));

/// Uniform-cost search, as courses on AI call it.
pub(super) const UCS: SolverSpec = SolverSpec { name: "ucs", ..SPEC };
