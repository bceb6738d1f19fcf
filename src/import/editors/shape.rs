//! The cells that a shape covers, and the moves that it crosses. Lengths are in cells.

use std::ops::Range;

use crate::maze::{Dir, Grid, Id, Maze, slices};

pub(super) type Point = [f64; 2];

/// Where a cell is tested. This is a hair off its centre, so that no line drawn on the editor's
/// grid passes exactly through it, where a route could slip by on both sides.
const CENTRE: Point = [0.5 + 1e-6, 0.5 + 1e-9];

/// The cells along an axis whose centres lie between two places.
pub(super) fn centres_between(axis: usize, from: f64, to: f64) -> Range<i64> {
    (from - CENTRE[axis]).ceil() as i64..(to - CENTRE[axis]).ceil() as i64
}

/// Those of the cells along an axis that are in the grid.
pub(super) fn clip(cells: Range<i64>, axis: usize, grid: &Grid) -> Range<u32> {
    let inside = |at: i64| at.clamp(0, [grid.width(), grid.height()][axis].into()) as u32;
    inside(cells.start)..inside(cells.end)
}

#[derive(Clone)]
pub(super) struct Shape {
    pub corners: Vec<Point>,
    /// A polyline is not closed, and has no inside.
    pub is_closed: bool,
}

impl Shape {
    /// The top left and bottom right of the rectangle round it.
    pub fn bounds(&self) -> [Point; 2] {
        let along = |axis: usize| self.corners.iter().map(move |point| point[axis]);
        [f64::min, f64::max].map(|pick| [0, 1].map(|axis| along(axis).reduce(pick).unwrap_or(0.0)))
    }

    pub fn middle(&self) -> Point {
        let [low, high] = self.bounds();
        [0, 1].map(|axis| low[axis].midpoint(high[axis]))
    }

    /// How many steps `cover` and `block_moves` take.
    pub fn work(&self, grid: &Grid) -> u64 {
        let [columns, rows] = [0, 1].map(|axis| self.span(axis, grid).len() as u64);
        let area = if self.is_closed { columns * rows } else { 0 };
        area + (columns + rows) * self.corners.len() as u64
    }

    /// Visits the cells whose centres it covers.
    pub async fn cover(&self, grid: &Grid, mut visit: impl FnMut(Id)) {
        for y in self.span(1, grid).filter(|_| self.is_closed) {
            for &[enters, leaves] in self.crossings(0, y).as_chunks().0 {
                let columns = clip(centres_between(0, enters, leaves), 0, grid);
                columns.for_each(|x| visit(grid.at(x, y)));
            }
            slices::pause().await;
        }
    }

    /// Builds a thin wall wherever its outline passes between the centres of two open cells.
    pub async fn block_moves(&self, maze: &mut Maze) {
        let grid = *maze.grid();
        for (axis, back, length) in [(0, Dir::LEFT, grid.width()), (1, Dir::UP, grid.height())] {
            for line in self.span(1 - axis, &grid) {
                let beyond = |at: f64| centres_between(axis, at, at).start;
                let cells = self.crossings(axis, line).into_iter().map(beyond);
                for at in cells.filter(|at| (1..length.into()).contains(at)).map(|at| at as u32) {
                    let id = if axis == 0 { grid.at(at, line) } else { grid.at(line, at) };
                    if maze.is_open(id) && maze.is_open(grid.step(id, back)) {
                        maze.set_side(id, back, true);
                    }
                }
                slices::pause().await;
            }
        }
    }

    fn span(&self, axis: usize, grid: &Grid) -> Range<u32> {
        let [low, high] = self.bounds();
        clip(centres_between(axis, low[axis], high[axis]), axis, grid)
    }

    /// Where its outline crosses the centres of a row (`axis` 0) or a column, in order.
    fn crossings(&self, axis: usize, line: u32) -> Vec<f64> {
        let (across, level) = (1 - axis, f64::from(line) + CENTRE[1 - axis]);
        let closing = self.corners.first().filter(|_| self.is_closed);
        let edges = self.corners.iter().zip(self.corners.iter().skip(1).chain(closing));
        let mut crossings: Vec<f64> = edges
            .filter(|(from, to)| (from[across] > level) != (to[across] > level))
            .map(|(from, to)| {
                let share = (level - from[across]) / (to[across] - from[across]);
                from[axis] + share * (to[axis] - from[axis])
            })
            .collect();
        crossings.sort_by(f64::total_cmp);
        crossings
    }
}
