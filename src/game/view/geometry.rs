//! Between cells and places. A place is measured in cells from the maze's top left corner.

use bevy::prelude::*;

use crate::maze::{Cell, Grid, Id};

pub(crate) fn extent(grid: &Grid) -> Vec2 {
    UVec2::new(grid.width(), grid.height()).as_vec2()
}

pub(crate) fn centre_of(grid: &Grid, cell: Id) -> Vec2 {
    let Cell { x, y } = grid.cell(cell);
    UVec2::new(x, y).as_vec2() + 0.5
}

pub(crate) fn cell_under(grid: &Grid, place: Vec2) -> Option<Id> {
    grid.id(Cell::new(place.x as u32, place.y as u32)).filter(|_| place.min_element() >= 0.0)
}

/// Places along a line, ends included, close enough together that no cell or wall is skipped.
pub(crate) fn places_between(from: Vec2, to: Vec2) -> impl Iterator<Item = Vec2> {
    let pieces = (from.distance(to) * 5.0).ceil().max(1.0);
    (0..=pieces as u32).map(move |piece| from.lerp(to, piece as f32 / pieces))
}
