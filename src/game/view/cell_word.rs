//! A cell's word in the ground texture. `pane.wgsl` reads the same bits.

use crate::game::board::Board;
use crate::game::pathfinding::Heat;
use crate::game::player::Player;
use crate::generate::Shade;
use crate::maze::{Dir, Id, Maze, Terrain};

// The low bits are walls. A square has these three; other shapes have one for each side.
const WALL_LEFT: u32 = 1;
const WALL_UP: u32 = 1 << 1;
/// Some wall meets the cell's top left corner.
const POST: u32 = 1 << 2;
const SOLID: u32 = 1 << 6;
const WATER: u32 = 1 << 7;
const COST_SHIFT: u32 = 8;
const SHADE_SHIFT: u32 = 12;
const OUTSIDE: u32 = 1 << 15;
/// A set's hue, or the heat.
const LEVEL_SHIFT: u32 = 16;
/// Other shapes than squares: a bit for each side that is outer wall.
const BORDER_SHIFT: u32 = 24;

const UNREACHED: u32 = 1;
const FRONTIER: u32 = 2;
const ACTIVE: u32 = 3;
const IN_SET: u32 = 4;
const HEAT: u32 = 5;
const FOG: u32 = 6;

/// Whether a thin wall stands there that the screen may show.
fn shows_wall(maze: &Maze, player: &Player, cell: Id, side: Dir) -> bool {
    maze.walls(cell).has(side)
        && (player.may_see(cell) || player.may_see(maze.grid().step(cell, side)))
}

fn square_walls(maze: &Maze, player: &Player, cell: Id) -> u32 {
    let next = |cell, side| match maze.is_masked() {
        true => maze.grid().beyond(cell, side),
        false => maze.sides(cell).has(side).then(|| maze.grid().step(cell, side)),
    };
    // The edge of a mask is drawn as a wall, by whichever cell is to its right or below it.
    let is_drawn = |cell, side| {
        let parts_inside_from_outside = |other| maze.is_outside(other) != maze.is_outside(cell);
        shows_wall(maze, player, cell, side)
            || (maze.is_masked() && next(cell, side).is_some_and(parts_inside_from_outside))
    };
    let beside = |side, wall| next(cell, side).is_some_and(|other| is_drawn(other, wall));
    let (left, up) = (is_drawn(cell, Dir::LEFT), is_drawn(cell, Dir::UP));
    let post = left || up || beside(Dir::LEFT, Dir::UP) || beside(Dir::UP, Dir::LEFT);
    u32::from(left) * WALL_LEFT + u32::from(up) * WALL_UP + u32::from(post) * POST
}

pub(super) fn word(board: &Board, heat: &Heat, player: &Player, cell: Id) -> u32 {
    let maze = &board.maze;
    let walls = if maze.grid().is_square() {
        square_walls(maze, player, cell)
    } else {
        let inner = maze.walls(cell).keep(|side| shows_wall(maze, player, cell, side));
        u32::from(inner.bits()) | u32::from(maze.border_sides(cell).bits()) << BORDER_SHIFT
    };
    let terrain = match maze.terrain(cell) {
        _ if maze.is_outside(cell) => return walls | OUTSIDE,
        _ if !player.may_see(cell) => return walls | FOG << SHADE_SHIFT,
        Terrain::SOLID => SOLID,
        Terrain::WATER => WATER,
        ground => u32::from(ground.cost()) << COST_SHIFT,
    };
    let heat = heat.map.as_ref().filter(|_| !player.is_in_fog);
    let (shade, level) = match board.carving.as_ref().map(|c| c.builder.shade(maze, cell)) {
        Some(Shade::Plain) => (0, 0),
        Some(Shade::Unreached) => (UNREACHED, 0),
        Some(Shade::Frontier) => (FRONTIER, 0),
        Some(Shade::Active) => (ACTIVE, 0),
        // The golden ratio sets neighbouring numbers far apart on the colour wheel.
        Some(Shade::Set(number)) => (IN_SET, number.wrapping_mul(0x9e37_79b9) >> 24),
        None => {
            heat.and_then(|map| map.level(cell)).map_or((0, 0), |level| (HEAT, level.get().into()))
        }
    };
    walls | terrain | shade << SHADE_SHIFT | level << LEVEL_SHIFT
}
