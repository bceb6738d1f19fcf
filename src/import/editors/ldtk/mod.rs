//! The IntGrid layers and the entities of one level of an LDtk project.

mod file;
mod values;

use std::collections::{BTreeMap, BTreeSet};

use self::file::{FileLayer, LayerDefinition, Node, parse};
use self::values::Values;
use super::chunk::{Chunk, Data};
use super::layer::{Finds, Layer, Marker};
use super::level::{Level, ask_for_layer, find_name};
use super::limits::{Budget, Part};
use super::meaning::names_walls;
use super::objects::Projection;
use crate::document::{Choices, Fault, decode, excerpt, excerpt_of_path};
use crate::import::options::ReadOptions;
use crate::import::reader::Opened;
use crate::maze::{Grid, slices};

pub(super) const KEYS: [&str; 3] = ["layerInstances", "jsonVersion", "LDtk"];

/// The list of layers has a name for each in each level, so it is cut off after this many bytes.
const MOST_BYTES_OF_NAMES: usize = 1 << 18;

pub(super) async fn open(text: &str, options: &ReadOptions) -> Result<Opened, Fault> {
    let mut budget = Budget::default();
    let mut project = parse(text, options.max_side, &mut budget)?;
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
        let linked = parse(&decode(&bytes), options.max_side, &mut budget);
        level = linked.map_err(|it| Fault::new(it.of(&name)))?;
        choices.linked_files.push(path);
    }

    let values = definitions.iter().map(|it| (it.identifier.as_str(), Values::of(it))).collect();
    let Some(main) = main_layer(&level, asked, &values) else {
        return Err(match choices.layers.is_empty() {
            true => Fault::new("the project has no IntGrid layer, which is where LDtk keeps walls"),
            false => ask_for_layer("this level has no IntGrid layer", choices),
        });
    };
    if count > 1 && (asked.is_some() || level.int_grids().count() == 1) {
        choices.layer = Some(format!("{}/{}", level.identifier, main.name));
    }
    let size = Some(Grid::within(main.width.into(), main.height.into(), options.max_side)?);
    let projection = Projection::new([main.tile_size; 2], false);
    let is_other_size = |layer: &FileLayer| layer.tile_size != main.tile_size;
    if asked.is_none() && level.int_grids().any(|it| is_other_size(it) && has_walls(it, &values)) {
        let name = excerpt(&main.name);
        notes.push(format!("the layers differ in cell size, so the smallest was used, of {name}"));
    }
    let is_doubtful = level.int_grids().any(|layer| has_nameless_values(layer, &values));
    if is_doubtful {
        let note = "the names of the values are in the project's file, so any ladders or water were \
                    read as walls; open that file instead";
        notes.extend(options.legend.is_empty().then(|| note.into()));
    }
    let (layers, markers) = read_layers(level, &values, projection, &mut budget).await?;
    let level = Level { size, layers, markers, choices, notes, is_doubtful, ..Level::default() };
    level.open(asked, options).await
}

/// The values of each layer, by its name. A level in a file of its own has none.
type ValuesByLayer<'a> = BTreeMap<&'a str, Values>;

fn has_walls(layer: &FileLayer, values: &ValuesByLayer) -> bool {
    let (is_walls, values) = (names_walls(&layer.name), values.get(&*layer.name));
    let is_wall = |value| values.and_then(|it| it.properties.get(value)?.is_wall);
    layer.int_grid_csv.iter().any(|value| *value != 0 && is_wall(value).unwrap_or(is_walls))
}

/// Whether it is a layer of walls with several values, and this file does not define them.
fn has_nameless_values(layer: &FileLayer, values: &ValuesByLayer) -> bool {
    let mut used = layer.int_grid_csv.iter().filter(|&&value| value != 0);
    names_walls(&layer.name)
        && !values.contains_key(&*layer.name)
        && used.next().is_some_and(|first| used.any(|value| value != first))
}

/// The layer whose cells are the maze's. Among those with walls it is the finest, so that none of
/// them falls between two cells.
fn main_layer<'a>(
    level: &'a Node,
    asked: Option<&str>,
    values: &ValuesByLayer,
) -> Option<&'a FileLayer> {
    let layers = || level.int_grids();
    let wanted = asked.and_then(|name| find_name(layers().map(|layer| &*layer.name), name));
    let with_walls = layers().filter(|layer| has_walls(layer, values));
    wanted
        .and_then(|index| layers().nth(index))
        .or_else(|| with_walls.min_by(|one, other| one.tile_size.total_cmp(&other.tile_size)))
        .or_else(|| layers().find(|layer| names_walls(&layer.name)))
        .or_else(|| layers().next())
}

async fn read_layers(
    level: Node,
    values: &ValuesByLayer<'_>,
    projection: Projection,
    budget: &mut Budget,
) -> Result<(Vec<Layer>, Vec<Marker>), Fault> {
    let (mut layers, mut finds, unnamed) = (Vec::new(), Finds::default(), Values::default());
    for file_layer in level.layer_instances.into_iter().flatten().rev() {
        let offset = projection.cells([file_layer.offset_x, file_layer.offset_y]);
        let (name, is_walls) = (file_layer.name.clone(), names_walls(&file_layer.name));
        let mut layer = Layer { name, is_walls, offset, ..Layer::default() };
        for entity in &file_layer.entity_instances {
            finds.place(&entity.object(), &mut layer, projection);
            slices::pause().await;
        }
        if !file_layer.is_int_grid() {
            layers.extend(Some(layer).filter(|it| it.is_walls && !it.shapes.is_empty()));
            continue;
        }
        let side = file_layer.tile_size.max(1.0) / projection.tile[0];
        let is_needed = side == 1.0 || has_walls(&file_layer, values);
        let values = values.get(&*layer.name).unwrap_or(&unnamed);
        let (width, mut used) = (file_layer.width.max(1) as usize, BTreeSet::new());
        for (row, y) in file_layer.int_grid_csv.chunks(width).zip(0..) {
            for (value, x) in row.iter().zip(0..) {
                used.extend(values.exceptions.get_key_value(value));
                if let Some(&meaning) = values.ends.get(value) {
                    budget.spend(Part::Object, 1)?;
                    let middle = |axis: usize, at: u32| offset[axis] + (f64::from(at) + 0.5) * side;
                    finds.markers.push(Marker { meaning, at: [middle(0, x), middle(1, y)] });
                }
            }
            slices::pause().await;
        }
        let size = [file_layer.width, file_layer.height];
        layer.chunks.push(Chunk {
            corner: [0, 0],
            size,
            data: Data::Numbers(file_layer.int_grid_csv),
        });
        layer.exceptions = used.into_iter().map(|(_, name)| name.clone()).collect();
        (layer.tile_side, layer.tile_properties) = (Some(side), values.properties.clone());
        layers.extend(is_needed.then_some(layer));
    }
    let (markers, solid_objects) = finds.finish();
    layers.extend(solid_objects);
    Ok((layers, markers))
}

/// Every name that a layer can be chosen by.
fn names(levels: &[Node], definitions: &[LayerDefinition]) -> Vec<String> {
    let defined = definitions.iter().filter(|it| it.kind == "IntGrid");
    let mut layers: Vec<&str> = defined.map(|it| it.identifier.as_str()).collect();
    if layers.is_empty() {
        layers = levels.iter().take(1).flat_map(Node::int_grids).map(|it| &*it.name).collect();
    }
    if levels.len() == 1 {
        return layers.into_iter().map(String::from).collect();
    }
    let names = levels.iter().flat_map(|level| {
        let own = layers.iter().map(|layer| format!("{}/{layer}", level.identifier));
        (layers.len() > 1).then(|| level.identifier.clone()).into_iter().chain(own)
    });
    let mut bytes = 0;
    let fits = |name: &String| {
        bytes += name.len() + 1;
        bytes <= MOST_BYTES_OF_NAMES
    };
    names.take_while(fits).collect()
}
