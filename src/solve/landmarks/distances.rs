//! Distances from a landmark, as a flood measures them.

use crate::maze::{Dir, Id, Maze};
use crate::solve::cost::{Cost, DIAGONAL, STRAIGHT};
use crate::solve::flood::Costs;

pub(super) const MOST_LANDMARKS: usize = 7;
/// More expensive ground counts as this, which keeps the guess safe and the distances small.
const HIGHEST_PRICE: u32 = 1000;
/// Distances stop here, which keeps them consistent. So do those of cells that are cut off.
pub(super) const FAR: i32 = i32::MAX - 2 * HIGHEST_PRICE as i32 * STRAIGHT as i32;

/// A cell's distance from each landmark, and last its own half of a move. It fills half a line of
/// the processor's cache.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub(super) struct Row(pub [i32; MOST_LANDMARKS + 1]);

pub(super) const HALF: usize = MOST_LANDMARKS;

#[inline(always)]
fn price(maze: &Maze, cell: Id) -> u32 {
    maze.price(cell).min(HIGHEST_PRICE)
}

pub(super) fn least_price(maze: &Maze) -> u32 {
    maze.least_price().min(HIGHEST_PRICE)
}

/// A cell's own share of a straight move.
#[inline(always)]
pub(super) fn half(maze: &Maze, cell: Id) -> i32 {
    price(maze, cell) as i32 * STRAIGHT as i32
}

/// The distances from one landmark, wherever they are kept.
pub(super) trait Distances {
    fn distance(&mut self, cell: Id) -> Cost;

    fn set_distance(&mut self, cell: Id, distance: Cost);
}

/// In a table of their own.
impl Distances for Vec<u32> {
    #[inline(always)]
    fn distance(&mut self, cell: Id) -> Cost {
        self[cell as usize].into()
    }

    #[inline(always)]
    fn set_distance(&mut self, cell: Id, distance: Cost) {
        self[cell as usize] = distance as u32;
    }
}

pub(super) struct Column<'a> {
    pub rows: &'a mut [Row],
    pub column: usize,
}

impl Distances for Column<'_> {
    #[inline(always)]
    fn distance(&mut self, cell: Id) -> Cost {
        self.rows[cell as usize].0[self.column] as Cost
    }

    #[inline(always)]
    fn set_distance(&mut self, cell: Id, distance: Cost) {
        self.rows[cell as usize].0[self.column] = distance as i32;
    }
}

impl<D: Distances> Costs for D {
    const LEAST_MOVES: [Cost; 2] = [2 * STRAIGHT, 2 * DIAGONAL];

    /// Of a diagonal between unequal cells, it counts the direction that comes out cheaper.
    #[inline(always)]
    fn of_move(&self, maze: &Maze, cell: Id, by: Dir, next: Id) -> Cost {
        let (one, other) = (price(maze, cell), price(maze, next));
        let length = if maze.grid().is_diagonal(by) { DIAGONAL } else { STRAIGHT };
        2 * length * Cost::from(one.min(other) + u32::from(by.is_tunnel()))
            + STRAIGHT * Cost::from(one.abs_diff(other))
    }

    #[inline(always)]
    fn get(&mut self, cell: Id) -> Cost {
        self.distance(cell)
    }

    #[inline(always)]
    fn set(&mut self, cell: Id, cost: Cost, _way_back: Dir) {
        self.set_distance(cell, cost);
    }
}
