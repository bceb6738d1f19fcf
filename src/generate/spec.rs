//! What each generator's file gives to the table of generators.

use super::{Shortfall, Stage};
use crate::maze::{Grid, Maze, Sets};

/// The part of a recipe that a generator reads.
pub(super) struct Parameters {
    pub width: u32,
    pub height: u32,
    pub branching: u32,
    pub obstacles: Option<u32>,
}

/// Begins a generator among crossings, given the sets of cells that they connect.
pub(super) type BeginWoven = fn(&Maze, Sets) -> Box<dyn Stage>;

type Begin = fn(&Maze, &Parameters) -> Box<dyn Stage>;

/// What a generator's file says of it: its name, where it works, and how it begins.
pub(super) struct GeneratorSpec {
    pub name: &'static str,
    pub tiled: bool,
    /// Whether it asks only for a cell's neighbours, and so needs no full rectangle of squares.
    pub general: bool,
    /// The least width and height that it works on.
    pub least_side: u32,
    pub blank: fn(Grid) -> Maze,
    pub begin: Begin,
    pub begin_woven: Option<BeginWoven>,
    pub check: fn(&Parameters) -> Result<(), Shortfall>,
    /// Roughly how many steps it takes for so many cells.
    #[cfg_attr(not(feature = "game"), allow(dead_code, reason = "it paces the animation"))]
    pub steps: fn(f64, &Parameters) -> f64,
}

impl GeneratorSpec {
    /// A generator of perfect mazes, which begins with every thin wall standing.
    pub const fn carving(name: &'static str, begin: Begin) -> Self {
        Self {
            name,
            tiled: false,
            general: false,
            least_side: 1,
            blank: Maze::walled,
            begin,
            begin_woven: None,
            check: |_| Ok(()),
            steps: |n, _| n,
        }
    }

    /// A generator of tile maps, which begins solid.
    pub const fn tiling(name: &'static str, begin: Begin) -> Self {
        Self { tiled: true, blank: Maze::solid, ..Self::carving(name, begin) }
    }

    pub const fn on_any_grid(self) -> Self {
        Self { general: true, ..self }
    }

    pub const fn needing_sides_of(self, least_side: u32) -> Self {
        Self { least_side, ..self }
    }

    pub const fn weaving(self, begin: BeginWoven) -> Self {
        Self { begin_woven: Some(begin), ..self }
    }

    pub const fn starting_from(self, blank: fn(Grid) -> Maze) -> Self {
        Self { blank, ..self }
    }

    pub const fn checking(self, check: fn(&Parameters) -> Result<(), Shortfall>) -> Self {
        Self { check, ..self }
    }

    pub const fn taking(self, steps: fn(f64, &Parameters) -> f64) -> Self {
        Self { steps, ..self }
    }
}
