//! An LDtk project, or one level in a file of its own, as its JSON gives it.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;

use crate::document::Fault;
use crate::import::editors::json::{Holds, count_parts, parse_json};
use crate::import::editors::limits::{Budget, Part};
use crate::import::editors::meaning::{Meaning, Properties, names_walls};
use crate::import::editors::objects::Object;
use crate::import::editors::shape::Point;
use crate::maze::Grid;

/// Every key that holds something which is kept must be here, so that it is counted.
fn holds(key: &str) -> Holds {
    match key {
        "defs" => Holds::Entry(Part::Layer),
        "worlds" | "levels" | "layers" | "layerInstances" => Holds::List(Part::Layer),
        "entityInstances" | "intGridValues" | "intGridValuesGroups" => Holds::List(Part::Object),
        "fieldInstances" | "__tags" => Holds::List(Part::Detail),
        "__value" => Holds::Anything,
        _ => Holds::Nothing,
    }
}

/// A project, a world in it, or a level. `Cells` is what a layer's values are read as.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", bound = "Cells: Default + Deserialize<'de>")]
pub(super) struct Node<Cells = Vec<u32>> {
    pub identifier: String,
    pub defs: Definitions,
    worlds: Vec<Node<Cells>>,
    levels: Vec<Node<Cells>>,
    /// From the top down.
    pub layer_instances: Option<Vec<FileLayer<Cells>>>,
    pub external_rel_path: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Definitions {
    pub layers: Vec<LayerDefinition>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct LayerDefinition {
    pub identifier: String,
    #[serde(rename = "__type")]
    pub kind: String,
    pub int_grid_values: Vec<ValueDefinition>,
    pub int_grid_values_groups: Vec<GroupDefinition>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct ValueDefinition {
    pub identifier: Option<String>,
    pub value: u32,
    pub group_uid: Option<i64>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct GroupDefinition {
    pub identifier: Option<String>,
    pub uid: i64,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", bound = "Cells: Default + Deserialize<'de>")]
pub(super) struct FileLayer<Cells = Vec<u32>> {
    #[serde(rename = "__identifier")]
    pub name: String,
    #[serde(rename = "__type")]
    kind: String,
    #[serde(rename = "__cWid")]
    pub width: u32,
    #[serde(rename = "__cHei")]
    pub height: u32,
    #[serde(rename = "__gridSize")]
    pub tile_size: f64,
    #[serde(rename = "__pxTotalOffsetX")]
    pub offset_x: f64,
    #[serde(rename = "__pxTotalOffsetY")]
    pub offset_y: f64,
    pub int_grid_csv: Cells,
    pub entity_instances: Vec<Entity>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Entity {
    #[serde(rename = "__identifier")]
    name: String,
    #[serde(rename = "__tags")]
    tags: Vec<String>,
    px: Point,
    width: f64,
    height: f64,
    #[serde(rename = "__pivot")]
    pivot: Point,
    field_instances: Vec<Field>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Field {
    #[serde(rename = "__identifier")]
    name: String,
    #[serde(rename = "__value")]
    value: Value,
}

pub(super) fn parse(text: &str, max_side: u32, budget: &mut Budget) -> Result<Node, Fault> {
    const WHAT: &str = "LDtk file";
    count_parts(text, holds, budget)?;
    // The sizes are read first, without the cells.
    for level in parse_json::<Node<IgnoredAny>>(text, WHAT)?.into_levels() {
        for layer in level.int_grids() {
            Grid::within(layer.width.into(), layer.height.into(), max_side)?;
        }
    }
    parse_json(text, WHAT)
}

impl<Cells> Node<Cells> {
    pub fn into_levels(self) -> Vec<Self> {
        if self.layer_instances.is_some() || self.external_rel_path.is_some() {
            return vec![self];
        }
        self.worlds.into_iter().chain(self.levels).flat_map(Self::into_levels).collect()
    }

    pub fn int_grids(&self) -> impl Iterator<Item = &FileLayer<Cells>> + Clone {
        self.layer_instances.iter().flatten().filter(|layer| layer.is_int_grid())
    }
}

impl<Cells> FileLayer<Cells> {
    pub fn is_int_grid(&self) -> bool {
        self.kind == "IntGrid"
    }
}

impl Entity {
    pub fn object(&self) -> Object {
        let size = [self.width, self.height];
        let at = [0, 1].map(|axis| self.px[axis] - self.pivot[axis] * size[axis]);
        let mut properties = Properties::default();
        self.field_instances
            .iter()
            .for_each(|field| properties.add_json(&field.name, &field.value));
        let class = self.tags.iter().any(|tag| names_walls(tag)).then_some(Meaning::Wall);
        Object { name: Meaning::of(&self.name), class, properties, at, size, ..Object::default() }
    }
}
