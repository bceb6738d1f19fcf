//! The cells that are nearest to a place, in a straight line.

use crate::maze::{Cell, Id, Maze, Shape};

/// In every shape, cells that are n + 1 rows or columns apart are at least n times this far apart.
const LEAST_PITCH: f64 = 0.75;

/// The `wanted` cells whose centres are nearest to that of `goal`. There must be one.
pub(super) fn nearest_to(maze: &Maze, goal: Id, wanted: impl Fn(Id) -> bool) -> Vec<Id> {
    let grid = maze.grid();
    let (Cell { x, y }, [goal_x, goal_y]) = (grid.cell(goal), grid.exact_centre(goal));
    let distance = |cell| {
        let [x, y] = grid.exact_centre(cell);
        ((x - goal_x).powi(2) + (y - goal_y).powi(2)).sqrt()
    };
    let within = |reach: u32| {
        let span =
            move |middle: u32, end: u32| middle.saturating_sub(reach)..end.min(middle + reach + 1);
        span(y, grid.height()).flat_map(move |y| match (grid.shape(), grid.row(y)) {
            (Shape::Polar, ring) => ring,
            (_, row) => {
                row.start + span(x, grid.width()).start..row.start + span(x, grid.width()).end
            }
        })
    };
    let mut reach = 0;
    loop {
        let found = within(reach).filter(|&cell| wanted(cell));
        let found: Vec<(Id, f64)> = found.map(|cell| (cell, distance(cell))).collect();
        let least = found.iter().map(|&(_, distance)| distance).fold(f64::INFINITY, f64::min);
        if least <= LEAST_PITCH * f64::from(reach) || reach >= grid.width().max(grid.height()) {
            let nearest = found.into_iter().filter(|&(_, distance)| distance < least + 1e-9);
            return nearest.map(|(cell, _)| cell).collect();
        }
        reach = 2 * reach + 1;
    }
}
