//! What the values, layers and entities of LDtk mean.

use serde_json::{Value, json};

use super::{maze_in, moves, open, rows};

/// A layer whose values are the digits of the rows.
fn grid(name: &str, tile_size: u32, text: &str) -> Value {
    let cells: Vec<u32> = text.chars().filter_map(|c| c.to_digit(10)).collect();
    let height = text.split('/').count();
    json!({"__identifier": name, "__type": "IntGrid", "__cWid": cells.len() / height, "__cHei": height, "__gridSize": tile_size, "intGridCsv": cells})
}

fn entities(all: Value) -> Value {
    json!({"__identifier": "Things", "__type": "Entities", "entityInstances": all})
}

fn moved(mut layer: Value, [x, y]: [i32; 2]) -> Value {
    (layer["__pxTotalOffsetX"], layer["__pxTotalOffsetY"]) = (x.into(), y.into());
    layer
}

fn project(layers: &[Value], definitions: &[Value]) -> String {
    json!({"jsonVersion": "1.5.3", "defs": {"layers": definitions}, "levels": [{"layerInstances": layers}]}).to_string()
}

/// A project with the values 1, 2 and 3 in a row, each named as `name` or `name:group`.
fn with_values(layer: &str, names: [&str; 3]) -> String {
    let (mut values, mut groups) = (Vec::new(), Vec::new());
    let unless_empty = |name: &str| (!name.is_empty()).then(|| name.to_owned());
    for (name, value) in names.into_iter().zip(1..) {
        let (name, group) = name.split_once(':').unwrap_or((name, ""));
        values.push(json!({"value": value, "identifier": unless_empty(name), "groupUid": value}));
        groups.push(json!({"uid": value, "identifier": unless_empty(group)}));
    }
    let definition = json!({"identifier": layer, "__type": "IntGrid", "intGridValues": values, "intGridValuesGroups": groups});
    project(&[grid(layer, 8, "01230")], &[definition])
}

#[test]
fn a_name_or_a_group_of_a_value_outranks_its_layer() {
    for (layer, names, same_as) in [
        ("Collisions", ["dirt:walls", "ladder", "stone:walls"], "S#.#G"),
        ("Collisions", ["goo", "deepWater", ""], "S#.#G"),
        ("Collisions", ["walls", "goo", "crate"], "S#.#G"),
        ("Collisions", ["pit", "b:hazards", "fake_wall:walls"], "S#G.."),
        ("Collisions", ["wall", "exit", "start"], ".#GS."),
        ("Terrain", [":Walls", "stone", "Brick_wall2"], "S#.#G"),
    ] {
        assert_eq!(maze_in(with_values(layer, names)), rows(same_as), "{names:?}");
    }
    let opened = open(with_values("Collisions", ["dirt", "ladder", "water"])).unwrap();
    assert_eq!(
        opened.notes[0],
        r#"the walls are all that is on "Collisions" but "ladder", "water""#
    );
}

#[test]
fn values_whose_names_are_in_another_file_get_a_note() {
    let opened =
        open(json!({"layerInstances": [grid("Collisions", 8, "0120")]}).to_string()).unwrap();
    assert!(opened.is_doubtful && opened.notes[0].contains("in the project's file"));
}

#[test]
fn layers_count_with_their_offsets_and_cell_sizes() {
    let walls = grid("Collisions", 8, "0000/0000/1000/0000");
    let player =
        entities(json!([{"__identifier": "Player", "px": [0, 0], "width": 8, "height": 8}]));
    for (layers, same_as) in [
        ([grid("Walls", 16, "01/00"), walls.clone()], "S.##/..##/#..G/...."),
        (
            [moved(grid("Walls", 8, "1000/0000/0000/0000"), [16, 8]), walls.clone()],
            "S.../..#./#.../...G",
        ),
        ([moved(player, [8, 16]), walls.clone()], "..../..../#S../...G"),
        ([grid("Light", 4, "11/11"), walls], "S.../..../#.../...G"),
    ] {
        assert_eq!(maze_in(project(&layers, &[])), rows(same_as), "{same_as}");
    }
}

#[test]
fn an_entity_is_a_wall_by_its_name_tag_or_field() {
    for mut entity in [
        json!({"__identifier": "Wall"}),
        json!({"__identifier": "Gate", "__tags": ["solid"]}),
        json!({"__identifier": "Gate", "fieldInstances": [{"__identifier": "Collides", "__value": true}]}),
    ] {
        (entity["px"], entity["width"], entity["height"]) = (json!([7, 0]), 2.into(), 8.into());
        let maze =
            maze_in(project(&[entities(json!([entity])), grid("Collisions", 8, "000")], &[]));
        assert_eq!((maze.open_cells(), moves(&maze)), (3, None), "{entity}");
    }
}
