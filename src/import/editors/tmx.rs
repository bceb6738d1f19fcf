//! Tiled's XML: `.tmx` maps and `.tsx` tilesets.

use std::collections::BTreeMap;
use std::str::FromStr;

use quick_xml::events::{BytesStart, Event};

use super::layer::{Chunk, Data, Layer, TileProperties, names_walls};
use super::objects::{Form, Object};
use super::tiled::{Header, Map, Tileset, only_tileset};
use crate::document::{Fault, excerpt};
use crate::import::options::ReadOptions;

/// Groups of layers are all that nests.
const DEEPEST: usize = 64;

pub(super) fn recognises(text: &str) -> bool {
    let mut reader = quick_xml::Reader::from_str(&text[..text.floor_char_boundary(1 << 16)]);
    while let Ok(event) = reader.read_event() {
        match event {
            Event::Start(root) | Event::Empty(root) => {
                return matches!(root.name().as_ref(), b"map" | b"tileset");
            }
            Event::Text(text) if !text.trim_ascii().is_empty() => break,
            Event::Eof => break,
            _ => {}
        }
    }
    false
}

pub(super) fn parse(text: &str, options: &ReadOptions) -> Result<Map, Fault> {
    Parser { options: Some(options), ..Parser::default() }.parse(text)
}

pub(super) fn parse_tileset(text: &str) -> Result<BTreeMap<u32, TileProperties>, Fault> {
    let tileset = Parser::default().parse(text)?.tilesets.pop();
    Ok(tileset.ok_or_else(|| Fault::new("this is not a tileset"))?.tiles)
}

struct Element {
    tag: String,
    attributes: BTreeMap<String, String>,
    /// Whether it is, or is in, a group or layer of walls.
    is_walls: bool,
}

impl Element {
    fn of(start: &BytesStart) -> Result<Self, quick_xml::Error> {
        let mut attributes = BTreeMap::new();
        for attribute in start.attributes() {
            let attribute = attribute?;
            let value = attribute.normalized_value(quick_xml::XmlVersion::Implicit1_0)?;
            attributes.insert(String::from_utf8_lossy(attribute.key.as_ref()).into(), value.into());
        }
        let tag = String::from_utf8_lossy(start.name().as_ref()).into();
        Ok(Self { tag, attributes, is_walls: false })
    }

    fn text(&self, name: &str) -> &str {
        self.attributes.get(name).map_or("", String::as_str)
    }

    /// 0 if it is left out.
    fn number<T: FromStr + Default>(&self, name: &str) -> Result<T, Fault> {
        let Some(text) = self.attributes.get(name) else { return Ok(T::default()) };
        text.trim().parse().map_err(|_| Fault::new(format!("{} is no valid {name}", excerpt(text))))
    }

    fn pair<T: FromStr + Default>(&self, first: &str, second: &str) -> Result<[T; 2], Fault> {
        Ok([self.number(first)?, self.number(second)?])
    }
}

#[derive(Default)]
struct Parser<'a> {
    /// `None` for a tileset.
    options: Option<&'a ReadOptions>,
    map: Map,
    /// The elements that have begun and not ended.
    open: Vec<Element>,
}

impl Parser<'_> {
    fn parse(mut self, text: &str) -> Result<Map, Fault> {
        let mut reader = quick_xml::Reader::from_str(text);
        reader.config_mut().expand_empty_elements = true;
        let damaged = |error: quick_xml::Error| {
            Fault::new(format!(
                "the XML is damaged: {}",
                error.to_string().chars().take(200).collect::<String>()
            ))
        };
        loop {
            let step = match reader.read_event() {
                Ok(Event::Start(start)) => {
                    Element::of(&start).map_err(damaged).and_then(|it| self.begin(it))
                }
                Ok(Event::End(_)) if self.open.len() == 1 => return Ok(self.map),
                Ok(Event::End(_)) => {
                    self.open.pop();
                    continue;
                }
                Ok(Event::Text(text)) => {
                    self.add_text(&String::from_utf8_lossy(&text));
                    continue;
                }
                Ok(Event::Eof) => Err(Fault::new("the XML is cut short")),
                Ok(_) => Ok(()),
                Err(error) => Err(damaged(error)),
            };
            if let Err(fault) = step {
                let read = text.bytes().take(reader.buffer_position() as usize);
                return Err(fault.at_line(1 + read.filter(|&byte| byte == b'\n').count()));
            }
        }
    }

    fn begin(&mut self, mut element: Element) -> Result<(), Fault> {
        if self.open.len() == DEEPEST {
            return Err(Fault::new(format!("the XML is nested over the limit of {DEEPEST} deep")));
        }
        let is_named = matches!(&*element.tag, "group" | "layer" | "objectgroup")
            && names_walls(element.text("name"));
        element.is_walls = is_named || self.open.last().is_some_and(|parent| parent.is_walls);
        if !self.open.iter().any(|it| it.tag == "tileset") && element.tag != "imagelayer" {
            self.map.add_offset(element.text("name"), element.pair("offsetx", "offsety")?);
        }
        let options_at_root = if self.open.is_empty() { self.options } else { None };
        match (&*element.tag, options_at_root) {
            ("map", Some(options)) => {
                let [width, height] = element.pair("width", "height")?;
                let [tilewidth, tileheight] = element.pair("tilewidth", "tileheight")?;
                let (orientation, infinite) =
                    (element.text("orientation").into(), element.text("infinite") == "1");
                self.map.header =
                    Header { orientation, width, height, tilewidth, tileheight, infinite };
                self.map.header.check(options)?;
            }
            (_, Some(_)) => return Err(only_tileset()),
            ("tileset", _) => {
                let (first, source) =
                    (element.number("firstgid")?, element.attributes.get("source").cloned());
                self.map.tilesets.push(Tileset { first, source, ..Tileset::default() });
            }
            _ if self.open.iter().any(|it| it.tag == "tileset") => {
                self.begin_in_tileset(&element)?
            }
            ("layer" | "objectgroup", _) => {
                let (name, is_walls) = (element.text("name").into(), element.is_walls);
                self.map.layers.push(Layer { name, is_walls, ..Layer::default() });
            }
            _ => self.begin_in_layer(&element)?,
        }
        self.open.push(element);
        Ok(())
    }

    fn begin_in_tileset(&mut self, element: &Element) -> Result<(), Fault> {
        let (Some(tile), Some(tileset)) =
            (self.open.iter().find(|it| it.tag == "tile"), self.map.tilesets.last_mut())
        else {
            return Ok(());
        };
        let tile_properties = tileset.tiles.entry(tile.number("id")?).or_default();
        match &*element.tag {
            "object" => tile_properties.is_wall = true,
            "property" => tile_properties.add_property(element.text("name"), element.text("value")),
            _ => {}
        }
        Ok(())
    }

    fn begin_in_layer(&mut self, element: &Element) -> Result<(), Fault> {
        let (Some(layer), [.., above, parent]) = (self.map.layers.last_mut(), &self.open[..])
        else {
            return Ok(());
        };
        let data = |of: &Element| match of.text("encoding") {
            "" => Ok(Data::default()),
            "csv" => Ok(Data::Csv(String::new())),
            "base64" => {
                Ok(Data::Base64 { text: String::new(), compression: of.text("compression").into() })
            }
            other => Err(Fault::new(format!("the encoding {} is unknown", excerpt(other)))),
        };
        match (&*parent.tag, &*element.tag) {
            ("layer", "data") if !self.map.header.infinite => {
                let size = parent.pair("width", "height")?;
                layer.chunks.push(Chunk { corner: [0, 0], size, data: data(element)? });
            }
            ("data", "chunk") => {
                let (corner, size) = (element.pair("x", "y")?, element.pair("width", "height")?);
                layer.chunks.push(Chunk { corner, size, data: data(parent)? });
            }
            ("data" | "chunk", "tile") => {
                if let Some(Chunk { data: Data::Numbers(numbers), .. }) = layer.chunks.last_mut() {
                    numbers.push(element.number("gid")?);
                }
            }
            ("properties", "property") if matches!(&*above.tag, "layer" | "objectgroup") => {
                let mut tile_properties = TileProperties::default();
                tile_properties.add_property(element.text("name"), element.text("value"));
                layer.is_walls |= tile_properties.is_wall;
            }
            ("objectgroup", "object") => layer.objects.push(Object {
                names: ["name", "type", "class"].map(|name| element.text(name).into()).into(),
                at: element.pair("x", "y")?,
                size: element.pair("width", "height")?,
                rotation: element.number("rotation")?,
                form: match element.number("gid")? {
                    0 => Form::Rectangle,
                    tile => Form::Tile(tile),
                },
                ..Object::default()
            }),
            ("object", form @ ("ellipse" | "polygon" | "polyline" | "point" | "text")) => {
                let point = |text: &str| {
                    let (x, y) = text.split_once(',')?;
                    Some([x.parse().ok()?, y.parse().ok()?])
                };
                let points = element.text("points").split_whitespace().filter_map(point);
                if let Some(object) = layer.objects.last_mut() {
                    object.form = match form {
                        "ellipse" => Form::Ellipse,
                        "polygon" => Form::Polygon(points.collect()),
                        _ => Form::Flat,
                    };
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn add_text(&mut self, more: &str) {
        let is_data = self.open.last().is_some_and(|it| matches!(&*it.tag, "data" | "chunk"));
        let is_in_layer = self.open.iter().any(|it| it.tag == "layer");
        let chunk = self.map.layers.last_mut().and_then(|layer| layer.chunks.last_mut());
        if let Some(Chunk { data: Data::Csv(text) | Data::Base64 { text, .. }, .. }) = chunk
            && is_data
            && is_in_layer
        {
            text.push_str(more);
        }
    }
}
