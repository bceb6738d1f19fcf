//! What each tool does along a straight piece of a stroke.

use bevy::prelude::*;

use crate::game::view::{cell_under, centre_of, places_between};
use crate::maze::{Cell, Dir, Id, Maze, Terrain};

#[derive(Clone, Copy)]
pub(super) enum Change {
    Wall(Id, Dir, bool),
    Terrain(Id, Terrain),
    RemovePortal(Id),
}

impl Change {
    pub fn would_alter(self, maze: &Maze) -> bool {
        match self {
            Self::Wall(cell, side, standing) => maze.walls(cell).has(side) != standing,
            Self::Terrain(cell, Terrain::SOLID)
                if cell == maze.start_id() || maze.is_goal(cell) =>
            {
                false
            }
            Self::Terrain(cell, terrain) => maze.terrain(cell) != terrain,
            Self::RemovePortal(cell) => maze.has_portal(cell),
        }
    }

    pub fn apply(self, maze: &mut Maze) {
        match self {
            Self::Wall(cell, side, standing) => maze.set_wall(cell, side, standing),
            Self::Terrain(cell, terrain) => maze.set_terrain(cell, terrain),
            Self::RemovePortal(cell) => maze.remove_portal(cell),
        }
    }
}

/// The inner wall, standing or not, that is nearest to `place`.
pub(crate) fn wall_under(maze: &Maze, place: Vec2) -> Option<(Id, Dir)> {
    let cell = cell_under(maze.grid(), place)?;
    let off = place - centre_of(maze.grid(), cell);
    let side = match off.x.abs() > off.y.abs() {
        true if off.x > 0.0 => Dir::RIGHT,
        true => Dir::LEFT,
        false if off.y > 0.0 => Dir::DOWN,
        false => Dir::UP,
    };
    maze.sides(cell).has(side).then_some((cell, side))
}

/// The whole-numbered points that `snap` gives along a line, each one straight step from the last.
fn staircase(from: Vec2, to: Vec2, snap: fn(Vec2) -> Vec2) -> Vec<IVec2> {
    let mut at = snap(from).as_ivec2();
    let mut points = vec![at];
    for target in places_between(from, to).map(|place| snap(place).as_ivec2()) {
        while at != target {
            let step = (target - at).signum();
            at += if step.x != 0 { step.with_y(0) } else { step };
            points.push(at);
        }
    }
    points
}

fn id_at(maze: &Maze, point: IVec2) -> Option<Id> {
    maze.grid().id(Cell::new(point.x.try_into().ok()?, point.y.try_into().ok()?))
}

/// Walls from corner to corner.
pub(super) fn walls_along(maze: &Maze, from: Vec2, to: Vec2) -> Vec<Change> {
    let wall = |corners: &[IVec2]| {
        let cell = id_at(maze, corners[0].min(corners[1]))?;
        let side = if corners[0].x == corners[1].x { Dir::LEFT } else { Dir::UP };
        maze.sides(cell).has(side).then_some(Change::Wall(cell, side, true))
    };
    staircase(from, to, Vec2::round).windows(2).filter_map(wall).collect()
}

pub(super) fn terrain_along(maze: &Maze, from: Vec2, to: Vec2, terrain: Terrain) -> Vec<Change> {
    let cells = staircase(from, to, Vec2::floor).into_iter().filter_map(|at| id_at(maze, at));
    cells.map(|cell| Change::Terrain(cell, terrain)).collect()
}

/// Clears the cells passed over, and the walls that are crossed or run along.
pub(super) fn erasures_along(maze: &Maze, from: Vec2, to: Vec2) -> Vec<Change> {
    let mut changes = terrain_along(maze, from, to, Terrain::FLOOR);
    for place in places_between(from, to) {
        let to_lines = (place - place.round()).abs();
        if to_lines.min_element() > 0.2 {
            changes.extend(cell_under(maze.grid(), place).map(Change::RemovePortal));
        } else if to_lines.max_element() > 0.2 {
            // Not at a corner, where four walls meet and only one is meant.
            let wall = wall_under(maze, place);
            changes.extend(wall.map(|(cell, side)| Change::Wall(cell, side, false)));
        }
    }
    changes
}
