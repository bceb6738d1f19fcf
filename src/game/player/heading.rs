//! From the direction of a key on screen to a side of a cell.

use bevy::math::FloatOrd;

use crate::game::board::{centre_of, middle_of_side, on_screen};
use crate::game::prelude::*;
use crate::maze::Dirs;

/// In radians. Sides this close to the nearest count as tied with it, and an open one wins.
const TIE: f32 = 0.2;

/// One direction key, or two at right angles.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Heading {
    pub latest: Dir,
    pub earlier: Option<Dir>,
}

impl From<Dir> for Heading {
    fn from(latest: Dir) -> Self {
        Self { latest, earlier: None }
    }
}

impl Heading {
    /// The directions to try, in order. So two held keys slide along a wall, and round a corner.
    pub fn choices(self) -> impl Iterator<Item = Dir> {
        [self.diagonal(), Some(self.latest), self.earlier].into_iter().flatten()
    }

    pub fn diagonal(self) -> Option<Dir> {
        let ((dx, dy), (ex, ey)) = (self.latest.delta(), self.earlier?.delta());
        Dir::towards(dx + ex, dy + ey)
    }
}

/// The legal move that a compass direction means from a cell, if any.
pub(crate) fn way_towards(maze: &Maze, from: Id, compass: Dir) -> Option<Dir> {
    let (grid, ways) = (maze.grid(), maze.ways_out(from));
    if grid.is_square() || compass == Dir::PORTAL {
        return maze.way_towards(from, compass).or(ways.has(compass).then_some(compass));
    }
    let angle = |side| {
        (middle_of_side(grid, from, side) - centre_of(grid, from))
            .angle_to(on_screen(compass))
            .abs()
    };
    let nearest = grid.sides_round(from).map(angle).fold(f32::MAX, f32::min);
    let tied =
        grid.sides_round(from).filter(|&side| ways.has(side) && angle(side) <= nearest + TIE);
    tied.min_by(|&one, &other| angle(one).total_cmp(&angle(other)))
}

/// The direction to press for a move: a single key if one makes it, and otherwise the nearest pair.
pub(crate) fn key_for(maze: &Maze, from: Id, way: Dir) -> Dir {
    if maze.grid().is_square() {
        return way.heading();
    }
    let towards = centre_of(maze.grid(), maze.follow(from, way)) - centre_of(maze.grid(), from);
    let effort = |&key: &Dir| {
        let misses = way_towards(maze, from, key) != Some(way);
        (misses, key.is_diagonal() && !misses, FloatOrd(towards.angle_to(on_screen(key)).abs()))
    };
    Dirs::COMPASS.into_iter().min_by_key(effort).expect("there are eight")
}
