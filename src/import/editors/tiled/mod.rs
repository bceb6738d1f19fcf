//! Tiled's maps: applies their groups, tilesets and templates, as the editor does.

mod file;
mod links;
mod tileset;
pub(super) mod tmj;
pub(super) mod tmx;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::sync::Arc;

use self::file::FileLayer;
use self::links::{Links, NumberedTileset};
use self::tileset::Tileset;
use super::layer::{Finds, Layer, TileProperties};
use super::level::{Level, ask_for_layer};
use super::limits::Part;
use super::meaning::names_walls;
use super::objects::{Object, Projection};
use super::shape::Point;
use crate::document::{Choices, Fault, excerpt, excerpt_of_path, first_few};
use crate::import::options::ReadOptions;
use crate::import::reader::Opened;
use crate::maze::{Grid, slices};

pub(super) async fn open(text: &str, options: &ReadOptions) -> Result<Opened, Fault> {
    let mut links = Links::new(options);
    let file = links.parse(text)?;
    let Some(header) = file.header else {
        let what = if file.object.is_some() { "template" } else { "tileset" };
        return Err(Fault::new(format!("this is a Tiled {what}; open a map that uses it")));
    };
    let (size, projection) = (header.size(options.max_side)?, header.projection());
    let tilesets = file.tilesets.into_iter().map(|entry| links.tileset(entry, ""));
    let mut tilesets = tilesets.collect::<Result<Vec<_>, _>>()?;
    tilesets.sort_by_key(|it| it.first);

    let (finds, notes, lacking, lacking_wall) = Default::default();
    let mut map = Map { links, tilesets, projection, finds, notes, lacking, lacking_wall };
    if projection.is_isometric {
        let note = "the isometric map was read as squares, with its top corner at the top left";
        map.notes.push(note.into());
    }
    let mut layers = map.layers(file.layers, size).await?;
    let missing = map.missing_tilesets();
    let Map { links, finds, mut notes, lacking, lacking_wall, .. } = map;
    let (markers, solid_objects) = finds.finish();
    layers.retain(|layer| !layer.chunks.is_empty() || !layer.shapes.is_empty());
    layers.extend(solid_objects);

    let names = layers.iter().map(|layer| layer.name.clone()).collect();
    let choices = Choices { layers: names, linked_files: links.paths, ..Choices::default() };
    if let Some(path) = lacking_wall.filter(|_| options.layer.is_none()) {
        let cause = format!("the template {path} was not found, and walls are made from it");
        return Err(match choices.layers.is_empty() {
            true => Fault::new(cause),
            false => ask_for_layer(&cause, choices),
        });
    }
    let is_doubtful = !lacking.is_empty();
    if is_doubtful {
        let paths = first_few(lacking.into_iter());
        notes.push(format!("objects may be walls or ends by {paths}, which was not found"));
    }
    // Shapes that are not known to be walls are read only when they are asked for.
    let has_tiles = layers.iter().any(|layer| !layer.chunks.is_empty());
    layers
        .retain(|it| it.is_walls || it.shapes.is_empty() || !has_tiles || options.layer.is_some());
    let level = Level { size, layers, markers, missing, choices, notes, is_doubtful };
    level.open(options.layer.as_deref(), options).await
}

struct Map<'a> {
    links: Links<'a>,
    /// In the order of their numbers.
    tilesets: Vec<NumberedTileset>,
    projection: Projection,
    finds: Finds,
    notes: Vec<String>,
    /// The files that objects need and that were not found, quoted.
    lacking: BTreeSet<String>,
    /// One of them without which a wall has no shape.
    lacking_wall: Option<String>,
}

impl Map<'_> {
    async fn layers(
        &mut self,
        all: Vec<FileLayer>,
        size: Option<Grid>,
    ) -> Result<Vec<Layer>, Fault> {
        let (tile_properties, tile_shifts) = (self.tile_properties(), self.tile_shifts());
        let (mut layers, mut raised) = (Vec::<Layer>::new(), Vec::new());
        for FileLayer { name, class, properties, offset, group, chunks, objects } in all {
            let is_larger = |grid: Grid, [x, y]: [u32; 2]| x > grid.width() || y > grid.height();
            if size.is_some_and(|grid| chunks.iter().any(|it| is_larger(grid, it.size))) {
                let cause = format!("layer {}: it is larger than the map", excerpt(&name));
                return Err(Fault::new(cause));
            }
            let group = group.map(|index| &layers[index]);
            let is_in_walls = group.is_some_and(|it| it.is_walls);
            let is_walls = names_walls(&name)
                || names_walls(&class)
                || properties.is_wall().unwrap_or(is_in_walls);
            // An isometric map stacks its storeys by drawing each straight above the last.
            let is_raised = self.projection.is_isometric && offset[0] == 0.0 && offset[1] < 0.0;
            raised.extend(is_raised.then(|| excerpt(&name)));
            let own = if is_raised { [0.0; 2] } else { self.projection.cells(offset) };
            let offset = [0, 1].map(|axis| own[axis] + group.map_or(0.0, |it| it.offset[axis]));

            let mut layer = Layer { name, is_walls, chunks, offset, ..Layer::default() };
            if !layer.chunks.is_empty() {
                layer.tile_properties = tile_properties.clone();
                layer.tile_shifts = tile_shifts.clone();
            }
            for mut object in objects {
                self.complete(&mut object, is_walls)?;
                self.finds.place(&object, &mut layer, self.projection);
                slices::pause().await;
            }
            layers.push(layer);
        }
        if !raised.is_empty() {
            let names = first_few(raised.into_iter());
            self.notes.push(format!("the offset of {names} was read as a height above the ground"));
        }
        Ok(layers)
    }

    /// Gives an object what it inherits: first from its template, and then from its tile.
    fn complete(&mut self, object: &mut Object, is_on_walls: bool) -> Result<(), Fault> {
        let mut template = None;
        if let Some(path) = object.template.take() {
            template = self.links.template(&path)?;
            if template.is_none() {
                self.lacking.insert(excerpt_of_path(&path));
            }
            if template.is_none() && object.is_wall(is_on_walls) {
                self.lacking_wall = Some(excerpt_of_path(&path));
            }
        }
        let after = self.tilesets.partition_point(|it| it.id(object.tile).is_some());
        let (mut number, mut tileset) = (object.tile, self.tilesets[..after].last());
        if let Some(template) = &template {
            self.links.budget.spend(Part::Detail, template.object.listed_corners())?;
            object.inherit(&template.object);
            if number == 0 {
                (number, tileset) = (template.object.tile, template.tileset.as_ref());
            }
        }
        match tileset.and_then(|it| Some((&it.tileset, it.id(number)?))) {
            _ if number == 0 => {}
            Some((Ok(tileset), id)) => tileset.dress(object, id, self.projection),
            lacking => {
                let path = lacking.and_then(|(tileset, _)| tileset.as_ref().err());
                self.lacking.extend(path.map(|path| excerpt_of_path(path)));
                Tileset::default().dress(object, 0, self.projection);
            }
        }
        Ok(())
    }

    fn tile_properties(&self) -> Arc<BTreeMap<u32, TileProperties>> {
        let mut all = BTreeMap::new();
        for NumberedTileset { first, tileset } in &self.tilesets {
            let tiles = tileset.iter().flat_map(|it| &it.tiles);
            let tiles = tiles.map(|(id, tile)| (first.saturating_add(*id), tile.on_a_layer()));
            all.extend(tiles.filter(|(_, properties)| *properties != TileProperties::default()));
        }
        Arc::new(all)
    }

    fn tile_shifts(&self) -> Arc<BTreeMap<u32, Point>> {
        let shift = |it: &NumberedTileset| {
            (it.first, it.tileset.as_ref().map_or([0.0; 2], |it| it.shift(self.projection)))
        };
        let shifts = self.tilesets.iter().map(shift);
        Arc::new(shifts.skip_while(|(_, shift)| *shift == [0.0; 2]).collect())
    }

    fn missing_tilesets(&self) -> Vec<(Range<u32>, String)> {
        let ends = self.tilesets.iter().skip(1).map(|it| it.first).chain([u32::MAX]);
        let all = self.tilesets.iter().zip(ends);
        all.filter_map(|(it, end)| Some((it.first..end, it.tileset.clone().err()?))).collect()
    }
}
