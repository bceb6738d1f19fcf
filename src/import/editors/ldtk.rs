//! The IntGrid layers of an LDtk project, or of one level in a file of its own.

use std::sync::Arc;

use serde::Deserialize;

use super::json::parse_json;
use super::layer::{Chunk, Data, Layer, TileProperties, names_walls};
use super::level::{Level, ask_for_layer, find_name};
use super::objects::Object;
use crate::document::{Choices, Fault, decode, excerpt, excerpt_of_path};
use crate::import::options::ReadOptions;
use crate::import::reader::Opened;
use crate::maze::Grid;

pub(super) const KEYS: [&str; 3] = ["layerInstances", "jsonVersion", "LDtk"];

/// A project, a world in it, or a level. `Cells` is what a layer's values are read as.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", bound = "Cells: Default + Deserialize<'de>")]
struct Node<Cells> {
    identifier: String,
    defs: Definitions,
    worlds: Vec<Node<Cells>>,
    levels: Vec<Node<Cells>>,
    layer_instances: Option<Vec<JsonLayer<Cells>>>,
    external_rel_path: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Definitions {
    layers: Vec<Definition>,
}

/// Of a layer, or of a value in one.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Definition {
    identifier: Option<String>,
    value: u32,
    #[serde(rename = "__type")]
    kind: String,
    int_grid_values: Vec<Definition>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", bound = "Cells: Default + Deserialize<'de>")]
struct JsonLayer<Cells> {
    #[serde(rename = "__identifier")]
    name: String,
    #[serde(rename = "__type")]
    kind: String,
    #[serde(rename = "__cWid")]
    width: u32,
    #[serde(rename = "__cHei")]
    height: u32,
    #[serde(rename = "__gridSize")]
    tile_size: f64,
    int_grid_csv: Cells,
    entity_instances: Vec<Entity>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Entity {
    #[serde(rename = "__identifier")]
    name: String,
    px: [f64; 2],
    width: f64,
    height: f64,
    #[serde(rename = "__pivot")]
    pivot: [f64; 2],
}

type Whole = Node<Vec<u32>>;

impl<Cells> Node<Cells> {
    fn into_levels(self) -> Vec<Self> {
        if self.layer_instances.is_some() || self.external_rel_path.is_some() {
            return vec![self];
        }
        self.worlds.into_iter().chain(self.levels).flat_map(Self::into_levels).collect()
    }

    fn int_grids(&self) -> impl Iterator<Item = &JsonLayer<Cells>> + Clone {
        self.layer_instances.iter().flatten().filter(|layer| layer.kind == "IntGrid")
    }
}

fn parse(text: &str, max_side: u32) -> Result<Whole, Fault> {
    // The sizes are read first, without the cells.
    for level in parse_json::<Node<serde::de::IgnoredAny>>(text, "LDtk file")?.into_levels() {
        for layer in level.int_grids() {
            Grid::within(layer.width.into(), layer.height.into(), max_side)?;
        }
    }
    parse_json(text, "LDtk file")
}

pub(super) async fn open(text: &str, options: &ReadOptions) -> Result<Opened, Fault> {
    let mut project = parse(text, options.max_side)?;
    let definitions = std::mem::take(&mut project.defs.layers);
    let (mut levels, mut notes) = (project.into_levels(), Vec::new());
    let mut choices = Choices { layers: names(&levels, &definitions), ..Choices::default() };

    // A layer is asked for as LAYER, LEVEL or LEVEL/LAYER.
    let asked = options.layer.as_deref();
    let (before, after) = asked.and_then(|it| it.split_once('/')).unzip();
    let level_names = levels.iter().map(|level| level.identifier.as_str());
    let named = before.or(asked).and_then(|name| find_name(level_names, name));
    let asked = if named.is_some() { after } else { asked };
    let count = levels.len();
    let mut level = levels
        .drain(..)
        .nth(named.unwrap_or(0))
        .ok_or_else(|| Fault::new("the project has no level"))?;
    if count > 1 && named.is_none() {
        notes.push(format!("of the {count} levels, only {} was read", excerpt(&level.identifier)));
    }
    if let Some(path) = level.external_rel_path.take()
        && level.layer_instances.is_none()
    {
        let name = excerpt_of_path(&path);
        let bytes = options.linked_file(&path).ok_or_else(|| {
            Fault::new(format!(
                "the level is in {name}, which was not found; open that file instead"
            ))
        })?;
        level = parse(&decode(&bytes), options.max_side).map_err(|it| Fault::new(it.of(&name)))?;
        choices.linked_files.push(path);
    }

    let layer_names = level.int_grids().map(|layer| layer.name.as_str());
    let wanted = asked.and_then(|name| find_name(layer_names, name));
    let walls = level.int_grids().position(|layer| names_walls(&layer.name));
    let Some(main) = level.int_grids().nth(wanted.or(walls).unwrap_or(0)) else {
        return Err(match choices.layers.is_empty() {
            true => Fault::new("the project has no IntGrid layer, which is where LDtk keeps walls"),
            false => ask_for_layer("this level has no IntGrid layer", choices),
        });
    };
    let (size, tile_size) = ([main.width, main.height], [main.tile_size; 2]);
    let grid = Grid::within(main.width.into(), main.height.into(), options.max_side)?;
    if count > 1 && (asked.is_some() || level.int_grids().count() == 1) {
        choices.layer = Some(format!("{}/{}", level.identifier, main.name));
    }
    let (mut layers, mut markers) = (Vec::new(), Vec::new());
    // The file lists them from the top down.
    for layer in level.layer_instances.into_iter().flatten().rev() {
        markers.extend(layer.entity_instances.iter().map(|entity| entity.object(tile_size)));
        if layer.kind == "IntGrid" && [layer.width, layer.height] == size {
            layers.push(layer.into_layer(&definitions));
        } else if layer.kind == "IntGrid" && asked.is_none() {
            notes.push(format!(
                "{} has cells of another size, and was left out",
                excerpt(&layer.name)
            ));
        }
    }
    let (corner, missing) = ([0, 0], Vec::new());
    Level { grid, corner, layers, markers, missing, choices, notes }.open(asked, options).await
}

/// Every name that a layer can be chosen by.
fn names(levels: &[Whole], definitions: &[Definition]) -> Vec<String> {
    let defined = definitions.iter().filter(|it| it.kind == "IntGrid");
    let mut layers: Vec<&str> = defined.filter_map(|it| it.identifier.as_deref()).collect();
    if layers.is_empty() {
        layers = levels.iter().take(1).flat_map(Node::int_grids).map(|it| &*it.name).collect();
    }
    if levels.len() == 1 {
        return layers.into_iter().map(String::from).collect();
    }
    let of_level = |level: &Whole| {
        let own = layers.iter().map(|layer| format!("{}/{layer}", level.identifier));
        let all = (layers.len() > 1).then(|| level.identifier.clone());
        all.into_iter().chain(own).collect::<Vec<_>>()
    };
    levels.iter().flat_map(of_level).take(MOST_NAMES).collect()
}

const MOST_NAMES: usize = 10_000;

impl JsonLayer<Vec<u32>> {
    /// A value that is named as a wall is to LDtk what a solid tile is to Tiled.
    fn into_layer(self, definitions: &[Definition]) -> Layer {
        let own = definitions.iter().filter(|it| it.identifier.as_ref() == Some(&self.name));
        let is_wall = |name: &str| names_walls(name) || name.eq_ignore_ascii_case("solid");
        let values = own.flat_map(|it| &it.int_grid_values);
        let walls = values.filter(|it| it.identifier.as_deref().is_some_and(is_wall));
        let tile_properties = Arc::new(
            walls.map(|it| (it.value, TileProperties { is_wall: true, cost: None })).collect(),
        );
        let (size, data) = ([self.width, self.height], Data::Numbers(self.int_grid_csv));
        let chunks = vec![Chunk { corner: [0, 0], size, data }];
        Layer {
            is_walls: names_walls(&self.name),
            name: self.name,
            chunks,
            tile_properties,
            objects: Vec::new(),
        }
    }
}

impl Entity {
    fn object(&self, tile_size: [f64; 2]) -> Object {
        let size = [self.width, self.height];
        let at = [0, 1].map(|axis| self.px[axis] - self.pivot[axis] * size[axis]);
        Object { names: vec![self.name.clone()], at, size, tile_size, ..Object::default() }
    }
}
