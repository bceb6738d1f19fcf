//! Tiled's JSON: `.tmj` maps and `.tsj` tilesets, also as versions before 1.2 wrote them.

use std::collections::BTreeMap;
use std::fmt;

use serde::Deserialize;
use serde::de::{Deserializer, IgnoredAny, SeqAccess, Visitor};
use serde_json::Value;

use super::json::parse_json;
use super::layer::{Chunk, Data, Layer, TileProperties, names_walls};
use super::objects::{Form, Object};
use super::tiled::{Header, Map, Tileset, only_tileset};
use crate::document::Fault;
use crate::import::options::ReadOptions;

pub(super) const KEYS: [&str; 3] = ["tilewidth", "tilelayer", "tilesets"];

#[derive(Deserialize)]
struct Kind {
    layers: Option<IgnoredAny>,
}

#[derive(Deserialize)]
struct Contents {
    layers: Vec<JsonLayer>,
    #[serde(default)]
    tilesets: Vec<Value>,
}

/// Also a group of layers, or a chunk of one.
#[derive(Default, Deserialize)]
#[serde(default)]
struct JsonLayer {
    name: String,
    x: f64,
    y: f64,
    offsetx: f64,
    offsety: f64,
    width: Option<u32>,
    height: Option<u32>,
    data: Option<Data>,
    compression: String,
    chunks: Vec<JsonLayer>,
    layers: Vec<JsonLayer>,
    objects: Vec<Value>,
    properties: Value,
}

pub(super) fn parse(text: &str, options: &ReadOptions) -> Result<Map, Fault> {
    parse_json::<Kind>(text, "Tiled map")?.layers.ok_or_else(only_tileset)?;
    // The size is read by itself first, because the tiles may come before it.
    let header: Header = parse_json(text, "Tiled map")?;
    header.check(options)?;
    let Contents { layers, tilesets } = parse_json(text, "Tiled map")?;
    let mut map =
        Map { header, tilesets: tilesets.iter().map(tileset).collect(), ..Map::default() };
    add_layers(layers, false, &mut map);
    Ok(map)
}

pub(super) fn parse_tileset(text: &str) -> Result<BTreeMap<u32, TileProperties>, Fault> {
    Ok(tileset(&parse_json(text, "tileset")?).tiles)
}

fn add_layers(layers: Vec<JsonLayer>, is_in_walls: bool, map: &mut Map) {
    for mut layer in layers {
        map.add_offset(&layer.name, [layer.offsetx, layer.offsety]);
        let mut tile_properties = TileProperties::default();
        add_properties(&mut tile_properties, &layer.properties);
        let is_walls = is_in_walls || tile_properties.is_wall || names_walls(&layer.name);
        add_layers(std::mem::take(&mut layer.layers), is_walls, map);
        let (name, compression) = (layer.name.clone(), layer.compression.clone());
        let objects = layer.objects.iter().map(object).collect();
        let parts = std::mem::take(&mut layer.chunks).into_iter().chain([layer]);
        let chunks = parts.filter_map(|JsonLayer { x, y, width, height, data, .. }| {
            let size = [
                width.unwrap_or(map.header.width as u32),
                height.unwrap_or(map.header.height as u32),
            ];
            let data = match data? {
                Data::Base64 { text, .. } => {
                    Data::Base64 { text, compression: compression.clone() }
                }
                plain => plain,
            };
            Some(Chunk { corner: [x as i32, y as i32], size, data })
        });
        let chunks = chunks.collect();
        map.layers.push(Layer { name, is_walls, chunks, objects, ..Layer::default() });
    }
}

/// The items of a list with the value of their field `key`, or those of an object with their keys.
fn entries<'a>(all: &'a Value, key: &str) -> Vec<(String, &'a Value)> {
    match all {
        Value::Array(list) => list.iter().map(|item| (plain(&item[key]), item)).collect(),
        Value::Object(map) => map.iter().map(|(key, item)| (key.clone(), item)).collect(),
        _ => Vec::new(),
    }
}

fn plain(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), String::from)
}

fn add_properties(tile_properties: &mut TileProperties, properties: &Value) {
    for (name, property) in entries(properties, "name") {
        tile_properties.add_property(&name, &plain(property.get("value").unwrap_or(property)));
    }
}

fn tileset(json: &Value) -> Tileset {
    let mut tiles = BTreeMap::<u32, TileProperties>::new();
    let with_numbers = |key| {
        entries(&json[key], "id")
            .into_iter()
            .filter_map(|(id, tile)| Some((id.parse().ok()?, tile)))
    };
    for (id, tile) in with_numbers("tiles") {
        let tile_properties = tiles.entry(id).or_default();
        tile_properties.is_wall |= !tile["objectgroup"]["objects"][0].is_null();
        add_properties(tile_properties, &tile["properties"]);
    }
    for (id, properties) in with_numbers("tileproperties") {
        add_properties(tiles.entry(id).or_default(), properties);
    }
    let first = json["firstgid"].as_u64().unwrap_or(1) as u32;
    Tileset { first, source: json["source"].as_str().map(String::from), tiles }
}

fn object(json: &Value) -> Object {
    let pair = |json: &Value, keys: [&str; 2]| keys.map(|key| json[key].as_f64().unwrap_or(0.0));
    let has = |key: &str| !json[key].is_null() && json[key] != false;
    let form = match json["polygon"].as_array() {
        Some(points) => Form::Polygon(points.iter().map(|it| pair(it, ["x", "y"])).collect()),
        None if let Some(tile) = json["gid"].as_u64() => Form::Tile(tile as u32),
        None if has("ellipse") => Form::Ellipse,
        None if has("point") || has("polyline") || has("text") => Form::Flat,
        None => Form::Rectangle,
    };
    Object {
        names: ["name", "type", "class"].map(|key| plain(&json[key])).into(),
        at: pair(json, ["x", "y"]),
        size: pair(json, ["width", "height"]),
        rotation: json["rotation"].as_f64().unwrap_or(0.0),
        form,
        ..Object::default()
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
        Ok(Data::Base64 { text: text.into(), compression: String::new() })
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Data, A::Error> {
        Vec::deserialize(serde::de::value::SeqAccessDeserializer::new(list)).map(Data::Numbers)
    }
}
