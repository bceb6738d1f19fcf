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

pub(crate) fn distance_to(line: &[Vec2], place: Vec2) -> f32 {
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

pub(crate) fn middle_of_side(grid: &Grid, cell: Id, side: Dir) -> Vec2 {
    let line = side_line(grid, cell, side);
    line[line.len() / 2].midpoint(line[(line.len() - 1) / 2])
}

/// Just inside the cell, at the middle of its side that faces most that way.
pub(crate) fn side_towards(grid: &Grid, cell: Id, arrow: Dir) -> Vec2 {
    /// Where two sides are equally near an arrow, this decides. So each of a hexagon's walls is in
    /// reach from one of its two cells.
    const LEAN: Vec2 = Vec2::new(0.02, 0.01);

    let centre = centre_of(grid, cell);
    let middles = grid.sides_round(cell).map(|side| middle_of_side(grid, cell, side));
    let turn = |&middle: &Vec2| FloatOrd((middle - centre).angle_to(on_screen(arrow) + LEAN).abs());
    middles.min_by_key(turn).map_or(centre, |middle| middle.move_towards(centre, 0.03))
}
