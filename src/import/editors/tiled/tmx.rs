//! Tiled's XML: `.tmx` maps, `.tsx` tilesets and `.tx` templates.

use std::collections::BTreeMap;
use std::str::FromStr;
use std::sync::Arc;

use quick_xml::events::{BytesStart, Event};

use super::file::{File, FileLayer, Header, TilesetEntry};
use super::tileset::{Tileset, anchor};
use crate::document::{Fault, excerpt};
use crate::import::editors::chunk::{Chunk, Compression, Data};
use crate::import::editors::limits::{Budget, Part};
use crate::import::editors::meaning::Meaning;
use crate::import::editors::objects::{Form, Object};
use crate::import::editors::shape::Point;

/// Groups of layers are all that nests.
const DEEPEST: usize = 64;

/// Tiled writes about twenty at most.
const MOST_ATTRIBUTES: usize = 64;

pub(in crate::import::editors) fn recognises(text: &str) -> bool {
    let mut reader = quick_xml::Reader::from_str(&text[..text.floor_char_boundary(1 << 16)]);
    while let Ok(event) = reader.read_event() {
        match event {
            Event::Start(root) | Event::Empty(root) => {
                return matches!(root.name().as_ref(), b"map" | b"tileset" | b"template");
            }
            Event::Text(text) if !text.trim_ascii().is_empty() => break,
            Event::Eof => break,
            _ => {}
        }
    }
    false
}

pub(super) fn parse(text: &str, max_side: u32, budget: &mut Budget) -> Result<File, Fault> {
    Parser { max_side, budget, file: File::default(), open: Vec::new() }.parse(text)
}

fn damaged(error: impl Into<quick_xml::Error>) -> Fault {
    let cause: String = error.into().to_string().chars().take(200).collect();
    Fault::new(format!("the XML is damaged: {cause}"))
}

struct Element {
    tag: String,
    attributes: BTreeMap<String, String>,
    /// The place among the layers of the layer or group that it is, or is directly part of.
    layer: Option<usize>,
}

impl Element {
    fn of(start: &BytesStart) -> Result<Self, Fault> {
        let mut attributes = BTreeMap::new();
        for attribute in start.attributes() {
            if attributes.len() == MOST_ATTRIBUTES {
                let cause = format!("a tag is over the limit of {MOST_ATTRIBUTES} attributes");
                return Err(Fault::new(cause));
            }
            let attribute = attribute.map_err(damaged)?;
            let value = attribute.normalized_value(quick_xml::XmlVersion::Implicit1_0);
            let key = String::from_utf8_lossy(attribute.key.as_ref());
            attributes.insert(key.into(), value.map_err(damaged)?.into());
        }
        let tag = String::from_utf8_lossy(start.name().as_ref()).into();
        Ok(Self { tag, attributes, layer: None })
    }

    fn text(&self, name: &str) -> &str {
        self.attributes.get(name).map_or("", String::as_str)
    }

    fn optional<T: FromStr>(&self, name: &str) -> Result<Option<T>, Fault> {
        let parse = |text: &String| {
            let invalid = |_| Fault::new(format!("{} is no valid {name}", excerpt(text)));
            text.trim().parse().map_err(invalid)
        };
        self.attributes.get(name).map(parse).transpose()
    }

    /// 0 if it is left out.
    fn number<T: FromStr + Default>(&self, name: &str) -> Result<T, Fault> {
        Ok(self.optional(name)?.unwrap_or_default())
    }

    fn pair<T: FromStr + Default>(&self, first: &str, second: &str) -> Result<[T; 2], Fault> {
        Ok([self.number(first)?, self.number(second)?])
    }

    /// Version 1.9 wrote `class` where the others write `type`.
    fn class(&self) -> Option<Meaning> {
        Meaning::of(self.text("type")).or(Meaning::of(self.text("class")))
    }

    fn corners(&self, budget: &mut Budget) -> Result<Arc<[Point]>, Fault> {
        let words = self.text("points").split_whitespace();
        budget.spend(Part::Detail, words.clone().count() as u64)?;
        let point = |word: &str| {
            let pair =
                word.split_once(',').and_then(|(x, y)| Some([x.parse().ok()?, y.parse().ok()?]));
            pair.ok_or_else(|| Fault::new(format!("{} is no valid point", excerpt(word))))
        };
        words.map(point).collect()
    }

    /// Tiles that are still to come, in the encoding that this `data` element names.
    fn empty_data(&self) -> Result<Data, Fault> {
        match self.text("encoding") {
            "" => Ok(Data::Numbers(Vec::new())),
            "csv" => Ok(Data::Csv(String::new())),
            "base64" => {
                Ok(Data::Base64(String::new(), Compression::named(self.text("compression"))?))
            }
            other => Err(Fault::new(format!("the encoding {} is unknown", excerpt(other)))),
        }
    }
}

struct Parser<'a> {
    max_side: u32,
    budget: &'a mut Budget,
    file: File,
    /// The elements that have begun and not ended.
    open: Vec<Element>,
}

impl Parser<'_> {
    fn parse(mut self, text: &str) -> Result<File, Fault> {
        let mut reader = quick_xml::Reader::from_str(text);
        reader.config_mut().expand_empty_elements = true;
        loop {
            let step = match reader.read_event() {
                Ok(Event::Start(start)) => Element::of(&start).and_then(|it| self.begin(it)),
                Ok(Event::End(_)) if self.open.len() == 1 => return Ok(self.file),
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

    fn is_in(&self, tag: &str) -> bool {
        self.open.iter().any(|it| it.tag == tag)
    }

    fn begin(&mut self, mut element: Element) -> Result<(), Fault> {
        if self.open.len() == DEEPEST {
            return Err(Fault::new(format!("the XML is nested over the limit of {DEEPEST} deep")));
        }
        element.layer = self.open.last().and_then(|parent| parent.layer);
        match &*element.tag {
            "map" if self.open.is_empty() => self.begin_map(&element)?,
            _ if self.is_in("tileset") => self.begin_in_tileset(&element)?,
            "tileset" => self.begin_tileset(&element)?,
            "layer" | "objectgroup" | "group" | "imagelayer" => {
                self.budget.spend(Part::Layer, 1)?;
                self.file.layers.push(FileLayer {
                    name: element.text("name").into(),
                    class: element.text("class").into(),
                    offset: element.pair("offsetx", "offsety")?,
                    group: element.layer.replace(self.file.layers.len()),
                    ..FileLayer::default()
                });
            }
            _ if self.is_in("object") => self.begin_in_object(&element)?,
            "object" => self.begin_object(&element)?,
            _ => self.begin_in_layer(&element)?,
        }
        self.open.push(element);
        Ok(())
    }

    fn begin_map(&mut self, element: &Element) -> Result<(), Fault> {
        let [width, height] = element.pair("width", "height")?;
        let [tilewidth, tileheight] = element.pair("tilewidth", "tileheight")?;
        let (orientation, infinite) =
            (element.text("orientation").into(), element.text("infinite") == "1");
        let header = Header { orientation, width, height, tilewidth, tileheight, infinite };
        self.file.header.insert(header).size(self.max_side).map(drop)
    }

    fn begin_tileset(&mut self, element: &Element) -> Result<(), Fault> {
        self.budget.spend(Part::Object, 1)?;
        let tileset = Tileset {
            tile_size: element.pair("tilewidth", "tileheight")?,
            anchor: anchor(element.text("objectalignment")),
            ..Tileset::default()
        };
        let (first, source) = (element.number("firstgid")?, element.optional("source")?);
        self.file.tilesets.push(TilesetEntry { first, source, tileset });
        Ok(())
    }

    fn begin_in_tileset(&mut self, element: &Element) -> Result<(), Fault> {
        let Some(TilesetEntry { tileset, .. }) = self.file.tilesets.last_mut() else {
            return Ok(());
        };
        if element.tag == "tileoffset" {
            tileset.offset = element.pair("x", "y")?;
        }
        let Some(tile) = self.open.iter().chain([element]).find(|it| it.tag == "tile") else {
            return Ok(());
        };
        let tile = tileset.tiles.entry(tile.number("id")?).or_default();
        match &*element.tag {
            "tile" => {
                self.budget.spend(Part::Object, 1)?;
                (tile.class, tile.size) = (element.class(), element.pair("width", "height")?);
            }
            "image" if tile.size == [0.0; 2] => tile.size = element.pair("width", "height")?,
            "object" => tile.has_collision_shape = true,
            "property" => tile.properties.add(element.text("name"), element.text("value")),
            _ => {}
        }
        Ok(())
    }

    fn begin_object(&mut self, element: &Element) -> Result<(), Fault> {
        self.budget.spend(Part::Object, 1)?;
        let object = Object {
            name: Meaning::of(element.text("name")),
            class: element.class(),
            at: element.pair("x", "y")?,
            size: element.pair("width", "height")?,
            rotation: element.optional("rotation")?,
            tile: element.number("gid")?,
            template: element.optional("template")?,
            ..Object::default()
        };
        match element.layer {
            Some(index) => self.file.layers[index].objects.push(object),
            None => self.file.object = Some(object),
        }
        Ok(())
    }

    fn begin_in_object(&mut self, element: &Element) -> Result<(), Fault> {
        let object = match element.layer {
            Some(index) => self.file.layers[index].objects.last_mut(),
            None => self.file.object.as_mut(),
        };
        let Some(object) = object else { return Ok(()) };
        match &*element.tag {
            "property" => object.properties.add(element.text("name"), element.text("value")),
            "ellipse" => object.form = Some(Form::Ellipse),
            "capsule" => object.form = Some(Form::Capsule),
            "polygon" => object.form = Some(Form::Polygon(element.corners(self.budget)?)),
            "polyline" => object.form = Some(Form::Polyline(element.corners(self.budget)?)),
            "point" | "text" => object.form = Some(Form::Label),
            _ => {}
        }
        Ok(())
    }

    fn begin_in_layer(&mut self, element: &Element) -> Result<(), Fault> {
        let (Some(index), Some(parent)) = (element.layer, self.open.last()) else { return Ok(()) };
        let layer = &mut self.file.layers[index];
        let is_infinite = self.file.header.as_ref().is_some_and(|it| it.infinite);
        match (&*parent.tag, &*element.tag) {
            ("layer", "data") if !is_infinite => {
                self.budget.spend(Part::Object, 1)?;
                let size = parent.pair("width", "height")?;
                layer.chunks.push(Chunk { corner: [0, 0], size, data: element.empty_data()? });
            }
            ("data", "chunk") => {
                self.budget.spend(Part::Object, 1)?;
                let (corner, size) = (element.pair("x", "y")?, element.pair("width", "height")?);
                layer.chunks.push(Chunk { corner, size, data: parent.empty_data()? });
            }
            ("data" | "chunk", "tile") => {
                if let Some(Chunk { data: Data::Numbers(numbers), .. }) = layer.chunks.last_mut() {
                    numbers.push(element.number("gid")?);
                }
            }
            (_, "property") => layer.properties.add(element.text("name"), element.text("value")),
            _ => {}
        }
        Ok(())
    }

    fn add_text(&mut self, more: &str) {
        let data = self.open.last().filter(|it| matches!(&*it.tag, "data" | "chunk"));
        let chunk = data.and_then(|it| self.file.layers[it.layer?].chunks.last_mut());
        if let Some(Chunk { data: Data::Csv(text) | Data::Base64(text, _), .. }) = chunk {
            text.push_str(more);
        }
    }
}
