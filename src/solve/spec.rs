//! What each solver's file gives to the table of solvers.

use super::{Guess, NewSearch, Ranking, Refusal, Tuning};
use crate::maze::Maze;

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

/// Which loop a solver runs, and what it makes of a guess there.
#[derive(Clone, Copy)]
pub(super) enum Method {
    DepthFirst,
    BestFirst(fn(Guess) -> Ranking),
    Deepening(fn(Guess) -> Ranking),
    /// A loop of its own, which needs walls, or moves that go both ways.
    OnMazes(fn(&Maze, &Tuning) -> NewSearch),
}

/// What a solver's file says of it: its name, what it promises and takes, and how it begins.
#[cfg_attr(not(feature = "cli"), allow(dead_code, reason = "some fields are for display"))]
pub(super) struct SolverSpec {
    pub name: &'static str,
    pub promise: Promise,
    pub memory: Memory,
    pub is_two_way: bool,
    pub method: Method,
    /// Whether it takes a heuristic and a weight.
    pub tunable: bool,
    /// Which of a course's conventions it can follow.
    pub takes_ties: bool,
    pub takes_move_order: bool,
    pub takes_early_goal: bool,
    pub takes_reopening: bool,
    pub check: fn(&Maze) -> Result<(), Refusal>,
}

impl SolverSpec {
    pub const fn new(name: &'static str, promise: Promise, method: Method) -> Self {
        Self {
            name,
            promise,
            memory: match method {
                Method::DepthFirst => Memory::Stack,
                Method::Deepening(_) => Memory::Passes,
                Method::BestFirst(_) | Method::OnMazes(_) => Memory::OpenList,
            },
            is_two_way: false,
            method,
            tunable: false,
            takes_ties: matches!(method, Method::BestFirst(_)),
            takes_move_order: !matches!(method, Method::OnMazes(_)),
            takes_early_goal: false,
            takes_reopening: false,
            check: |_| Ok(()),
        }
    }

    pub const fn on_mazes(
        name: &'static str,
        promise: Promise,
        begin: fn(&Maze, &Tuning) -> NewSearch,
    ) -> Self {
        Self::new(name, promise, Method::OnMazes(begin))
    }

    pub const fn remembering(self, memory: Memory) -> Self {
        Self { memory, ..self }
    }

    pub const fn two_way(self) -> Self {
        Self { is_two_way: true, ..self }
    }

    pub const fn tunable(self) -> Self {
        Self { tunable: true, ..self }
    }

    pub const fn with_ties_and_move_order(self) -> Self {
        Self { takes_ties: true, takes_move_order: true, ..self }
    }

    pub const fn with_reopening(self) -> Self {
        Self { takes_reopening: true, ..self }
    }

    pub const fn with_early_goal(self) -> Self {
        Self { takes_early_goal: true, ..self }
    }

    pub const fn checking(self, check: fn(&Maze) -> Result<(), Refusal>) -> Self {
        Self { check, ..self }
    }
}
