//! What can be done to a maze after its generator, in the order that it is done.

mod blocks;
mod braid;
mod loops;
mod mud;
mod portals;

use super::{Recipe, Stage};
use crate::maze::Maze;

pub(super) struct Extra {
    pub name: &'static str,
    /// How much of it a recipe asks for.
    pub amount: fn(&Recipe) -> u32,
    /// Takes the amount, and whether the maze is built from tiles.
    pub begin: fn(&Maze, u32, bool) -> Box<dyn Stage>,
    /// Roughly how many steps an amount takes in a maze of so many cells.
    pub steps: fn(f64, f64) -> f64,
}

/// An extra's index here picks its random number stream, so new ones go at the end.
pub(super) const EXTRAS: [Extra; 5] =
    [braid::EXTRA, loops::EXTRA, blocks::EXTRA, mud::EXTRA, portals::EXTRA];

/// `percent` of `total`, to the nearest whole number.
pub(super) fn share(total: u32, percent: u32) -> u32 {
    ((u64::from(total) * u64::from(percent) + 50) / 100) as u32
}
