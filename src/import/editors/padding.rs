//! The empty space round an infinite map, which is no part of the level.
//!
//! An empty cell may also be the floor of a maze that has only its walls drawn, or the air of a
//! platform game. So it is padding only if no end stands there, and a level is left without it.

use super::layer::Layer;
use crate::document::Fault;
use crate::maze::{Grid, Id, Maze, Terrain, slices};

/// Less floor than one in this many of the walls, and of the padding, is only some decoration.
const LEAST_FLOOR_ONE_IN: usize = 4;

/// Makes the padding solid, and says whether there was any.
pub(super) async fn fill(maze: &mut Maze, layers: &[Layer], ends: &[Id]) -> Result<bool, Fault> {
    let grid = *maze.grid();
    let mut is_empty: Vec<bool> = grid.ids().map(|id| maze.is_open(id)).collect();
    for layer in layers.iter().filter(|layer| !layer.chunks.is_empty()) {
        let numbers = layer.numbers(&grid).await?;
        is_empty.iter_mut().zip(numbers).for_each(|(is_empty, number)| *is_empty &= number == 0);
    }
    let open = maze.open_cells() as usize;
    let walls = grid.len() as usize - open;
    let count = |cells: &[bool]| cells.iter().filter(|&&it| it).count();
    let holds_an_end = |cells: &[bool]| ends.iter().any(|&id| cells[id as usize]);
    let leaves_floor =
        |count: usize| count < open && (open - count) * LEAST_FLOOR_ONE_IN >= walls.min(count);
    let mut padding = reached_from_outside(maze, &is_empty).await;
    if holds_an_end(&padding) || !leaves_floor(count(&padding)) {
        padding = empty_corners(&grid, &is_empty).await;
        // Round a few scattered walls, the corners are the field itself.
        let is_field = !leaves_floor(count(&padding)) && walls < count(&padding);
        if holds_an_end(&padding) || is_field || maze.thin_walls() > 0 {
            return Ok(false);
        }
    }
    for y in 0..grid.height() {
        let cells = grid.row(y).filter(|&id| padding[id as usize]);
        cells.for_each(|id| maze.set_terrain(id, Terrain::SOLID));
        slices::pause().await;
    }
    Ok(padding.contains(&true))
}

/// The empty cells that other empty cells join to the edge.
async fn reached_from_outside(maze: &Maze, is_empty: &[bool]) -> Vec<bool> {
    let grid = maze.grid();
    let sides = (0..grid.height()).flat_map(|y| [0, grid.width() - 1].map(|x| grid.at(x, y)));
    let mut waiting: Vec<Id> =
        grid.row(0).chain(grid.row(grid.height() - 1)).chain(sides).collect();
    let mut is_reached = vec![false; is_empty.len()];
    while let Some(id) = waiting.pop() {
        if is_empty[id as usize] && !std::mem::replace(&mut is_reached[id as usize], true) {
            let ways = maze.sides(id).without(maze.walls(id));
            waiting.extend(ways.into_iter().map(|side| grid.step(id, side)));
            if id.is_multiple_of(grid.width()) {
                slices::pause().await;
            }
        }
    }
    is_reached
}

/// The empty cells that are cut out of a corner of the rectangle, as in an L. Unlike a flood, these
/// do not lead in through a door.
async fn empty_corners(grid: &Grid, is_empty: &[bool]) -> Vec<bool> {
    let mut is_cut = vec![false; is_empty.len()];
    for (is_right, is_bottom) in [(false, false), (true, false), (false, true), (true, true)] {
        let cell = |x: u32, y: u32| {
            let x = if is_right { grid.width() - 1 - x } else { x };
            grid.at(x, if is_bottom { grid.height() - 1 - y } else { y }) as usize
        };
        // A cut that is only one cell deep may be a door itself.
        let is_deep = grid.width().min(grid.height()) > 1
            && [(0, 0), (1, 0), (0, 1), (1, 1)].iter().all(|&(x, y)| is_empty[cell(x, y)]);
        let mut width = if is_deep { grid.width() } else { 0 };
        for y in 0..grid.height() {
            width = (0..width).take_while(|&x| is_empty[cell(x, y)]).count() as u32;
            (0..width).for_each(|x| is_cut[cell(x, y)] = true);
            slices::pause().await;
        }
    }
    is_cut
}
