//! A cell's word in the maze's texture.

use crate::game::board::{Board, shader_constants};
use crate::game::pathfinding::Heat;
use crate::game::prelude::*;
use crate::game::view::fog::Fog;
use crate::generate::Shade;
use crate::maze::Dirs;

shader_constants! {
    CELL_CONSTANTS;
    // The low bits are walls. A square has these three; other shapes have one for each side.
    WALL_LEFT = 1;
    WALL_UP = 1 << 1;
    /// Some wall meets the cell's top left corner.
    POST = 1 << 2;
    /// A square that is a bridge, with its rails on the left and right or else above and below.
    BRIDGE_DOWN = 1 << 3;
    BRIDGE_ACROSS = 1 << 4;
    /// The left or upper side is the end of a bridge, so it has a wall only where the bridge is not.
    BRIDGE_END_LEFT = 1 << BORDER_SHIFT;
    BRIDGE_END_UP = 2 << BORDER_SHIFT;
    HALF_A_BRIDGE_IN_PERCENT = (100.0 * symbols::HALF_A_BRIDGE) as u32;
    SOLID = 1 << 6;
    ANY_WALL = SOLID - 1;
    WATER = 1 << 7;
    COST_SHIFT = 8;
    COST_BITS = SHADE_SHIFT - COST_SHIFT;
    SHADE_SHIFT = 12;
    SHADE_BITS = 3;
    OUTSIDE = 1 << (SHADE_SHIFT + SHADE_BITS);
    /// A set's hue, or the heat.
    LEVEL_SHIFT = 16;
    LEVEL_BITS = BORDER_SHIFT - LEVEL_SHIFT;
    /// Other shapes than squares: a bit for each side that is outer wall.
    BORDER_SHIFT = 24;
    // The shades.
    UNREACHED = 1;
    FRONTIER = 2;
    ACTIVE = 3;
    IN_SET = 4;
    HEAT = 5;
    FOG = 6;
}

/// Whether a thin wall stands there that the screen may show.
fn shows_wall(maze: &Maze, fog: &Fog, cell: Id, side: Dir) -> bool {
    maze.walls(cell).has(side) && (fog.may_see(cell) || fog.may_see(maze.grid().step(cell, side)))
}

fn square_walls(maze: &Maze, fog: &Fog, cell: Id) -> u32 {
    let next = |cell, side| match maze.is_masked() {
        true => maze.grid().beyond(cell, side),
        false => maze.sides(cell).has(side).then(|| maze.grid().step(cell, side)),
    };
    // The edge of a mask is drawn as a wall, by whichever cell is to its right or below it.
    let is_drawn = |cell, side| {
        let parts_inside_from_outside = |other| maze.is_outside(other) != maze.is_outside(cell);
        shows_wall(maze, fog, cell, side)
            || (maze.is_masked() && next(cell, side).is_some_and(parts_inside_from_outside))
    };
    let beside = |side, wall| next(cell, side).is_some_and(|other| is_drawn(other, wall));
    let (left, up) = (is_drawn(cell, Dir::LEFT), is_drawn(cell, Dir::UP));
    let post = left || up || beside(Dir::LEFT, Dir::UP) || beside(Dir::UP, Dir::LEFT);
    u32::from(left) * WALL_LEFT + u32::from(up) * WALL_UP + u32::from(post) * POST
}

/// Changes a square's `walls` for the bridges at it and before it, which draw their own rails.
fn with_bridges(maze: &Maze, fog: &Fog, cell: Id, mut walls: u32) -> u32 {
    let rails = |cell| if fog.may_see(cell) { maze.rails(cell) } else { Dirs::NONE };
    for (side, wall, bridge, end) in [
        (Dir::LEFT, WALL_LEFT, BRIDGE_DOWN, BRIDGE_END_LEFT),
        (Dir::UP, WALL_UP, BRIDGE_ACROSS, BRIDGE_END_UP),
    ] {
        let before = maze.sides(cell).has(side).then(|| maze.grid().step(cell, side));
        match rails(cell).union(before.map_or(Dirs::NONE, rails)) {
            Dirs::NONE => {}
            beside if beside.has(side) => walls &= !wall,
            _ => walls |= end,
        }
        walls |= u32::from(rails(cell).has(side)) * bridge;
    }
    walls
}

pub(super) fn word(board: &Board, heat: &Heat, fog: &Fog, cell: Id) -> u32 {
    let maze = &board.maze;
    let walls = if maze.tunnel_count() > 0 {
        with_bridges(maze, fog, cell, square_walls(maze, fog, cell))
    } else if maze.grid().is_square() {
        square_walls(maze, fog, cell)
    } else {
        let inner = maze.walls(cell).keep(|side| shows_wall(maze, fog, cell, side));
        u32::from(inner.bits()) | u32::from(maze.border_sides(cell).bits()) << BORDER_SHIFT
    };
    let terrain = match maze.terrain(cell) {
        _ if maze.is_outside(cell) => return walls | OUTSIDE,
        _ if !fog.may_see(cell) => return walls | FOG << SHADE_SHIFT,
        Terrain::SOLID => SOLID,
        Terrain::WATER => WATER,
        ground => u32::from(ground.cost()) << COST_SHIFT,
    };
    let heat = if fog.is_down() { None } else { heat.map.as_ref() };
    let (shade, level) = match board.carving.as_ref().map(|c| c.builder.shade(maze, cell)) {
        Some(Shade::Plain) => (0, 0),
        Some(Shade::Unreached) => (UNREACHED, 0),
        Some(Shade::Frontier) => (FRONTIER, 0),
        Some(Shade::Active) => (ACTIVE, 0),
        // The golden ratio sets neighbouring numbers far apart on the colour wheel.
        Some(Shade::Set(number)) => (IN_SET, number.wrapping_mul(0x9e37_79b9) >> 24),
        None => heat.and_then(|map| map.level(cell)).map_or((0, 0), |it| (HEAT, it.get().into())),
    };
    walls | terrain | shade << SHADE_SHIFT | level << LEVEL_SHIFT
}
