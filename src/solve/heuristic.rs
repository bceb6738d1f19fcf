//! Guesses at the cost that is left.

use super::Solver;
use super::cost::{Cost, DIAGONAL, STRAIGHT};
use crate::maze::{Cell, Diagonals, Grid, Id, Maze};
use crate::names::named;

/// How a solver measures the distance to a goal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Heuristic {
    /// Manhattan or octile, as the diagonal rule requires, allowing for portals. It is consistent,
    /// so it never overestimates.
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

    /// The measure that this stands for in `maze`.
    pub(crate) fn resolved(self, maze: &Maze) -> Self {
        match (self, maze.diagonals()) {
            (Self::Auto, Diagonals::Never) => Self::Manhattan,
            (Self::Auto, _) => Self::Octile,
            _ => self,
        }
    }

    fn across(self, columns: u32, rows: u32) -> Cost {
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
struct Targets(Vec<[Cell; 2]>);

impl Targets {
    /// Past this many cells, one box round them all keeps each guess quick and still safe.
    const MOST: usize = 64;

    fn new(grid: &Grid, ids: &[Id]) -> Self {
        let boxes = ids.iter().map(|&id| [grid.cell(id); 2]);
        if ids.len() <= Self::MOST {
            return Self(boxes.collect());
        }
        let around = |[low, high]: [Cell; 2], [Cell { x, y }, _]: [Cell; 2]| {
            [Cell::new(low.x.min(x), low.y.min(y)), Cell::new(high.x.max(x), high.y.max(y))]
        };
        Self(boxes.reduce(around).into_iter().collect())
    }

    #[inline]
    fn nearest(&self, Cell { x, y }: Cell, measure: Heuristic) -> Option<Cost> {
        let gap = |at: u32, low: u32, high: u32| low.saturating_sub(at) + at.saturating_sub(high);
        let to_box =
            |[low, high]: &[Cell; 2]| measure.across(gap(x, low.x, high.x), gap(y, low.y, high.y));
        self.0.iter().map(to_box).min()
    }
}

/// A solver's heuristic, fitted to one maze and the cells that it is heading for.
#[derive(Clone)]
pub(crate) struct Estimate {
    grid: Grid,
    measure: Heuristic,
    weight: f64,
    targets: Targets,
    portals: Targets,
    /// The least that is left on stepping into any portal.
    beyond_portals: Cost,
}

impl Estimate {
    pub(super) fn new(maze: &Maze, solver: &Solver, targets: &[Id]) -> Self {
        let (grid, measure) = (*maze.grid(), solver.heuristic.resolved(maze));
        let targets = Targets::new(&grid, targets);
        let portals: &[Id] =
            if solver.heuristic == Heuristic::Auto { maze.portals().as_flattened() } else { &[] };
        let left = portals.iter().filter_map(|&end| targets.nearest(grid.cell(end), measure)).min();
        Self {
            grid,
            measure,
            weight: solver.weight,
            portals: Targets::new(&grid, portals),
            beyond_portals: STRAIGHT + left.unwrap_or(0),
            targets,
        }
    }

    #[inline]
    pub fn at(&self, id: Id) -> Cost {
        let cell = self.grid.cell(id);
        let mut guess = self.targets.nearest(cell, self.measure).unwrap_or(0);
        // A route by portals must walk to one, and walk on from one. Leaving this out is how a
        // distance comes to overestimate.
        if let Some(to_portal) = self.portals.nearest(cell, self.measure) {
            guess = guess.min(to_portal + self.beyond_portals);
        }
        if self.weight == 1.0 { guess } else { (guess as f64 * self.weight) as Cost }
    }

    pub(super) fn is_zero(&self) -> bool {
        self.measure == Heuristic::Zero || self.weight == 0.0
    }
}
