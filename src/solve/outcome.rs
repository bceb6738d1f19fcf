//! What a search comes back with.

use std::f64::consts::SQRT_2;

use crate::maze::{Cell, Grid, Id, Maze};

/// How a search ended.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Outcome<R = Route> {
    /// It reached a goal.
    Found(R),
    /// It proved that no goal can be reached.
    NoPath,
    /// It stopped without knowing, as a wall follower does once it is going round in circles, or
    /// a search that has come to its limit.
    GaveUp,
}

impl<R> Outcome<R> {
    /// `found`, `no-path` or `gave-up`.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Found(_) => "found",
            Self::NoPath => "no-path",
            Self::GaveUp => "gave-up",
        }
    }

    /// The route, if one was found.
    pub fn route(&self) -> Option<&R> {
        if let Self::Found(route) = self { Some(route) } else { None }
    }

    pub(crate) fn into_route(self) -> Option<R> {
        if let Self::Found(route) = self { Some(route) } else { None }
    }

    pub(crate) fn map<T>(self, change: impl FnOnce(R) -> T) -> Outcome<T> {
        match self {
            Self::Found(route) => Outcome::Found(change(route)),
            Self::NoPath => Outcome::NoPath,
            Self::GaveUp => Outcome::GaveUp,
        }
    }
}

/// A way from the start to a goal. Only tree search visits a cell twice.
#[derive(Clone, Debug, PartialEq)]
pub struct Route {
    grid: Grid,
    ids: Vec<Id>,
    cost: f64,
    unit_width: u32,
}

impl Route {
    pub(crate) fn along(maze: &Maze, ids: Vec<Id>) -> Self {
        // Summed as whole numbers, so that routes of equal cost get the very same figure.
        let (mut all, mut diagonal) = (0, 0);
        for pair in ids.windows(2) {
            let cost = u32::from(maze.entry_cost(pair[1]));
            let is_diagonal = maze.is_diagonal_move(pair[0], pair[1]);
            all += cost + u32::from(maze.bridge_between(pair[0], pair[1]).is_some());
            diagonal += cost * u32::from(is_diagonal);
        }
        let cost = f64::from(all - diagonal) + f64::from(diagonal) * SQRT_2;
        Self { grid: *maze.grid(), ids, cost, unit_width: maze.unit_width() }
    }

    /// Through the nodes of a graph, which have numbers but are no cells.
    #[cfg(feature = "files")]
    pub(crate) fn through_nodes(ids: Vec<Id>, cost: f64) -> Self {
        Self { grid: Grid::for_numbers(1), ids, cost, unit_width: 1 }
    }

    /// Every cell, the start and the goal included.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.ids.iter().map(|&id| self.grid.cell(id))
    }

    /// The number of moves: one fewer than the cells.
    pub fn moves(&self) -> usize {
        self.ids.len() - 1
    }

    /// The sum of the costs of the cells entered, each times √2 if entered diagonally, and 1 for
    /// each tunnel.
    pub fn cost(&self) -> f64 {
        self.cost
    }

    pub(super) fn grid(&self) -> &Grid {
        &self.grid
    }

    pub(super) fn unit_width(&self) -> u32 {
        self.unit_width
    }

    pub(crate) fn ids(&self) -> &[Id] {
        &self.ids
    }
}

/// A finished search: how it ended, and how much work it took.
#[derive(Clone, Debug, PartialEq)]
pub struct Solution<R = Route> {
    pub(crate) outcome: Outcome<R>,
    pub(crate) expanded: u64,
    pub(crate) peak_open: usize,
}

impl<R> Solution<R> {
    /// How the search ended.
    pub fn outcome(&self) -> &Outcome<R> {
        &self.outcome
    }

    /// The route, if one was found.
    pub fn route(&self) -> Option<&R> {
        self.outcome.route()
    }

    /// How many steps the search took: cells taken up, the start and the goal included.
    pub fn expanded(&self) -> u64 {
        self.expanded
    }

    /// The most cells that were on the open list or stack at once.
    pub fn peak_open(&self) -> usize {
        self.peak_open
    }

    pub(super) fn map<T>(self, change: impl FnOnce(R) -> T) -> Solution<T> {
        let Self { outcome, expanded, peak_open } = self;
        Solution { outcome: outcome.map(change), expanded, peak_open }
    }
}
