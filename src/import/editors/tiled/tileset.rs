//! What a tileset says about its tiles, on a layer and as objects.

use std::collections::BTreeMap;

use crate::import::editors::layer::TileProperties;
use crate::import::editors::meaning::{Meaning, Properties};
use crate::import::editors::objects::{Form, Object, Projection};
use crate::import::editors::shape::{Point, centres_between};

/// Lengths are in pixels, and a size that is left out is 0.
#[derive(Default)]
pub(super) struct Tileset {
    pub tile_size: Point,
    /// How far from their place its tiles are drawn.
    pub offset: Point,
    /// The point of a tile that an object's position means, as a share of its size.
    pub anchor: Option<Point>,
    pub tiles: BTreeMap<u32, Tile>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Tile {
    pub class: Option<Meaning>,
    pub properties: Properties,
    pub has_collision_shape: bool,
    /// Of its picture, in a collection of pictures.
    pub size: Point,
}

/// The anchor that an `objectalignment` names.
pub(super) fn anchor(alignment: &str) -> Option<Point> {
    const IN_READING_ORDER: &str =
        "topleft top topright left center right bottomleft bottom bottomright";
    let place = IN_READING_ORDER.split(' ').position(|name| name == alignment)?;
    Some([place % 3, place / 3].map(|halves| halves as f64 / 2.0))
}

impl Tile {
    fn is_solid(&self) -> bool {
        self.has_collision_shape || self.properties.is_wall() == Some(true)
    }

    pub fn on_a_layer(&self) -> TileProperties {
        let is_named = self.class == Some(Meaning::Wall) && self.properties.is_wall().is_none();
        let is_wall = (self.is_solid() || is_named).then_some(true);
        TileProperties { is_wall, cost: self.properties.cost }
    }
}

impl Tileset {
    fn size_of(&self, tile: &Tile, projection: Projection) -> Point {
        let mut sizes = [tile.size, self.tile_size].into_iter();
        sizes.find(|size| size.iter().all(|&side| side > 0.0)).unwrap_or(projection.tile)
    }

    /// Makes an object show one of its tiles, and inherit from that what it leaves out.
    pub fn dress(&self, object: &mut Object, id: u32, projection: Projection) {
        let tile = self.tiles.get(&id).copied().unwrap_or_default();
        let size = self.size_of(&tile, projection);
        let usual = if projection.is_isometric { [0.5, 1.0] } else { [0.0, 1.0] };
        let offset = [0, 1].map(|axis| self.offset[axis] / size[axis]);
        object.form = Some(Form::Picture { anchor: self.anchor.unwrap_or(usual), offset });
        // Many tilesets say `collides = false` of every other tile, so only a true one is passed on.
        if tile.is_solid() && object.properties.is_wall().is_none() {
            object.properties.add("solid", "true");
        }
        object.inherit(&Object { class: tile.class, size, ..Object::default() });
    }

    /// How many cells its offset moves a tile on a layer. An offset usually lines up a picture that
    /// overhangs its cell, so a tile stays as long as its picture still covers that cell.
    pub fn shift(&self, projection: Projection) -> Point {
        if projection.is_isometric || self.offset == [0.0; 2] {
            return [0.0; 2];
        }
        let size = projection.cells(self.size_of(&Tile::default(), projection));
        let [x, y] = projection.cells(self.offset);
        // A picture stands on the bottom left corner of its cell.
        [(0, x), (1, y + 1.0 - size[1])].map(|(axis, from)| {
            match centres_between(axis, from, from + size[axis]) {
                cells if cells.is_empty() => (from + size[axis] / 2.0).floor(),
                cells => 0.clamp(cells.start, cells.end - 1) as f64,
            }
        })
    }
}
