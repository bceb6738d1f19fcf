//! What each extra's file gives to the table of extras.

use crate::generate::{Recipe, Stage};
use crate::maze::Maze;

pub(in crate::generate) struct Extra {
    pub name: &'static str,
    /// How much of it a recipe asks for.
    pub amount: fn(&Recipe) -> u32,
    /// Takes the amount, and whether the maze is built from tiles.
    pub begin: fn(&Maze, u32, bool) -> Box<dyn Stage>,
    /// Roughly how many steps an amount takes in a maze of so many cells.
    #[cfg_attr(not(feature = "game"), allow(dead_code, reason = "it paces the animation"))]
    pub steps: fn(f64, f64) -> f64,
}

/// `percent` of `total`, to the nearest whole number.
pub(in crate::generate) fn share(total: u32, percent: u32) -> u32 {
    ((u64::from(total) * u64::from(percent) + 50) / 100) as u32
}
