//! What each solver's file gives to the table of solvers.

use super::{NewSearch, Tuning};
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

/// What a solver's file says of it: its name, what it promises and takes, and how it begins.
#[cfg_attr(not(feature = "cli"), allow(dead_code, reason = "some fields are for display"))]
pub(super) struct SolverSpec {
    pub name: &'static str,
    pub promise: Promise,
    pub memory: Memory,
    pub is_two_way: bool,
    pub begin: fn(&Maze, &Tuning) -> NewSearch,
    /// Whether it takes a heuristic and a weight.
    pub tunable: bool,
    /// Which of a course's conventions it can follow.
    pub takes_ties: bool,
    pub takes_move_order: bool,
    pub takes_early_goal: bool,
    pub check: fn(&Maze) -> Result<(), Refusal>,
}

impl SolverSpec {
    pub const fn new(
        name: &'static str,
        promise: Promise,
        begin: fn(&Maze, &Tuning) -> NewSearch,
    ) -> Self {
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

    pub const fn remembering(self, memory: Memory) -> Self {
        Self { memory, ..self }
    }

    pub const fn two_way(self) -> Self {
        Self { is_two_way: true, ..self }
    }

    pub const fn tunable(self) -> Self {
        Self { tunable: true, ..self }
    }

    pub const fn with_move_order(self) -> Self {
        Self { takes_move_order: true, ..self }
    }

    pub const fn with_ties_and_move_order(self) -> Self {
        Self { takes_ties: true, ..self.with_move_order() }
    }

    pub const fn with_early_goal(self) -> Self {
        Self { takes_early_goal: true, ..self }
    }

    pub const fn checking(self, check: fn(&Maze) -> Result<(), Refusal>) -> Self {
        Self { check, ..self }
    }
}

/// Why a solver cannot work on a maze. Only `jps` refuses, and a solver given an order of neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Refusal {
    #[error("jps needs a tile map, and this maze has thin walls")]
    ThinWalls,
    #[error("jps needs every cell to have the same cost, and this maze has mud")]
    UnequalCosts,
    #[error("jps cannot take portals, and this maze has some")]
    Portals,
    #[error("jps needs diagonals to be never or no-corners")]
    CutCorners,
    #[error("jps needs a square grid, and this maze has another shape")]
    NotSquare,
    #[error("an order of neighbours needs a square grid, and this maze has another shape")]
    OrderNeedsSquares,
}
