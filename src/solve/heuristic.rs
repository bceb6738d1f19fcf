//! Guesses at the cost that is left.

use super::Solver;
use super::cost::{Cost, DIAGONAL, STRAIGHT};
use super::ruler::{Bounds, Point, Ruler};
use crate::maze::{Diagonals, Grid, Id, Maze};
use crate::names::named;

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
}

named!(Heuristic, "heuristic");

impl Heuristic {
    /// Every heuristic.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        use Heuristic::*;
        [Auto, Manhattan, Euclidean, Octile, Chebyshev, Zero].into_iter()
    }

    /// The name that the command line and links use.
    pub fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Manhattan => "manhattan",
            Self::Euclidean => "euclidean",
            Self::Octile => "octile",
            Self::Chebyshev => "chebyshev",
            Self::Zero => "zero",
        }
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
            Self::Auto | Self::Octile => (long - short) * STRAIGHT + short * DIAGONAL,
            Self::Euclidean => ((long * long + short * short) * STRAIGHT * STRAIGHT).isqrt(),
            Self::Chebyshev => long * STRAIGHT,
            Self::Zero => 0,
        }
    }
}

/// Cells to measure the distance to, as boxes given by two opposite corners.
#[derive(Clone)]
struct Targets(Vec<Bounds>);

impl Targets {
    /// Past this many cells, one box round them all keeps each guess quick and still safe.
    const MOST: usize = 64;

    fn new(grid: &Grid, ruler: Ruler, ids: &[Id]) -> Self {
        let boxes = ids.iter().map(|&id| [ruler.point(grid, id); 2]);
        if ids.len() <= Self::MOST {
            return Self(boxes.collect());
        }
        let around = |[low, high]: Bounds, [point, _]: Bounds| {
            [[0, 1, 2].map(|i| low[i].min(point[i])), [0, 1, 2].map(|i| high[i].max(point[i]))]
        };
        Self(boxes.reduce(around).into_iter().collect())
    }

    #[inline(always)]
    fn nearest(&self, point: Point, ruler: Ruler) -> Option<Cost> {
        let (first, rest) = self.0.split_first()?;
        let mut least = ruler.between(point, first);
        for bounds in rest {
            least = least.min(ruler.between(point, bounds));
        }
        Some(least)
    }
}

/// A solver's heuristic, fitted to one maze and the cells that it is heading for.
#[derive(Clone)]
pub(crate) struct Estimate {
    grid: Grid,
    measure: Heuristic,
    ruler: Ruler,
    weight: f64,
    targets: Targets,
    portals: Targets,
    /// The least that is left on stepping into any portal.
    beyond_portals: Cost,
}

impl Estimate {
    pub(super) fn new(maze: &Maze, solver: &Solver, targets: &[Id]) -> Self {
        let (grid, measure) = (*maze.grid(), solver.heuristic.resolved(maze));
        let ruler = Ruler::new(grid.shape(), measure);
        let targets = Targets::new(&grid, ruler, targets);
        let portals: &[Id] =
            if solver.heuristic == Heuristic::Auto { maze.portals().as_flattened() } else { &[] };
        let left =
            portals.iter().filter_map(|&end| targets.nearest(ruler.point(&grid, end), ruler)).min();
        Self {
            grid,
            measure,
            ruler,
            weight: solver.weight,
            portals: Targets::new(&grid, ruler, portals),
            beyond_portals: STRAIGHT + left.unwrap_or(0),
            targets,
        }
    }

    #[inline]
    pub fn at(&self, id: Id) -> Cost {
        // Deciding here, once, leaves squares a copy of `by` with no other ruler in it.
        match self.ruler {
            Ruler::Squares(measure) => self.by(Ruler::Squares(measure), id),
            _ => self.by_any_ruler(id),
        }
    }

    #[inline(never)]
    fn by_any_ruler(&self, id: Id) -> Cost {
        self.by(self.ruler, id)
    }

    #[inline(always)]
    fn by(&self, ruler: Ruler, id: Id) -> Cost {
        let point = ruler.point(&self.grid, id);
        let mut guess = self.targets.nearest(point, ruler).unwrap_or(0);
        // A route by portals must walk to one, and walk on from one. Leaving this out is how a
        // distance comes to overestimate.
        if let Some(to_portal) = self.portals.nearest(point, ruler) {
            guess = guess.min(to_portal + self.beyond_portals);
        }
        if self.weight == 1.0 { guess } else { (guess as f64 * self.weight) as Cost }
    }

    pub(super) fn is_zero(&self) -> bool {
        self.measure == Heuristic::Zero || self.weight == 0.0
    }
}
