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
mod square_flood;
#[cfg(test)]
mod tests;
pub(crate) mod timing;
mod tremaux;
mod two_way;
mod visited;
mod walk;
mod wall_follower;
mod waypoints;

pub(crate) use conventions::{Conventions, MoveOrder, Ties};
pub use distance_field::DistanceField;
pub(crate) use heuristic::Estimate;
pub use heuristic::Heuristic;
pub use outcome::{Outcome, Route, Solution};
pub(crate) use ranking::Ranking;
pub(crate) use search::{Begun, Count, Event, Log, Search, Side};
pub use searcher::{SearchEvent, Searcher, SearcherError};
pub use solver::{Refusal, Solver, SolverError};

use crate::maze::Maze;

/// Every solver.
static TABLE: &[Entry] = &[
    dfs::ENTRY,
    astar::ENTRY,
    bfs::ENTRY,
    dijkstra::ENTRY,
    greedy::ENTRY,
    bi_bfs::ENTRY,
    bi_astar::ENTRY,
    jps::ENTRY,
    tremaux::ENTRY,
    dead_end::ENTRY,
    wall_follower::ENTRY,
    ids::ENTRY,
    ida_star::ENTRY,
    dijkstra::UCS,
];

/// What a solver's route is sure to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Promise {
    LeastCost,
    FewestMoves,
    /// A route whenever there is one.
    AnyRoute,
    /// It may give up although there is a route.
    None,
}

/// What a solver keeps, to choose its next step by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Memory {
    OpenList,
    Stack,
    /// A stack, which each pass begins again.
    Passes,
    /// Marks on the passages that it has walked.
    Chalk,
    Nothing,
}

/// A solver's line in the table.
struct Entry {
    name: &'static str,
    promise: Promise,
    memory: Memory,
    is_two_way: bool,
    begin: fn(&Maze, &Solver) -> Begun,
    /// Whether it takes a heuristic and a weight.
    tunable: bool,
    /// Which of a course's [`Conventions`] it can follow.
    takes_ties: bool,
    takes_move_order: bool,
    takes_early_goal: bool,
    check: fn(&Maze) -> Result<(), Refusal>,
}

impl Entry {
    const fn new(name: &'static str, promise: Promise, begin: fn(&Maze, &Solver) -> Begun) -> Self {
        Self {
            name,
            promise,
            memory: Memory::OpenList,
            is_two_way: false,
            begin,
            tunable: false,
            takes_ties: false,
            takes_move_order: false,
            takes_early_goal: false,
            check: |_| Ok(()),
        }
    }

    const fn remembering(self, memory: Memory) -> Self {
        Self { memory, ..self }
    }

    const fn two_way(self) -> Self {
        Self { is_two_way: true, ..self }
    }

    const fn tunable(self) -> Self {
        Self { tunable: true, ..self }
    }

    const fn with_move_order(self) -> Self {
        Self { takes_move_order: true, ..self }
    }

    const fn with_ties_and_move_order(self) -> Self {
        Self { takes_ties: true, ..self.with_move_order() }
    }

    const fn with_early_goal(self) -> Self {
        Self { takes_early_goal: true, ..self }
    }

    const fn checking(self, check: fn(&Maze) -> Result<(), Refusal>) -> Self {
        Self { check, ..self }
    }
}
