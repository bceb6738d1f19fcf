//! A grid's geometry in Bevy's vectors. A place is measured from the maze's top left corner, in
//! units of about one cell.

use bevy::math::FloatOrd;

use crate::game::prelude::*;

pub(crate) fn extent(grid: &Grid) -> Vec2 {
    grid.extent().into()
}

pub(crate) fn centre_of(grid: &Grid, cell: Id) -> Vec2 {
    grid.centre(cell).into()
}

/// The cell at a place, unless a mask removed it.
pub(crate) fn cell_under(maze: &Maze, place: Vec2) -> Option<Id> {
    maze.grid().pick(place.into()).filter(|&cell| !maze.is_outside(cell))
}

pub(crate) fn side_line(grid: &Grid, cell: Id, side: Dir) -> Vec<Vec2> {
    grid.side_line(cell, side).into_iter().map(Vec2::from).collect()
}

/// Places along a line, ends included, close enough together that no cell or wall is skipped.
pub(crate) fn places_between(from: Vec2, to: Vec2) -> impl Iterator<Item = Vec2> {
    let pieces = (from.distance(to) * 5.0).ceil().max(1.0);
    (0..=pieces as u32).map(move |piece| from.lerp(to, piece as f32 / pieces))
}

pub(crate) fn on_screen(compass: Dir) -> Vec2 {
    IVec2::from(compass.delta()).as_vec2()
}

/// The places on the way from a cell's centre to its neighbour's, if that curves round a ring.
pub(crate) fn curve_between(grid: &Grid, from: Id, to: Id) -> Option<Vec<Vec2>> {
    Some(grid.polyline(grid.arc_between(from, to)?).into_iter().map(Vec2::from).collect())
}

/// The cell itself if it is open.
pub(super) fn nearest_open(maze: &Maze, cell: Id) -> Option<Id> {
    if maze.is_open(cell) {
        return Some(cell);
    }
    let place = centre_of(maze.grid(), cell);
    let distance = |&id: &Id| FloatOrd(centre_of(maze.grid(), id).distance_squared(place));
    maze.grid().ids().filter(|&id| maze.is_open(id)).min_by_key(distance)
}
