//! The units of a crowd, and their teams.

use crate::maze::{Cell, Maze, MazeError};
use crate::solve::DistanceField;

/// One of a crowd, for [`Searcher::step_crowd`](crate::Searcher::step_crowd). Keep them where you
/// like, and add, remove or change them between steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct CrowdUnit {
    /// Where it stands. For a wide unit, that is its top left tile.
    pub cell: Cell,
    /// The index of the field that it follows, which also has its rules.
    pub field: usize,
    /// Whether it stays where it is and cannot be pushed, as while it fights or wades through mud.
    pub is_held: bool,
    /// The steps since it was last on a goal, or had no route. The greatest goes first, and of equals
    /// the nearest to its goal, and then the first in the list.
    pub priority: u32,
}

impl CrowdUnit {
    /// A unit that has just set out.
    pub const fn new(cell: Cell, field: usize) -> Self {
        Self { cell, field, is_held: false, priority: 0 }
    }
}

/// The units that follow one field, over the map of their kind.
#[derive(Clone, Copy)]
pub(crate) struct Team<'a> {
    pub map: &'a Maze,
    pub field: &'a DistanceField,
}

/// Why a crowd cannot move.
#[derive(Debug)]
pub(crate) enum Misplaced {
    NoTeam(usize),
    OffMap(MazeError),
    Overlap(Cell),
}
