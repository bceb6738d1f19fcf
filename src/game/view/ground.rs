//! The texture of the maze itself: walls, terrain, a generator's working state, and the heat map.
//!
//! Nothing reports which cells changed. After any change the cells in view are painted again at
//! once if they are few, and a sweep goes over the rest, a slice each frame.

use std::ops::Range;
use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;

use super::{Camera, Layout, Sheet};
use crate::game::awake::Awake;
use crate::game::board::{Board, Stamp};
use crate::game::pathfinding::Heat;
use crate::generate::Shade;
use crate::maze::{Dir, Id, Maze, Terrain};

const CELLS_AT_ONCE: usize = 1 << 17;
const SWEEP_TIME: Duration = Duration::from_millis(6);

// A cell's word. `pane.wgsl` reads the same bits.
const WALL_LEFT: u32 = 1;
const WALL_UP: u32 = 1 << 1;
/// Some wall meets the cell's top left corner.
const POST: u32 = 1 << 2;
const SOLID: u32 = 1 << 3;
const WATER: u32 = 1 << 4;
const COST_SHIFT: u32 = 8;
const SHADE_SHIFT: u32 = 12;
/// A set's hue, or the heat.
const LEVEL_SHIFT: u32 = 16;

#[derive(Resource, Default)]
pub(crate) struct Ground {
    pub sheet: Option<Sheet<1>>,
    identity: Stamp,
    /// The board's revision, and whether there was a heat map.
    painted: (Stamp, bool),
    next_row: u32,
    rows_left: u32,
}

fn walls_word(maze: &Maze, cell: Id) -> u32 {
    let (walls, sides) = (maze.walls(cell), maze.sides(cell));
    let beside = |side, wall| sides.has(side) && maze.walls(maze.grid().step(cell, side)).has(wall);
    let (left, up) = (walls.has(Dir::LEFT), walls.has(Dir::UP));
    let post = left || up || beside(Dir::LEFT, Dir::UP) || beside(Dir::UP, Dir::LEFT);
    u32::from(left) * WALL_LEFT + u32::from(up) * WALL_UP + u32::from(post) * POST
}

fn word(board: &Board, heat: &Heat, cell: Id) -> u32 {
    let maze = &board.maze;
    let terrain = match maze.terrain(cell) {
        Terrain::SOLID => SOLID,
        Terrain::WATER => WATER,
        ground => u32::from(ground.cost()) << COST_SHIFT,
    };
    let (shade, level) = match board.carving.as_ref().map(|c| c.builder.shade(maze, cell)) {
        Some(Shade::Plain) => (0, 0),
        Some(Shade::Unreached) => (1, 0),
        Some(Shade::Frontier) => (2, 0),
        Some(Shade::Active) => (3, 0),
        // The golden ratio sets neighbouring numbers far apart on the colour wheel.
        Some(Shade::Set(number)) => (4, number.wrapping_mul(0x9e37_79b9) >> 24),
        None => heat
            .map
            .as_ref()
            .and_then(|map| map.level(cell))
            .map_or((0, 0), |l| (5, l.get().into())),
    };
    walls_word(maze, cell) | terrain | shade << SHADE_SHIFT | level << LEVEL_SHIFT
}

pub(super) fn repaint(
    mut ground: ResMut<Ground>,
    mut awake: ResMut<Awake>,
    board: Res<Board>,
    heat: Res<Heat>,
    camera: Res<Camera>,
    layout: Res<Layout>,
) {
    let (ground, grid, began) = (&mut *ground, *board.maze.grid(), Instant::now());
    // A sweep would leave parts of the old maze on screen for some frames.
    let is_another = std::mem::replace(&mut ground.identity, board.identity) != board.identity;
    ground
        .sheet
        .take_if(|old| *old.grid() != grid || (is_another && grid.len() as usize > CELLS_AT_ONCE));
    let sheet = ground.sheet.get_or_insert_with(|| Sheet::new(grid));
    let mut paint = |y: u32, columns: Range<u32>| {
        for cell in columns.map(|x| grid.at(x, y)) {
            sheet.set(cell, [word(&board, &heat, cell)]);
        }
    };

    let state = (board.revision(), heat.map.is_some());
    if std::mem::replace(&mut ground.painted, state) != state {
        let whole = [0..grid.width(), 0..grid.height()];
        let seen = layout
            .panes
            .first()
            .map(|&pane| camera.lens(&board.maze, pane, &layout).visible(&grid));
        let is_few =
            |[columns, rows]: &[Range<u32>; 2]| columns.len() * rows.len() <= CELLS_AT_ONCE;
        ground.rows_left = if is_few(&whole) { 0 } else { grid.height() };
        if let Some([columns, rows]) = [Some(whole), seen].into_iter().flatten().find(is_few) {
            rows.for_each(|y| paint(y, columns.clone()));
        }
    }
    while ground.rows_left > 0 {
        awake.keep();
        ground.next_row %= grid.height();
        paint(ground.next_row, 0..grid.width());
        (ground.next_row, ground.rows_left) = (ground.next_row + 1, ground.rows_left - 1);
        if began.elapsed() > SWEEP_TIME {
            break;
        }
    }
}
