//! What each tool does along a straight piece of a stroke, on any shape.

use bevy::prelude::*;

use crate::game::view::{cell_under, centre_of, places_between, side_line};
use crate::maze::{Dir, Id, Maze, Terrain};

/// How near the eraser must come to a wall.
const ERASER_REACH: f32 = 0.2;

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

fn distance_to(line: &[Vec2], place: Vec2) -> f32 {
    let to_piece =
        |ends: &[Vec2]| Segment2d::new(ends[0], ends[1]).closest_point(place).distance(place);
    line.windows(2).map(to_piece).fold(f32::MAX, f32::min)
}

/// The wall, standing or not, that is nearest to `place`, unless that is the outer wall.
pub(crate) fn wall_under(maze: &Maze, place: Vec2) -> Option<(Id, Dir)> {
    let (cell, grid) = (cell_under(maze, place)?, maze.grid());
    let distance = |&side: &Dir| distance_to(&side_line(grid, cell, side), place);
    let side =
        grid.sides_round(cell).min_by(|one, other| distance(one).total_cmp(&distance(other)))?;
    maze.sides(cell).has(side).then_some((cell, side))
}

/// The cells under a line. Where it passes through a corner, those round the corner fill the gap.
fn cells_along(maze: &Maze, from: Vec2, to: Vec2) -> Vec<Id> {
    let (mut cells, mut last) = (Vec::new(), None);
    for under in places_between(from, to).map(|place| cell_under(maze, place)) {
        if let Some((mut cell, target)) = last.zip(under).filter(|(cell, target)| cell != target) {
            let gap = |cell| centre_of(maze.grid(), cell).distance(centre_of(maze.grid(), target));
            let nearest = |cell| maze.neighbours(cell).min_by(|&a, &b| gap(a).total_cmp(&gap(b)));
            while let Some(next) = nearest(cell).filter(|&next| gap(next) < gap(cell)) {
                cells.push(next);
                cell = next;
            }
        }
        cells.extend(under.filter(|cell| cells.last() != Some(cell)));
        last = under;
    }
    cells
}

/// A wall between every two neighbours whose centres the line passes between, so none can cross it.
pub(super) fn walls_along(maze: &Maze, from: Vec2, to: Vec2) -> Vec<Change> {
    let parts = |[a, b]: [Vec2; 2], [p, q]: [Vec2; 2]| {
        ((b - a).perp_dot(p - a) > 0.0) != ((b - a).perp_dot(q - a) > 0.0)
    };
    let is_crossed = |cell: Id, side| {
        let other = maze.grid().step(cell, side);
        let centres = [cell.min(other), cell.max(other)].map(|end| centre_of(maze.grid(), end));
        parts([from, to], centres) && parts(centres, [from, to])
    };
    let near = cells_along(maze, from, to)
        .into_iter()
        .flat_map(|cell| maze.neighbours(cell).chain([cell]));
    let crossed = |cell| {
        maze.sides(cell)
            .keep(|side| is_crossed(cell, side))
            .into_iter()
            .map(move |side| Change::Wall(cell, side, true))
    };
    near.flat_map(crossed).collect()
}

pub(super) fn terrain_along(maze: &Maze, from: Vec2, to: Vec2, terrain: Terrain) -> Vec<Change> {
    cells_along(maze, from, to).into_iter().map(|cell| Change::Terrain(cell, terrain)).collect()
}

/// Clears the cells passed over, and the walls that are crossed or run along.
pub(super) fn erasures_along(maze: &Maze, from: Vec2, to: Vec2) -> Vec<Change> {
    let mut changes = terrain_along(maze, from, to, Terrain::FLOOR);
    for place in places_between(from, to) {
        let wall = wall_under(maze, place)
            .map(|(cell, side)| (cell, side, side_line(maze.grid(), cell, side)));
        match wall.filter(|(.., line)| distance_to(line, place) <= ERASER_REACH) {
            // Not at a corner, where several walls meet and only one is meant.
            Some((.., line))
                if [line[0], line[line.len() - 1]].iter().any(|end| end.distance(place) < 0.25) => {
            }
            Some((cell, side, _)) => changes.push(Change::Wall(cell, side, false)),
            None => changes.extend(cell_under(maze, place).map(Change::RemovePortal)),
        }
    }
    changes
}
