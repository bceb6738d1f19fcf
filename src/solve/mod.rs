//! Solving mazes: one file for each solver, over a few shared data structures.
//!
//! To learn the algorithms, read `dfs`, then `best_first` with `ranking`, then the rest.
//! What a game needs besides is in `searcher` and `distance_field`.

mod astar;
mod best_first;
mod bfs;
mod bi_astar;
mod bi_bfs;
mod buckets;
mod conventions;
pub(crate) mod cost;
mod dead_end;
mod deepening;
mod dfs;
mod dijkstra;
mod distance_field;
mod estimate;
mod flood;
mod frontier;
mod greedy;
mod heuristic;
mod ida_star;
mod ids;
mod jps;
mod landmarks;
mod metric;
mod node_table;
mod open_list;
mod outcome;
mod ranking;
mod regions;
mod search;
mod searcher;
mod solver;
mod spec;
mod square_flood;
mod table;
#[cfg(test)]
mod tests;
#[cfg(feature = "cli")]
pub(crate) mod timing;
mod tremaux;
mod tuning;
mod two_way;
mod visited;
mod walk;
mod wall_follower;
#[cfg(feature = "cli")]
mod watching;
mod waypoints;

pub(crate) use conventions::{Conventions, MoveOrder, Ties};
pub use distance_field::DistanceField;
pub(crate) use estimate::Estimate;
pub use heuristic::Heuristic;
pub use outcome::{Outcome, Route, Solution};
pub(crate) use ranking::Ranking;
pub(crate) use search::{Count, Event, Log, NewSearch, Search, Side};
pub use searcher::{SearchEvent, Searcher, SearcherError};
pub use solver::{Solver, SolverError};
pub use spec::Refusal;
use spec::SolverSpec;
pub(crate) use spec::{Memory, Promise};
pub(crate) use tuning::Tuning;
