//! A heuristic at work in one maze: the guess at the cost from any cell to the nearest target.

use super::cost::{Cost, STRAIGHT};
use super::landmarks::Guide;
use super::metric::{Bounds, Metric, Point};
use super::{Heuristic, Tuning};
use crate::maze::{Cell, Grid, Id, Maze};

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
    fn new(target: Cell, measure: Heuristic, scale: Cost) -> Option<Self> {
        let long = scale * measure.across(1, 0);
        let short = scale * measure.across(1, 1) - long;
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
    tuning: Tuning,
    /// What every move costs at least, by a unit's own rules.
    scale: Cost,
    single_target: Option<SingleTarget>,
    targets: Targets,
    portals: Targets,
    /// The least cost that can be left after stepping into any portal.
    beyond_portals: Cost,
    /// A second guess, which knows of walls and mud. The greater of the two counts.
    pub(super) guide: Option<Guide>,
}

impl Estimate {
    pub fn new(maze: &Maze, tuning: &Tuning, targets: &[Id]) -> Self {
        let (grid, measure) = (*maze.grid(), tuning.heuristic.resolved(maze));
        let metric = Metric::new(grid.shape(), measure);
        let portals: &[Id] = if tuning.heuristic == Heuristic::Auto {
            maze.portal_ids().as_flattened()
        } else {
            &[]
        };
        // A tunnel covers two cells for little more than the cost of one.
        let is_scaled = maze.rules().has_own_costs() && maze.tunnel_count() == 0;
        let scale = if is_scaled { maze.least_price().into() } else { 1 };
        let is_plain = grid.is_square() && portals.is_empty() && tuning.weight == 1.0;
        let single_target = match *targets {
            [target] if is_plain => SingleTarget::new(grid.cell(target), measure, scale),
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
            tuning: *tuning,
            scale,
            single_target,
            portals: Targets::new(&grid, metric, portals),
            beyond_portals: STRAIGHT + left.unwrap_or(0),
            targets,
            guide: None,
        }
    }

    pub(super) fn set_targets(&mut self, maze: &Maze, targets: &[Id]) {
        *self = Self::new(maze, &self.tuning, targets);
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
        let (guess, weight) = (guess * self.scale, self.tuning.weight);
        if weight == 1.0 { guess } else { (guess as f64 * weight) as Cost }
    }

    pub(super) fn is_zero(&self) -> bool {
        self.measure == Heuristic::Zero || self.tuning.weight == 0.0
    }
}
