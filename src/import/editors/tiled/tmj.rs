//! Tiled's JSON: `.tmj` maps, `.tsj` tilesets and `.tj` templates, also as versions before 1.2 wrote
//! them.

use std::collections::BTreeMap;
use std::fmt;

use serde::Deserialize;
use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};

use super::file::{File, FileLayer, Header, TilesetEntry};
use super::tileset::{Tile, Tileset, anchor};
use crate::document::Fault;
use crate::import::editors::chunk::{Chunk, Compression, Data};
use crate::import::editors::json::{Holds, count_parts, parse_json};
use crate::import::editors::limits::{Budget, Part};
use crate::import::editors::meaning::{Meaning, Properties};
use crate::import::editors::objects::{Form, Object};

pub(in crate::import::editors) const KEYS: [&str; 3] = ["tilewidth", "tilelayer", "tilesets"];

/// Every key that holds something which is kept must be here, so that it is counted.
fn holds(key: &str) -> Holds {
    match key {
        "layers" => Holds::List(Part::Layer),
        "objects" | "chunks" | "tilesets" | "tiles" => Holds::List(Part::Object),
        "object" | "objectgroup" | "tileset" => Holds::Entry(Part::Object),
        "polygon" | "polyline" => Holds::List(Part::Detail),
        "properties" | "tileproperties" => Holds::Anything,
        _ => Holds::Nothing,
    }
}

/// The keys that tell a map from a template, and both from a tileset.
#[derive(Deserialize)]
struct Kind {
    layers: Option<IgnoredAny>,
    object: Option<IgnoredAny>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Contents {
    layers: Vec<JsonLayer>,
    tilesets: Vec<JsonTileset>,
    object: Option<JsonObject>,
    tileset: Option<JsonTileset>,
}

/// Also a group of layers.
#[derive(Default, Deserialize)]
#[serde(default)]
struct JsonLayer {
    name: String,
    class: String,
    x: f64,
    y: f64,
    offsetx: f64,
    offsety: f64,
    width: Option<u32>,
    height: Option<u32>,
    data: Option<Data>,
    compression: String,
    chunks: Vec<JsonChunk>,
    layers: Vec<JsonLayer>,
    objects: Vec<JsonObject>,
    properties: Properties,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct JsonChunk {
    x: f64,
    y: f64,
    width: Option<u32>,
    height: Option<u32>,
    data: Option<Data>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct JsonObject {
    name: Option<String>,
    #[serde(rename = "type")]
    kind: Option<String>,
    class: Option<String>,
    x: f64,
    y: f64,
    width: Option<f64>,
    height: Option<f64>,
    rotation: Option<f64>,
    gid: Option<u32>,
    template: Option<String>,
    ellipse: Option<bool>,
    capsule: Option<bool>,
    point: Option<bool>,
    text: Option<IgnoredAny>,
    polygon: Option<Vec<JsonPoint>>,
    polyline: Option<Vec<JsonPoint>>,
    properties: Properties,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct JsonPoint {
    x: f64,
    y: f64,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct JsonTileset {
    firstgid: Option<u32>,
    source: Option<String>,
    tilewidth: f64,
    tileheight: f64,
    tileoffset: Option<JsonPoint>,
    objectalignment: Option<String>,
    tiles: Option<Tiles>,
    tileproperties: Option<BTreeMap<u32, Properties>>,
}

struct Tiles(Vec<JsonTile>);

#[derive(Default, Deserialize)]
#[serde(default)]
struct JsonTile {
    id: u32,
    #[serde(rename = "type")]
    kind: Option<String>,
    class: Option<String>,
    width: Option<f64>,
    height: Option<f64>,
    imagewidth: f64,
    imageheight: f64,
    objectgroup: Option<CollisionShapes>,
    properties: Properties,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct CollisionShapes {
    objects: Vec<IgnoredAny>,
}

pub(super) fn parse(text: &str, max_side: u32, budget: &mut Budget) -> Result<File, Fault> {
    const WHAT: &str = "Tiled file";
    count_parts(text, holds, budget)?;
    let (kind, mut file) = (parse_json::<Kind>(text, WHAT)?, File::default());
    if kind.layers.is_none() && kind.object.is_none() {
        file.tilesets.push(parse_json::<JsonTileset>(text, WHAT)?.into());
        return Ok(file);
    }
    // The size is read by itself first, because the tiles may come before it.
    let header: Header = parse_json(text, WHAT)?;
    let size = [header.width as u32, header.height as u32];
    if kind.layers.is_some() {
        header.size(max_side)?;
        file.header = Some(header);
    }
    let Contents { layers, tilesets, object, tileset } = parse_json(text, WHAT)?;
    file.tilesets.extend(tilesets.into_iter().chain(tileset).map(TilesetEntry::from));
    file.object = object.map(Object::from);
    add_layers(layers, None, size, &mut file.layers)?;
    Ok(file)
}

fn add_layers(
    layers: Vec<JsonLayer>,
    group: Option<usize>,
    map_size: [u32; 2],
    all: &mut Vec<FileLayer>,
) -> Result<(), Fault> {
    for layer in layers {
        let JsonLayer { name, class, x, y, width, height, data, properties, .. } = layer;
        let compression = Compression::named(&layer.compression)?;
        let parts = layer.chunks.into_iter().chain([JsonChunk { x, y, width, height, data }]);
        let chunks = parts.filter_map(|JsonChunk { x, y, width, height, data }| {
            let size = [width.unwrap_or(map_size[0]), height.unwrap_or(map_size[1])];
            let data = match data? {
                Data::Base64(text, _) => Data::Base64(text, compression),
                plain => plain,
            };
            Some(Chunk { corner: [x as i32, y as i32], size, data })
        });
        let (chunks, offset) = (chunks.collect(), [layer.offsetx, layer.offsety]);
        let objects = layer.objects.into_iter().map(Object::from).collect();
        all.push(FileLayer { name, class, properties, offset, group, chunks, objects });
        add_layers(layer.layers, Some(all.len() - 1), map_size, all)?;
    }
    Ok(())
}

/// Version 1.9 wrote `class` where the others write `type`.
fn class(kind: Option<String>, class: Option<String>) -> Option<Meaning> {
    [kind, class].iter().flatten().find_map(|name| Meaning::of(name))
}

impl From<JsonObject> for Object {
    fn from(json: JsonObject) -> Self {
        let corners = |points: Vec<JsonPoint>| points.iter().map(|it| [it.x, it.y]).collect();
        let form = match (json.polygon, json.polyline) {
            (Some(points), _) => Some(Form::Polygon(corners(points))),
            (_, Some(points)) => Some(Form::Polyline(corners(points))),
            _ if json.ellipse == Some(true) => Some(Form::Ellipse),
            _ if json.capsule == Some(true) => Some(Form::Capsule),
            _ if json.point == Some(true) || json.text.is_some() => Some(Form::Label),
            _ => None,
        };
        Self {
            name: json.name.as_deref().and_then(Meaning::of),
            class: class(json.kind, json.class),
            properties: json.properties,
            at: [json.x, json.y],
            size: [json.width, json.height].map(Option::unwrap_or_default),
            rotation: json.rotation,
            form,
            tile: json.gid.unwrap_or(0),
            template: json.template,
        }
    }
}

impl From<JsonTileset> for TilesetEntry {
    fn from(json: JsonTileset) -> Self {
        let mut tiles = BTreeMap::new();
        for it in json.tiles.into_iter().flat_map(|tiles| tiles.0) {
            let tile = Tile {
                class: class(it.kind, it.class),
                properties: it.properties,
                has_collision_shape: it.objectgroup.is_some_and(|it| !it.objects.is_empty()),
                size: [it.width.unwrap_or(it.imagewidth), it.height.unwrap_or(it.imageheight)],
            };
            tiles.insert(it.id, tile);
        }
        for (id, properties) in json.tileproperties.into_iter().flatten() {
            tiles.entry(id).or_default().properties = properties;
        }
        let tileset = Tileset {
            tile_size: [json.tilewidth, json.tileheight],
            offset: json.tileoffset.map_or([0.0; 2], |it| [it.x, it.y]),
            anchor: json.objectalignment.as_deref().and_then(anchor),
            tiles,
        };
        Self { first: json.firstgid.unwrap_or(1), source: json.source, tileset }
    }
}

/// An untagged enum would first copy every number into a value eight times its size.
impl<'de> Deserialize<'de> for Data {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_any(ListOrText)
    }
}

struct ListOrText;

impl<'de> Visitor<'de> for ListOrText {
    type Value = Data;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("tile numbers")
    }

    fn visit_str<E>(self, text: &str) -> Result<Data, E> {
        Ok(Data::Base64(text.into(), Compression::None))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Data, A::Error> {
        Vec::deserialize(SeqAccessDeserializer::new(list)).map(Data::Numbers)
    }
}

/// Before version 1.2, tiles were a table by their numbers.
impl<'de> Deserialize<'de> for Tiles {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_any(ListOrTable)
    }
}

struct ListOrTable;

impl<'de> Visitor<'de> for ListOrTable {
    type Value = Tiles;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("the tiles of a tileset")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Tiles, A::Error> {
        Vec::deserialize(SeqAccessDeserializer::new(list)).map(Tiles)
    }

    fn visit_map<A: MapAccess<'de>>(self, table: A) -> Result<Tiles, A::Error> {
        let table = BTreeMap::<u32, JsonTile>::deserialize(MapAccessDeserializer::new(table))?;
        Ok(Tiles(table.into_iter().map(|(id, tile)| JsonTile { id, ..tile }).collect()))
    }
}
