//! Where Tiled shows things: objects, templates, offsets and infinite maps.

use serde_json::json;

use super::{assert_refused, legend, maze_in, maze_with, moves, open, open_with, rows};
use crate::import::options::ReadOptions;
use crate::maze::{Cell, Maze};

/// Tile 1 is solid, tile 2 is a player with a collision shape, and tile 3 has the class of a wall.
const TILESET: &str = r#"<tileset firstgid="1" tilewidth="10" tileheight="10">
  <tile id="0"><properties><property name="solid" value="true"/></properties></tile>
  <tile id="1" type="Player"><objectgroup><object width="4" height="4"/></objectgroup></tile>
  <tile id="2" class="Wall"/>
</tileset>"#;

const SOLID: &str = r#"<properties><property name="solid" value="true"/></properties>"#;
const NOT_SOLID: &str = r#"<properties><property name="solid" value="false"/></properties>"#;

/// The place and size of cell 1,1.
const BOX: &str = r#"x="10" y="10" width="10" height="10""#;
const ONE_WALL: &str = "S.../.#../...G";
const NO_WALL: &str = "S.../..../...G";

/// `#` is a solid tile, `.` is ground and a space is no tile.
fn tiles(text: &str) -> String {
    let number = |c| [(' ', "0"), ('#', "1"), ('.', "9")].into_iter().find(|it| it.0 == c);
    text.chars().filter_map(number).map(|it| it.1).collect::<Vec<_>>().join(",")
}

fn layer(attributes: &str, text: &str) -> String {
    let data = format!(r#"<data encoding="csv">{}</data>"#, tiles(text));
    format!(r#"<layer width="4" height="3" {attributes}>{data}</layer>"#)
}

/// A map of 4 by 3 with no ground.
fn bare_map(contents: &str) -> String {
    format!(r#"<map width="4" height="3" tilewidth="10" tileheight="10">{TILESET}{contents}</map>"#)
}

fn map(contents: &str) -> String {
    bare_map(&(layer("", "..../..../....") + contents))
}

fn with_objects(objects: &str) -> String {
    map(&format!("<objectgroup>{objects}</objectgroup>"))
}

fn beside(files: &[(&'static str, String)]) -> ReadOptions {
    let files = files.to_vec();
    ReadOptions::default().with_linked_files(move |path| {
        files.iter().find(|(name, _)| *name == path).map(|(_, text)| text.clone().into())
    })
}

#[test]
fn an_object_is_a_wall_by_its_own_name_class_property_or_tile() {
    for (object, same_as) in [
        (format!(r#"<object name="Wall 2" {BOX}/>"#), ONE_WALL),
        (format!(r#"<object name="shed" type="collision" {BOX}/>"#), ONE_WALL),
        (format!("<object {BOX}>{SOLID}</object>"), ONE_WALL),
        (r#"<object gid="1" x="10" y="20"/>"#.into(), ONE_WALL),
        (r#"<object gid="3" x="10" y="20"/>"#.into(), ONE_WALL),
        (r#"<object gid="3" type="poster" x="10" y="20"/>"#.into(), NO_WALL),
        (format!(r#"<object gid="1" x="10" y="20">{NOT_SOLID}</object>"#), NO_WALL),
        (format!(r#"<object name="wallet" {BOX}/>"#), NO_WALL),
        (r#"<object gid="2" x="10" y="20"/>"#.into(), "..../.S../...G"),
    ] {
        assert_eq!(maze_in(with_objects(&object)), rows(same_as), "{object}");
    }
}

#[test]
fn a_group_passes_on_its_walls_and_its_offset() {
    let objects = format!("<objectgroup><object {BOX}/></objectgroup>");
    let moved = r#"<objectgroup offsety="10"><object width="10" height="10"/></objectgroup>"#;
    for (contents, same_as) in [
        (format!("<group><group>{objects}</group>{SOLID}</group>"), ONE_WALL),
        (format!(r#"<group class="Walls">{objects}</group>"#), ONE_WALL),
        (format!(r#"<group name="walls" offsetx="10">{moved}</group>"#), ONE_WALL),
        (format!("<objectgroup/><group>{SOLID}</group>{objects}"), NO_WALL),
        (
            format!(
                r#"<group offsetx="9">{}</group>"#,
                layer(r#"offsety="-12""#, "    /    /#   ")
            ),
            ONE_WALL,
        ),
    ] {
        assert_eq!(maze_in(map(&contents)), rows(same_as), "{contents}");
    }
}

#[test]
fn an_offset_that_all_tiles_share_loses_none_of_them() {
    let start = r#"<objectgroup><object name="start" x="45" y="15"/></objectgroup>"#;
    let opened = open(bare_map(&(layer(r#"offsetx="20""#, "####/#..#/####") + start))).unwrap();
    assert_eq!(**opened.document.maze().unwrap(), rows("####/#GS#/####"));
    assert_eq!(opened.notes[0], "cell 0,0 is the map's tile 2,0");
}

#[test]
fn a_tile_stands_by_its_alignment_offset_and_rotation() {
    let aligned = |file: String, how| {
        file.replace("firstgid", &format!(r#"objectalignment="{how}" firstgid"#))
    };
    let offset =
        |file: String| file.replace("</tileset>", r#"<tileoffset x="10" y="-10"/></tileset>"#);
    let tile = |x, y| with_objects(&format!(r#"<object gid="1" x="{x}" y="{y}"/>"#));
    let overhanging = map(&layer("", "    / #  /    ")).replace(
        r#""1" tilewidth="10" tileheight="10">"#,
        r#""1" tilewidth="20" tileheight="20"><tileoffset x="-10"/>"#,
    );
    for file in [
        aligned(tile(10, 10), "topleft"),
        aligned(tile(15, 15), "center"),
        aligned(tile(20, 15), "right"),
        offset(tile(0, 30)),
        offset(map(&layer("", "    /    /#   "))),
        overhanging,
        with_objects(r#"<object gid="1" x="20" y="10" rotation="180"/>"#),
    ] {
        assert_eq!(maze_in(&file), rows(ONE_WALL), "{file}");
    }
}

#[test]
fn an_isometric_map_has_upright_tiles_and_raised_storeys() {
    for contents in [
        r#"<objectgroup><object gid="1" x="20" y="20" width="20" height="40"/></objectgroup>"#
            .into(),
        format!(r#"<objectgroup name="walls"><object {BOX}/></objectgroup>"#),
        layer(r#"offsety="-10""#, "    / #  /    "),
        layer(r#"offsetx="10" offsety="5""#, "    /#   /    "),
    ] {
        let file = map(&contents).replacen(
            r#"tilewidth="10""#,
            r#"tilewidth="20" orientation="isometric""#,
            1,
        );
        assert_eq!(maze_in(file), rows(ONE_WALL), "{contents}");
    }
}

#[test]
fn a_thin_shape_blocks_the_moves_that_it_crosses() {
    let fenced =
        |object: &str| maze_in(with_objects(&format!(r#"<object name="wall" {object}</object>"#)));
    for object in [
        r#"x="18" width="4" height="30">"#,
        r#"x="20" height="30">"#,
        r#"x="21" width="30" height="2" rotation="90">"#,
        r#"x="17" y="-5" width="6" height="40"><capsule/>"#,
        r#"y="10"><polyline points="0,0 40,0"/>"#,
        r#"x="15"><polyline points="0,0 0,30"/>"#,
        r#"x="30"><polyline points="0,0 -30,30"/>"#,
    ] {
        let maze = fenced(object);
        assert_eq!((maze.open_cells(), moves(&maze)), (12, None), "{object}");
    }
    let short = fenced(r#"x="20"><polyline points="0,0 0,20 -10,20"/>"#);
    assert!(short.has_wall(Cell::new(1, 1), Cell::new(2, 1)));
    assert_eq!((short.thin_walls(), moves(&short)), (3, Some(5)));

    let line = map(r#"<objectgroup name="Fence"><object x="20" height="30"/></objectgroup>"#);
    assert_eq!(moves(&maze_with(line, legend("1=wall").with_layer("Fence"))), None);
}

#[test]
fn a_template_is_inherited_with_its_own_tileset_unless_it_is_overridden() {
    let tileset = json!({"firstgid": 7, "source": "../art/own.tsx"});
    let files = beside(&[
        (
            "t/rock.tj",
            json!({"tileset": tileset, "object": {"gid": 7, "width": 10, "height": 10}})
                .to_string(),
        ),
        (
            "t/wall.tx",
            r#"<template><object name="wall" width="10" height="10"/></template>"#.into(),
        ),
        ("art/own.tsx", TILESET.replace("firstgid", r#"objectalignment="topleft" firstgid"#)),
    ]);
    for (object, same_as) in [
        (r#"template="t/rock.tj">"#.into(), ONE_WALL),
        (r#"template="t/rock.tj" width="20" height="10">"#.into(), "S.../.##./...G"),
        (r#"template="t/rock.tj" gid="1">"#.into(), "S#../..../...G"),
        (format!(r#"template="t/rock.tj">{NOT_SOLID}"#), NO_WALL),
        (r#"template="t/wall.tx">"#.into(), ONE_WALL),
        (r#"template="t/wall.tx" rotation="90">"#.into(), "S.../#.../...G"),
        (r#"template="t/wall.tx" name="exit">"#.into(), "S.../.G../...."),
    ] {
        let file = with_objects(&format!(r#"<object x="10" y="10" {object}</object>"#));
        assert_eq!(maze_with(file, files.clone()), rows(same_as), "{object}");
    }
    let twice = with_objects(&r#"<object template="t/rock.tj" x="10"/>"#.repeat(2));
    assert_eq!(
        open_with(&twice, files).unwrap().choices.linked_files,
        ["t/rock.tj", "art/own.tsx"]
    );

    let without = open(&twice).unwrap();
    assert!(without.is_doubtful && without.notes[0].contains("\"t/rock.tj\", which was not found"));
    assert_refused(
        twice.replace("<objectgroup><object t", "<objectgroup name=\"walls\"><object t"),
        "walls are made from it",
    );
}

#[test]
fn json_says_the_same_as_xml() {
    let in_class = json!([{"name": "body", "type": "class", "value": {"solid": true}}]);
    let tileset = json!({"firstgid": 1, "objectalignment": "top", "tileoffset": {"x": 10, "y": 0}, "tiles": [{"id": 0, "type": "wall"}]});
    let square = [[0, 0], [10, 0], [10, 10], [0, 10]].map(|[x, y]| json!({"x": x, "y": y}));
    for layer in [
        json!({"objects": [{"gid": 1, "x": 5, "y": 10}]}),
        json!({"objects": [{"template": "wall.tx", "x": 10, "y": 10}]}),
        json!({"objects": [{"x": 10, "y": 10, "polygon": square, "properties": in_class}]}),
        json!({"class": "walls", "offsetx": 10, "layers": [{"offsety": 10, "objects": [{"width": 10, "height": 10, "ellipse": true}]}]}),
        json!({"data": [0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0]}),
    ] {
        let file = json!({"width": 4, "height": 3, "tilewidth": 10, "tileheight": 10, "tilesets": [tileset], "layers": [layer]});
        let template = r#"<template><object type="wall" width="10" height="10"/></template>"#;
        let maze = maze_with(file.to_string(), beside(&[("wall.tx", template.into())]));
        assert_eq!(maze, rows(ONE_WALL), "{layer}");
    }
}

#[test]
fn a_legend_for_the_only_layer_of_tiles_keeps_the_walls_that_are_objects() {
    let file = with_objects(&format!(r#"<object name="wall" {BOX}/>"#));
    assert_eq!(maze_with(file, legend("9=floor")), rows(ONE_WALL));
}

/// Draws the rows at 3,2 of one chunk of 16 by 16, which begins at -16,0.
fn infinite(text: &str, objects: &str) -> String {
    let lines = ["", ""].into_iter().chain(text.split('/')).chain([""; 16]).take(16);
    let padded: String = lines.map(|line| format!("   {line:13}")).collect();
    let chunk =
        format!(r#"<chunk x="-16" y="0" width="16" height="16">{}</chunk>"#, tiles(&padded));
    let layers = format!(
        r#"<layer><data encoding="csv">{chunk}</data></layer><objectgroup>{objects}</objectgroup>"#
    );
    bare_map(&layers).replace("<map", r#"<map infinite="1""#)
}

#[test]
fn the_padding_of_an_infinite_map_is_no_floor() {
    let opened = |text, objects| -> Maze { maze_in(infinite(text, objects)) };
    for (text, same_as) in [
        (".#./...", "S#./..G"),
        ("  ../..../.  .", "##S./..../G##."),
        ("# ###/#   #/### #", "#S###/#...#/###G#"),
        ("###/# ###/#   #/#####", "#####/#S###/#..G#/#####"),
        ("# #/# #/# ###/#    /#####", "#S###/#.###/#.###/#...G/#####"),
    ] {
        let open_cells =
            |maze: Maze| maze.grid().ids().map(|id| maze.is_open(id)).collect::<Vec<_>>();
        assert_eq!(open_cells(opened(text, "")), open_cells(rows(same_as)), "{text}");
    }
    assert_eq!(open(infinite(".#./...", "")).unwrap().notes[0], "cell 0,0 is the map's tile -13,2");
    let in_the_air = r#"<object name="player" x="-125" y="15"/>"#;
    assert_eq!(opened("  #/###", in_the_air), rows("S../.G#/###"));
    assert_refused(infinite("  ##/  ##/####/####", ""), "no open cell");
}
