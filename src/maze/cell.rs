//! The two ways to name a cell.

use std::cmp::Ordering;
use std::fmt;

/// A cell's number in reading order. Algorithms use these to index flat arrays.
pub(crate) type Id = u32;

/// A cell's place: `x` columns from the left and `y` rows from the top, counted from 0. In a
/// polar maze `y` is the ring, from the centre, and `x` the place in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Cell {
    /// The column.
    pub x: u32,
    /// The row.
    pub y: u32,
}

impl Cell {
    /// The cell in column `x` of row `y`.
    pub const fn new(x: u32, y: u32) -> Self {
        Self { x, y }
    }
}

/// Reading order: by row, and then by column.
impl Ord for Cell {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.y, self.x).cmp(&(other.y, other.x))
    }
}

impl PartialOrd for Cell {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

/// From `(x, y)`.
impl From<(u32, u32)> for Cell {
    fn from((x, y): (u32, u32)) -> Self {
        Self { x, y }
    }
}

/// From `[x, y]`.
impl From<[u32; 2]> for Cell {
    fn from([x, y]: [u32; 2]) -> Self {
        Self { x, y }
    }
}

impl From<Cell> for (u32, u32) {
    fn from(Cell { x, y }: Cell) -> Self {
        (x, y)
    }
}

impl From<Cell> for [u32; 2] {
    fn from(Cell { x, y }: Cell) -> Self {
        [x, y]
    }
}
