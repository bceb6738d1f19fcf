//! Costs as whole numbers, so that equal routes compare as equal on every machine.

use crate::maze::{Dir, Id, Maze};

pub(crate) type Cost = u64;

/// One straight move onto plain floor.
pub(crate) const STRAIGHT: Cost = 33_461;
/// One diagonal move. Its ratio to `STRAIGHT` is √2 to nine decimal places.
pub(super) const DIAGONAL: Cost = 47_321;

#[inline(always)]
pub(crate) fn of_move(maze: &Maze, dir: Dir, entered: Id) -> Cost {
    maze.straight_cost(dir, entered)
        * if maze.grid().is_diagonal(dir) { DIAGONAL } else { STRAIGHT }
}

/// A cost in the units that people read, where a straight move is 1.
pub(crate) fn in_moves(cost: Cost) -> f64 {
    cost as f64 / STRAIGHT as f64
}
