//! Searching: one file for each solver, over a few shared data structures.
//!
//! To learn the algorithms, read `space`, then `dfs`, then `best_first` with `ranking`, then the rest.
//! What a game needs besides is in `searcher`, `distance_field` and `crowd`.

mod astar;
mod best_first;
mod bfs;
mod bi_astar;
mod bi_bfs;
mod buckets;
mod conventions;
pub(crate) mod cost;
pub(crate) mod crowd;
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
mod journal;
mod jps;
mod landmarks;
mod maze_space;
mod methods;
mod metric;
mod node_list;
mod node_store;
mod node_table;
mod open_list;
mod outcome;
mod path_tree;
mod pruning;
mod range;
mod ranking;
mod refusal;
mod regions;
mod route;
mod search;
mod searchable;
mod searcher;
mod solve_space;
mod solver;
mod space;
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
mod waypoints;

pub(crate) use conventions::{Conventions, MoveOrder, Revisit, Ties};
pub use crowd::CrowdUnit;
pub use distance_field::DistanceField;
pub(crate) use estimate::Estimate;
pub use heuristic::Heuristic;
pub(crate) use maze_space::FittedMaze;
pub use outcome::{Outcome, Solution};
#[cfg(feature = "files")]
pub(crate) use path_tree::PathTree;
pub(crate) use ranking::{Guess, Ranking};
pub use refusal::Refusal;
pub use route::Route;
pub(crate) use search::{Count, Event, Log, NewSearch, Search, Side, run_to_end};
pub use searcher::{Navigator, SearchEvent, Searcher, SearcherError};
pub use solver::{Solver, SolverError};
pub use space::{NodeRoute, Space};
pub(crate) use spec::{Memory, Promise};
use spec::{Method, SolverSpec};
pub(crate) use tuning::Tuning;
