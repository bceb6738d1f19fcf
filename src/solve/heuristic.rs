//! Guesses at the cost that is left.

use super::cost::{Cost, DIAGONAL, STRAIGHT};
use crate::maze::names::{named, variant_names};
use crate::maze::{Diagonals, Maze};

/// How a solver measures the distance to a goal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Heuristic {
    /// The distance if there were no walls, allowing for portals: on squares Manhattan or octile,
    /// as the diagonal rule requires. It is consistent, so it never overestimates.
    #[default]
    Auto,
    /// Columns plus rows. It overestimates where diagonals or portals exist.
    Manhattan,
    /// The straight line.
    Euclidean,
    /// Diagonal moves as far as they help, then straight ones.
    Octile,
    /// The larger of columns and rows.
    Chebyshev,
    /// No guess, which turns A* into Dijkstra.
    Zero,
    /// For a route that visits every goal: the true cost to the farthest one that is left.
    Farthest,
}

variant_names!(Heuristic {
    Auto => "auto",
    Manhattan => "manhattan",
    Euclidean => "euclidean",
    Octile => "octile",
    Chebyshev => "chebyshev",
    Zero => "zero",
    Farthest => "farthest",
});

named!(Heuristic, "heuristic", every);

impl Heuristic {
    /// Every heuristic for a route to one goal.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        use Heuristic::{Auto, Chebyshev, Euclidean, Manhattan, Octile, Zero};
        [Auto, Manhattan, Euclidean, Octile, Chebyshev, Zero].into_iter()
    }

    /// Those, and the one for a route that visits every goal.
    pub(crate) fn every() -> impl Iterator<Item = Self> + Clone {
        Self::all().chain([Self::Farthest])
    }

    /// The name that the command line and links use.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The measure that this stands for in `maze`. Other shapes than square have their own `Auto`.
    pub(crate) fn resolved(self, maze: &Maze) -> Self {
        match (self, maze.diagonals()) {
            _ if !maze.grid().is_square() => self,
            (Self::Auto, Diagonals::Never) => Self::Manhattan,
            (Self::Auto, _) => Self::Octile,
            _ => self,
        }
    }

    #[inline]
    pub(super) fn across(self, columns: u32, rows: u32) -> Cost {
        let (long, short) = (Cost::from(columns.max(rows)), Cost::from(columns.min(rows)));
        match self {
            Self::Manhattan => (long + short) * STRAIGHT,
            Self::Auto | Self::Octile | Self::Farthest => {
                (long - short) * STRAIGHT + short * DIAGONAL
            }
            Self::Euclidean => ((long * long + short * short) * STRAIGHT * STRAIGHT).isqrt(),
            Self::Chebyshev => long * STRAIGHT,
            Self::Zero => 0,
        }
    }
}
