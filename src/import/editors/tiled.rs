//! What Tiled's two formats have in common.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::layer::{Layer, NUMBER_BITS, TileProperties};
use super::level::Level;
use super::objects::{Form, Object};
use crate::document::{Choices, Fault, decode, excerpt, excerpt_of_path, first_few};
use crate::import::options::ReadOptions;
use crate::import::reader::Opened;
use crate::maze::Grid;

const MOST_LINKED_TILESETS: usize = 256;

/// A map in either format may link to a tileset in either.
type ParseTileset = fn(&str) -> Result<BTreeMap<u32, TileProperties>, Fault>;

#[derive(Default)]
pub(super) struct Map {
    pub header: Header,
    pub tilesets: Vec<Tileset>,
    pub layers: Vec<Layer>,
    /// The names of the layers that are drawn half a tile or more from their place.
    pub shifted: Vec<String>,
}

impl Map {
    pub fn add_offset(&mut self, layer: &str, [x, y]: [f64; 2]) {
        let is_far = |offset: f64, tile: f64| offset != 0.0 && 2.0 * offset.abs() >= tile;
        if is_far(x, self.header.tilewidth) || is_far(y, self.header.tileheight) {
            self.shifted.push(excerpt(layer));
        }
    }
}

#[derive(Default, serde::Deserialize)]
#[serde(default)]
pub(super) struct Header {
    pub orientation: String,
    pub width: u64,
    pub height: u64,
    pub tilewidth: f64,
    pub tileheight: f64,
    pub infinite: bool,
}

#[derive(Default)]
pub(super) struct Tileset {
    /// The number in the map of its first tile.
    pub first: u32,
    /// The file that it is in, unless that is the map.
    pub source: Option<String>,
    pub tiles: BTreeMap<u32, TileProperties>,
}

pub(super) fn only_tileset() -> Fault {
    Fault::new("this is a Tiled tileset; open a map that uses it")
}

impl Header {
    /// Refuses a map before its tiles are looked at.
    pub fn check(&self, options: &ReadOptions) -> Result<(), Fault> {
        if !matches!(
            self.orientation.to_ascii_lowercase().as_str(),
            "" | "orthogonal" | "isometric"
        ) {
            return Err(Fault::new(format!(
                "a Tiled map that is {} cannot be opened, only an orthogonal or isometric one",
                excerpt(&self.orientation)
            )));
        }
        if !self.infinite {
            Grid::within(self.width, self.height, options.max_side)?;
        }
        Ok(())
    }
}

pub(super) async fn open(
    map: Map,
    parse_tileset: ParseTileset,
    options: &ReadOptions,
) -> Result<Opened, Fault> {
    let (Map { header, tilesets, mut layers, shifted }, mut notes) = (map, Vec::new());
    if !shifted.is_empty() {
        notes.push(format!("the offset of {} was ignored", first_few(shifted.into_iter())));
    }
    let (grid, corner) = match header.infinite {
        true => bounds(&layers, options.max_side)?,
        false => (Grid::within(header.width, header.height, options.max_side)?, [0, 0]),
    };
    if corner != [0, 0] {
        notes.push(format!("cell 0,0 is the map's tile {},{}", corner[0], corner[1]));
    }
    let mut tile_size = [header.tilewidth, header.tileheight];
    if header.orientation.eq_ignore_ascii_case("isometric") {
        notes.push(
            "the isometric map was read as squares, with its top corner at the top left".into(),
        );
        tile_size = [header.tileheight; 2];
    }

    let linked_files: Vec<_> = tilesets.iter().filter_map(|it| it.source.clone()).collect();
    if linked_files.len() > MOST_LINKED_TILESETS {
        return Err(Fault::new(format!(
            "the map is over the limit of {MOST_LINKED_TILESETS} tilesets"
        )));
    }
    let (mut tile_properties, mut missing) = (BTreeMap::new(), Vec::new());
    for Tileset { first, source, tiles } in &tilesets {
        let linked =
            source.as_deref().map(|path| load_tileset(path, parse_tileset, options)).transpose()?;
        if let (Some(None), Some(path)) = (&linked, source) {
            let next = tilesets.iter().map(|it| it.first).filter(|next| next > first).min();
            missing.push((*first..next.unwrap_or(u32::MAX), path.clone()));
        }
        let linked = linked.flatten();
        let tiles =
            linked.as_ref().unwrap_or(tiles).iter().filter(|it| *it.1 != TileProperties::default());
        tile_properties.extend(
            tiles.map(|(id, tile_properties)| (first.saturating_add(*id), *tile_properties)),
        );
    }

    let (tile_properties, mut markers) = (Arc::new(tile_properties), Vec::new());
    let is_solid = |object: &mut Object| match object.form {
        Form::Tile(tile) => {
            tile_properties.get(&(tile & NUMBER_BITS)).is_some_and(|it: &TileProperties| it.is_wall)
        }
        _ => false,
    };
    let others = layers.iter_mut().filter(|layer| !layer.is_walls);
    let objects = others.flat_map(|layer| layer.objects.extract_if(.., is_solid)).collect();
    layers.push(Layer {
        name: "solid objects".into(),
        is_walls: true,
        objects,
        ..Layer::default()
    });
    for layer in &mut layers {
        layer.objects.iter_mut().for_each(|object| object.tile_size = tile_size);
        markers.extend(layer.objects.extract_if(.., |object| object.role().is_some()));
        let count = layer.objects.len();
        layer.objects.retain(Object::has_area);
        if layer.is_walls && layer.objects.len() < count {
            notes.push(format!("the lines and points on {} were left out", excerpt(&layer.name)));
        }
        if !layer.chunks.is_empty() {
            layer.tile_properties = tile_properties.clone();
        }
    }
    layers.retain(|layer| !layer.chunks.is_empty() || !layer.objects.is_empty());
    // Shapes that are not known to be walls are read only when they are asked for.
    let names = layers.iter().map(|layer| layer.name.clone()).collect();
    let has_tiles = layers.iter().any(|layer| !layer.chunks.is_empty());
    layers
        .retain(|it| it.is_walls || it.objects.is_empty() || !has_tiles || options.layer.is_some());
    let choices = Choices { layers: names, linked_files, ..Choices::default() };
    let level = Level { grid, corner, layers, markers, missing, choices, notes };
    level.open(options.layer.as_deref(), options).await
}

/// `None` if the file was not found.
fn load_tileset(
    path: &str,
    parse: ParseTileset,
    options: &ReadOptions,
) -> Result<Option<BTreeMap<u32, TileProperties>>, Fault> {
    let Some(bytes) = options.linked_file(path) else { return Ok(None) };
    parse(&decode(&bytes)).map(Some).map_err(|fault| Fault::new(fault.of(&excerpt_of_path(path))))
}

/// The rectangle round the chunks of an infinite map, and its first tile.
fn bounds(layers: &[Layer], max_side: u32) -> Result<(Grid, [i32; 2]), Fault> {
    let chunks = || layers.iter().flat_map(|layer| &layer.chunks);
    let corner = [0, 1].map(|axis| chunks().map(|it| it.corner[axis]).min().unwrap_or(0));
    let [width, height] = [0, 1].map(|axis| {
        let ends = chunks()
            .map(|it| u64::from(it.corner[axis].abs_diff(corner[axis])) + u64::from(it.size[axis]));
        ends.max().unwrap_or(1)
    });
    Ok((Grid::within(width, height, max_side)?, corner))
}
