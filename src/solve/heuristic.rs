//! Guesses at the cost that is left.

use super::Solver;
use super::cost::{Cost, DIAGONAL, STRAIGHT};
use super::landmarks::Guide;
use super::metric::{Bounds, Metric, Point};
use crate::maze::names::named;
use crate::maze::{Cell, Diagonals, Grid, Id, Maze};

/// How a solver measures the distance to a goal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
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
        use Heuristic::{Auto, Chebyshev, Euclidean, Manhattan, Octile, Zero};
        [Auto, Manhattan, Euclidean, Octile, Chebyshev, Zero].into_iter()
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

    fn new(grid: &Grid, metric: Metric, ids: &[Id]) -> Self {
        let boxes = ids.iter().map(|&id| [metric.point(grid, id); 2]);
        if ids.len() <= Self::MOST {
            return Self(boxes.collect());
        }
        let around = |[low, high]: Bounds, [point, _]: Bounds| {
            [[0, 1, 2].map(|i| low[i].min(point[i])), [0, 1, 2].map(|i| high[i].max(point[i]))]
        };
        Self(boxes.reduce(around).into_iter().collect())
    }

    #[inline(always)]
    fn nearest(&self, point: Point, metric: Metric) -> Option<Cost> {
        let (first, rest) = self.0.split_first()?;
        let mut least = metric.between(point, first);
        for bounds in rest {
            least = least.min(metric.between(point, bounds));
        }
        Some(least)
    }
}

/// A fast path for the usual case, one target on a square grid. The guess is `long` times the
/// greater of the column and row distances, plus `short` times the smaller.
#[derive(Clone, Copy)]
struct SingleTarget {
    target: Cell,
    long: Cost,
    short: Cost,
}

impl SingleTarget {
    fn new(target: Cell, measure: Heuristic) -> Option<Self> {
        let long = measure.across(1, 0);
        let short = measure.across(1, 1) - long;
        (measure != Heuristic::Euclidean).then_some(Self { target, long, short })
    }

    #[inline(always)]
    fn at(self, Cell { x, y }: Cell) -> Cost {
        let (columns, rows) = (x.abs_diff(self.target.x), y.abs_diff(self.target.y));
        Cost::from(columns.max(rows)) * self.long + Cost::from(columns.min(rows)) * self.short
    }
}

/// A solver's heuristic, fitted to one maze and the cells that it is heading for.
#[derive(Clone)]
pub(crate) struct Estimate {
    grid: Grid,
    measure: Heuristic,
    metric: Metric,
    solver: Solver,
    single_target: Option<SingleTarget>,
    targets: Targets,
    portals: Targets,
    /// The least cost that can be left after stepping into any portal.
    beyond_portals: Cost,
    /// A second guess, which knows of walls and mud. The greater of the two counts.
    pub(super) guide: Option<Guide>,
}

impl Estimate {
    pub fn new(maze: &Maze, solver: &Solver, targets: &[Id]) -> Self {
        let (grid, measure) = (*maze.grid(), solver.heuristic.resolved(maze));
        let metric = Metric::new(grid.shape(), measure);
        let portals: &[Id] = if solver.heuristic == Heuristic::Auto {
            maze.portal_ids().as_flattened()
        } else {
            &[]
        };
        let is_plain = grid.is_square() && portals.is_empty() && solver.weight == 1.0;
        let single_target = match *targets {
            [target] if is_plain => SingleTarget::new(grid.cell(target), measure),
            _ => None,
        };
        let targets = Targets::new(&grid, metric, targets);
        let left = portals
            .iter()
            .filter_map(|&end| targets.nearest(metric.point(&grid, end), metric))
            .min();
        Self {
            grid,
            measure,
            metric,
            solver: *solver,
            single_target,
            portals: Targets::new(&grid, metric, portals),
            beyond_portals: STRAIGHT + left.unwrap_or(0),
            targets,
            guide: None,
        }
    }

    pub(super) fn set_targets(&mut self, maze: &Maze, targets: &[Id]) {
        *self = Self::new(maze, &self.solver, targets);
    }

    #[inline(always)]
    pub fn at(&self, id: Id) -> Cost {
        match &self.guide {
            Some(guide) => self.without_guide(id).max(guide.at(id)),
            None => self.without_guide(id),
        }
    }

    #[inline(always)]
    pub(super) fn without_guide(&self, id: Id) -> Cost {
        match self.single_target {
            Some(single_target) => single_target.at(self.grid.square_cell(id)),
            None => self.in_general(id),
        }
    }

    #[inline(never)]
    fn in_general(&self, id: Id) -> Cost {
        // Matching here lets the compiler make a copy of `by` that handles only squares.
        match self.metric {
            Metric::Squares(measure) => self.by(Metric::Squares(measure), id),
            _ => self.by(self.metric, id),
        }
    }

    #[inline(always)]
    fn by(&self, metric: Metric, id: Id) -> Cost {
        let point = metric.point(&self.grid, id);
        let mut guess = self.targets.nearest(point, metric).unwrap_or(0);
        // A route through portals must walk to one, and then on from one. It may be shorter than
        // the direct distance, so without this the guess could overestimate.
        if let Some(to_portal) = self.portals.nearest(point, metric) {
            guess = guess.min(to_portal + self.beyond_portals);
        }
        let weight = self.solver.weight;
        if weight == 1.0 { guess } else { (guess as f64 * weight) as Cost }
    }

    pub(super) fn is_zero(&self) -> bool {
        self.measure == Heuristic::Zero || self.solver.weight == 0.0
    }
}
