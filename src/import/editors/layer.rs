//! A layer of a level: its tiles or shapes, where they lie, and what they mean.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use super::chunk::{Chunk, NUMBER_BITS};
use super::meaning::Meaning;
use super::objects::{Object, Projection};
use super::shape::{Point, Shape, centres_between, clip};
use crate::document::{Fault, excerpt};
use crate::maze::{Grid, slices};

/// The tile number of the cells that a shape covers.
pub(super) const SHAPE_NUMBER: u32 = 1;

/// Lengths are in cells.
#[derive(Default)]
pub(super) struct Layer {
    pub name: String,
    /// Whether what is on it is a wall, unless its properties say otherwise.
    pub is_walls: bool,
    /// The names of the tiles on a layer of walls that are no walls.
    pub exceptions: Vec<String>,
    pub chunks: Vec<Chunk>,
    /// Where its tile 0,0 begins.
    pub offset: Point,
    /// The side of its tiles, if that is not one cell.
    pub tile_side: Option<f64>,
    /// From each of these tile numbers on, how many cells from their place the tiles are drawn.
    pub tile_shifts: Arc<BTreeMap<u32, Point>>,
    pub tile_properties: Arc<BTreeMap<u32, TileProperties>>,
    pub shapes: Vec<Shape>,
}

/// What a level says about a kind of tile.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct TileProperties {
    /// `None` leaves it to the layer.
    pub is_wall: Option<bool>,
    pub cost: Option<i64>,
}

impl Layer {
    pub fn properties(&self, number: u32) -> TileProperties {
        self.tile_properties.get(&number).copied().unwrap_or_default()
    }

    pub fn is_wall(&self, number: u32) -> bool {
        number != 0 && self.properties(number).is_wall.unwrap_or(self.is_walls)
    }

    /// Whether anything says which of its tiles are walls.
    pub fn says_its_walls(&self) -> bool {
        self.is_walls || !self.tile_properties.is_empty()
    }

    /// Visits each tile, with its number and the columns and rows whose centres it covers.
    pub async fn visit_tiles(
        &self,
        mut visit: impl FnMut(u32, [Range<i64>; 2]),
    ) -> Result<(), Fault> {
        let fault = |cause| Fault::new(format!("layer {}: {cause}", excerpt(&self.name)));
        let side = self.tile_side.unwrap_or(1.0);
        for chunk in &self.chunks {
            let numbers = chunk.decode().map_err(fault)?;
            for (row, y) in numbers.chunks(chunk.size[0].max(1) as usize).zip(0..) {
                let tiles = row.iter().map(|number| number & NUMBER_BITS).zip(0..);
                for (number, x) in tiles.filter(|&(number, _)| number != 0) {
                    let shift = self.tile_shifts.range(..=number).next_back();
                    let cells = |axis: usize, index: u32| {
                        let tile = f64::from(chunk.corner[axis]) + f64::from(index);
                        let shift = shift.map_or(0.0, |(_, shift)| shift[axis]);
                        let from = self.offset[axis] + shift + tile * side;
                        centres_between(axis, from, from + side)
                    };
                    visit(number, [cells(0, x), cells(1, y)]);
                }
                slices::pause().await;
            }
        }
        Ok(())
    }

    /// The number in each cell of `grid`. 0 is no tile.
    pub async fn numbers(&self, grid: &Grid) -> Result<Vec<u32>, Fault> {
        let mut all = vec![0; grid.len() as usize];
        self.visit_tiles(|number, [columns, rows]| {
            let columns = clip(columns, 0, grid);
            for y in clip(rows, 1, grid) {
                columns.clone().for_each(|x| all[grid.at(x, y) as usize] = number);
            }
        })
        .await?;
        for shape in &self.shapes {
            shape.cover(grid, |id| all[id as usize] = SHAPE_NUMBER).await;
        }
        Ok(all)
    }
}

/// A start or a goal.
pub(super) struct Marker {
    pub meaning: Meaning,
    pub at: Point,
}

/// The objects of a level that mean something by themselves, whatever layer they are on.
#[derive(Default)]
pub(super) struct Finds {
    pub markers: Vec<Marker>,
    walls: Vec<Shape>,
}

impl Finds {
    /// Adds an object to its layer, or to the finds, or to both.
    pub fn place(&mut self, object: &Object, layer: &mut Layer, projection: Projection) {
        let shape = object.shape(projection, layer.offset);
        // A player often has a collision shape, and is still no wall.
        if let Some(meaning @ (Meaning::Start | Meaning::Goal)) = object.meaning() {
            return self.markers.push(Marker { meaning, at: shape.middle() });
        }
        let is_wall = object.is_wall(layer.is_walls);
        if object.is_label() || layer.is_walls && !is_wall {
            return;
        }
        if is_wall && !layer.is_walls {
            self.walls.push(shape.clone());
        }
        layer.shapes.push(shape);
    }

    /// The markers, and a layer of the walls if there are any.
    pub fn finish(self) -> (Vec<Marker>, Option<Layer>) {
        let (name, shapes) = ("solid objects".into(), self.walls);
        let layer = Layer { name, is_walls: true, shapes, ..Layer::default() };
        (self.markers, Some(layer).filter(|it| !it.shapes.is_empty()))
    }
}
