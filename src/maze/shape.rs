//! The kinds of grid.

use super::names::{named, variant_names};

/// What the cells of a maze look like, and so which of them touch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Shape {
    /// Rows and columns of squares.
    #[default]
    Square,
    /// Hexagons with a corner at the top. Odd rows are shifted half a cell to the right.
    Hex,
    /// Triangles, which point up where `x + y` is even and down elsewhere.
    Triangle,
    /// Rings round one centre cell. `y` is the ring, and `x` counts clockwise from the top.
    Polar,
}

variant_names!(Shape {
    Square => "square",
    Hex => "hex",
    Triangle => "triangle",
    Polar => "polar",
});

named!(Shape, "shape");

impl Shape {
    /// Every shape.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        [Self::Square, Self::Hex, Self::Triangle, Self::Polar].into_iter()
    }

    /// The name that the command line and files use.
    pub fn name(self) -> &'static str {
        self.into()
    }
}
