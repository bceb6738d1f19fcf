//! Which part of the editor's plane becomes the maze.

use std::ops::Range;

use super::layer::{Layer, Marker};
use super::shape::Point;
use crate::document::Fault;
use crate::maze::Grid;

/// The smallest rectangle of cells round all that was added to it.
#[derive(Default)]
struct Extent(Option<[Range<i64>; 2]>);

impl Extent {
    fn add(&mut self, cells: [Range<i64>; 2]) {
        let all = self.0.get_or_insert(cells.clone());
        for (all, more) in all.iter_mut().zip(cells) {
            *all = all.start.min(more.start)..all.end.max(more.end);
        }
    }

    fn add_between(&mut self, [low, high]: [Point; 2]) {
        self.add([0, 1].map(|axis| low[axis].floor() as i64..high[axis].ceil() as i64));
    }

    async fn add_tiles(&mut self, layer: &Layer) -> Result<(), Fault> {
        layer.visit_tiles(|_, cells| self.add(cells)).await
    }
}

/// Moves everything so that `origin` becomes the corner of cell 0,0.
pub(super) fn move_origin(origin: Point, layers: &mut [Layer], markers: &mut [Marker]) {
    let shift = |[x, y]: &mut Point| (*x, *y) = (*x - origin[0], *y - origin[1]);
    markers.iter_mut().for_each(|marker| shift(&mut marker.at));
    for Layer { offset, shapes, .. } in layers {
        shapes.iter_mut().flat_map(|shape| &mut shape.corners).chain([offset]).for_each(shift);
    }
}

/// The origin of a map of fixed size. Where all its tiles share an offset, the cells move with them
/// as far as is needed to line up with the tiles and lose none.
pub(super) async fn origin_of_fixed(grid: &Grid, layers: &[Layer]) -> Result<Point, Fault> {
    if layers.iter().all(|layer| layer.offset == [0.0; 2]) {
        return Ok([0.0; 2]);
    }
    let (mut all, mut shared) = (Extent::default(), None);
    for layer in layers {
        let mut own = Extent::default();
        own.add_tiles(layer).await?;
        let Some(cells) = own.0 else { continue };
        if *shared.get_or_insert(layer.offset) != layer.offset {
            return Ok([0.0; 2]);
        }
        all.add(cells);
    }
    let (Some(offset), Some(cells)) = (shared, all.0) else { return Ok([0.0; 2]) };
    Ok([(0, grid.width()), (1, grid.height())].map(|(axis, side)| {
        let fits = cells[axis].start >= 0 && cells[axis].end <= side.into();
        if fits && offset[axis].fract() == 0.0 { 0.0 } else { offset[axis] }
    }))
}

/// The rectangle round what is drawn on an infinite map, and its origin.
pub(super) async fn of_infinite(
    layers: &[Layer],
    markers: &[Marker],
    max_side: u32,
) -> Result<(Grid, Point), Fault> {
    let mut extent = Extent::default();
    for layer in layers {
        extent.add_tiles(layer).await?;
    }
    let has_tiles = extent.0.is_some();
    for layer in layers.iter().filter(|layer| layer.is_walls || !has_tiles) {
        layer.shapes.iter().for_each(|shape| extent.add_between(shape.bounds()));
    }
    for Marker { at, .. } in markers {
        extent.add_between([*at, at.map(|it| it.floor() + 1.0)]);
    }
    let cells = extent.0.ok_or_else(|| Fault::new("the infinite map is empty"))?;
    let [width, height] = cells.clone().map(|it| it.end.abs_diff(it.start).max(1));
    Ok((Grid::within(width, height, max_side)?, cells.map(|it| it.start as f64)))
}
