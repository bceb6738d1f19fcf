//! From places on the stage to hedges, and back.

use crate::adventure::hedges::Hedge;
use crate::game::board::{middle_of_side, side_line, side_towards, wall_under};
use crate::game::prelude::*;

/// In cells, along a hedge.
const BUSHES_APART: f32 = 0.21;

/// On the side that is nearest, unless a wall stands there.
pub(super) fn hedge_at(maze: &Maze, place: Vec2) -> Option<Hedge> {
    let (cell, side) = wall_under(maze, place)?;
    maze.exits(cell).has(side).then(|| Hedge::between(cell, maze.follow(cell, side)))
}

/// The one that an arrow key means from a cell.
pub(super) fn hedge_towards(maze: &Maze, cell: Id, arrow: Dir) -> Option<Hedge> {
    hedge_at(maze, side_towards(maze.grid(), cell, arrow))
}

fn side_of(grid: &Grid, hedge: Hedge) -> (Id, Dir) {
    let [one, other] = hedge.cells();
    (one, grid.touching(one, other).expect("a hedge stands between neighbours"))
}

pub(super) fn middle_of(grid: &Grid, hedge: Hedge) -> Vec2 {
    let (cell, side) = side_of(grid, hedge);
    middle_of_side(grid, cell, side)
}

/// Evenly along its side, which on rings is curved.
pub(super) fn places_of_bushes(grid: &Grid, hedge: Hedge) -> Vec<Vec2> {
    let (cell, side) = side_of(grid, hedge);
    let line = side_line(grid, cell, side);
    let length: f32 = line.windows(2).map(|piece| piece[0].distance(piece[1])).sum();
    let count = (length / BUSHES_APART).round().max(2.0);
    let place = |bush: u32| {
        let along = (bush as f32 + 0.5) / count * (line.len() - 1) as f32;
        line[along as usize].lerp(line[along as usize + 1], along.fract())
    };
    (0..count as u32).map(place).collect()
}
