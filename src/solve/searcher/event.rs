//! What a stepped search tells its caller.

use crate::maze::{Cell, Grid};
use crate::solve::cost::in_moves;
use crate::solve::{Event, Side};

/// Something that a search did. `from_goals` marks the half of a two-way search that begins at the
/// goals, and the filling by `dead-end`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant documents its fields")]
pub enum SearchEvent {
    /// The search begins, or begins again. Earlier events no longer hold.
    Began,
    /// A cell joins the open list or stack, or gets a better way, which comes from `parent` and has
    /// this `cost`. Where the search begins, a cell is its own parent.
    #[non_exhaustive]
    Opened { cell: Cell, parent: Cell, cost: f64, from_goals: bool },
    /// A cell is taken up. [`Solution::expanded`](crate::Solution::expanded) counts these.
    #[non_exhaustive]
    Expanded { cell: Cell, from_goals: bool },
    /// A cell leaves the open list or stack without being taken up.
    #[non_exhaustive]
    Dropped { cell: Cell, from_goals: bool },
    /// Iterative deepening begins a pass, which enters no cell whose f is over `bound`.
    #[non_exhaustive]
    Pass { bound: f64 },
}

impl SearchEvent {
    pub(super) fn of(event: Event, grid: &Grid) -> Self {
        let from_goals = |side| side == Side::Second;
        match event {
            Event::Reached { side, cell, parent, g } => Self::Opened {
                cell: grid.cell(cell),
                parent: grid.cell(parent),
                cost: in_moves(g),
                from_goals: from_goals(side),
            },
            Event::Taken { side, cell } => {
                Self::Expanded { cell: grid.cell(cell), from_goals: from_goals(side) }
            }
            Event::Dropped { side, cell } => {
                Self::Dropped { cell: grid.cell(cell), from_goals: from_goals(side) }
            }
            Event::Pass { bound } => Self::Pass { bound: in_moves(bound) },
        }
    }
}
