//! The levels of Tiled and LDtk.

use std::io::Write;

use base64::Engine;
use prop::sample::Index;
use proptest::prelude::{any, prop, prop_assert, proptest};
use serde_json::{Value, json};

use super::{assert_refused, legend, maze_in, maze_with, one_of, open, open_with, seeded};
use crate::import::options::ReadOptions;
use crate::import::reader::Opened;

/// Tile 2 is a wall, one of them flipped, and tile 3 is mud.
const TILES: [u32; 6] = [1, 2 | 1 << 31, 1, 1, 3, 1];
const SAME_AS: &str = "S#.\n.5G";

const TILESET: &str = r#"<tileset name="t">
  <tile id="1"><objectgroup><object id="1" width="8" height="8"/></objectgroup></tile>
  <tile id="2"><properties><property name="cost" type="int" value="5"/></properties></tile>
</tileset>"#;

fn csv() -> String {
    TILES.map(|tile| tile.to_string()).join(",")
}

fn packed(compression: &str) -> String {
    let (bytes, level) = (TILES.map(u32::to_le_bytes).concat(), flate2::Compression::fast());
    let mut packed = Vec::new();
    match compression {
        "zlib" => flate2::write::ZlibEncoder::new(&mut packed, level).write_all(&bytes).unwrap(),
        "gzip" => flate2::write::GzEncoder::new(&mut packed, level).write_all(&bytes).unwrap(),
        "zstd" => ruzstd::encoding::compress(
            &bytes[..],
            &mut packed,
            ruzstd::encoding::CompressionLevel::Fastest,
        ),
        _ => packed = bytes,
    }
    base64::engine::general_purpose::STANDARD.encode(packed)
}

fn layer(name: &str, data: &str) -> String {
    format!(r#"<layer name="{name}" width="3" height="2">{data}</layer>"#)
}

fn csv_layer(name: &str, tiles: &str) -> String {
    layer(name, &format!("<data encoding=\"csv\">\n{tiles}\n</data>"))
}

fn tmx(contents: &str) -> String {
    let map = r#"<map orientation="orthogonal" width="3" height="2" tilewidth="8" tileheight="8">"#;
    format!("<?xml version=\"1.0\"?>\n{map}\n{contents}\n</map>")
}

fn tmj(layer: Value) -> String {
    let wall = json!({"id": 1, "properties": [{"name": "Solid", "type": "bool", "value": true}]});
    // As versions before 1.2 wrote it.
    let mud = json!({"2": {"cost": 5}});
    let tilesets = json!([{"firstgid": 1, "tiles": [wall], "tileproperties": mud}]);
    json!({"width": 3, "height": 2, "tilewidth": 8, "tileheight": 8, "layers": [layer], "tilesets": tilesets}).to_string()
}

fn ldtk() -> String {
    let grid = |name, cells: [u32; 6]| json!({"__identifier": name, "__type": "IntGrid", "__cWid": 3, "__cHei": 2, "__gridSize": 8, "intGridCsv": cells});
    let player = json!({"__identifier": "Player", "px": [20, 8], "width": 8, "height": 8, "__pivot": [0.5, 1]});
    let entities =
        json!({"__identifier": "Things", "__type": "Entities", "entityInstances": [player]});
    let first = json!([
        entities,
        grid("Collisions", [0, 1, 0, 0, 0, 0]),
        grid("Ground", [1, 1, 1, 2, 1, 1])
    ]);
    let second = json!([grid("Collisions", [0, 0, 0, 0, 2, 0]), grid("Ground", [1; 6])]);
    let levels = [("One", first), ("Two", second)]
        .map(|(name, layers)| json!({"identifier": name, "layerInstances": layers}));
    json!({"jsonVersion": "1.5.3", "levels": levels}).to_string()
}

fn every_encoding() -> Vec<String> {
    let tileset = TILESET.replace("name=", "firstgid=\"1\" name=");
    let in_xml = |data: String| tmx(&format!("{tileset}{}", layer("World", &data)));
    let chunk = format!(
        r#"<data encoding="csv"><chunk x="-3" y="4" width="3" height="2">{}</chunk></data>"#,
        csv()
    );
    let mut files = vec![
        tmx(&format!("{tileset}<group>{}</group>", csv_layer("World", &csv()))),
        in_xml(format!(
            "<data>{}</data>",
            TILES.map(|it| format!("<tile gid=\"{it}\"/>")).concat()
        )),
        in_xml(chunk).replace("<map", "<map infinite=\"1\""),
        tmj(json!({"name": "World", "data": TILES})),
        tmj(
            json!({"layers": [{"chunks": [{"x": 0, "y": 0, "width": 3, "height": 2, "data": TILES}]}]}),
        ),
    ];
    for how in ["", "zlib", "gzip", "zstd"] {
        files.push(in_xml(format!(
            "<data encoding=\"base64\" compression=\"{how}\">\n {}\n</data>",
            packed(how)
        )));
        files.push(tmj(json!({"encoding": "base64", "compression": how, "data": packed(how)})));
    }
    files
}

#[test]
fn every_encoding_gives_the_same_maze() {
    for file in every_encoding() {
        assert_eq!(maze_in(&file), maze_in(SAME_AS), "{file}");
        assert_eq!(maze_in(file.replace("orthogonal", "isometric")), maze_in(SAME_AS));
    }
}

#[test]
fn a_tileset_in_another_file_is_used_or_named() {
    let file = tmx(&format!(
        r#"<tileset firstgid="1" source="art/t.tsx"/>{}"#,
        csv_layer("World", &csv())
    ));
    let beside = ReadOptions::default()
        .with_linked_files(|path| (path == "art/t.tsx").then(|| TILESET.into()));
    assert_eq!(maze_with(&file, beside), maze_in(SAME_AS));
    for naming in ["\"art/t.tsx\" was not found", "\"World\"", "1 (4), 2 (1), 3 (1)"] {
        assert_refused(&file, naming);
    }
    assert_eq!(maze_with(&file, legend("2=wall 3=5 other=floor")), maze_in(SAME_AS));
}

#[test]
fn layers_and_objects_say_where_the_walls_and_ends_are() {
    let (ground, blocks) = (csv_layer("Ground", "1,1,1,1,1,1"), csv_layer("Blocks", "0,7,0,0,0,0"));
    let objects =
        r#"<objectgroup name="collision"><object x="7" y="0" width="9" height="8"/></objectgroup>"#;
    let ends = r#"<objectgroup><object name="Spawn Point" x="20" y="4"><point/></object>
        <object class="exit" gid="1" x="0" y="16" width="8" height="8"/></objectgroup>"#;
    for walls in [
        &blocks.replace("Blocks", "WALLS"),
        &format!("<group name=\"Walls\">{blocks}</group>"),
        objects,
    ] {
        assert_eq!(maze_in(tmx(&format!("{ground}{walls}{ends}"))), maze_in(".#S\nG.."), "{walls}");
    }
    let unsettled = tmx(&format!("{ground}{blocks}"));
    assert_refused(&unsettled, "the layers are \"Ground\", \"Blocks\"");
    assert_eq!(maze_with(&unsettled, legend("7=wall").with_layer("blocks")), maze_in("S#.\n..G"));
    let wrong = open_with(&unsettled, ReadOptions::default().with_layer("Sky")).unwrap_err();
    assert!(wrong.to_string().contains("no layer \"Sky\"; the layers are"));
}

#[test]
fn an_ldtk_level_and_layer_can_be_chosen() {
    assert_eq!(maze_in(ldtk()), maze_in(".#S\n..G"));
    assert!(open(ldtk()).unwrap().notes[0].contains("of the 2 levels, only \"One\""));
    assert_eq!(maze_with(ldtk(), ReadOptions::default().with_layer("Two")), maze_in("S..\n.#G"));
    assert_eq!(
        maze_with(ldtk(), legend("1=floor 2=wall").with_layer("One/Ground")),
        maze_in("..S\n#.G")
    );
}

#[test]
fn what_cannot_be_read_rightly_is_refused_by_name() {
    let file = tmx(&csv_layer("Walls", "0,1,0,0,0,0"));
    for kind in ["staggered", "hexagonal"] {
        assert_refused(file.replace("orthogonal", kind), kind);
    }
    assert_refused(file.replace(",0,0,0,0", ""), "only 2 of its 6 tiles");
    assert_refused(&file[..file.len() - 30], "cut short");
    assert_refused(every_encoding()[0].replace("value=\"5\"", "value=\"50\""), "1 to 9");
    assert_refused(tmx(&"<group>".repeat(100_000)), "64 deep");
}

#[test]
fn a_size_over_the_limit_is_refused_before_any_tile_is_read() {
    let mut files = every_encoding();
    files.push(ldtk());
    for file in files {
        let huge = file
            .replace("width=\"3\"", "width=\"3000000000\"")
            .replace("Wid\":3", "Wid\":3000000000");
        assert_refused(huge.replace("\"width\":3", "\"width\":3000000000"), "4096");
    }
    let many = tmx(&csv_layer("Walls", "0").repeat(17))
        .replace("=\"3\"", "=\"4096\"")
        .replace("=\"2\"", "=\"4096\"");
    assert_refused(many, "tiles in all");
}

#[test]
fn too_many_parts_of_any_kind_are_refused_by_their_limit() {
    let many = |part: &str, count: usize| format!("[{}]", vec![part; count].join(","));
    let in_json = |key: &str, value: String| format!(r#"{{"tilewidth":8,"{key}":{value}}}"#);
    let in_layer = |key, value| in_json("layers", format!("[{}]", in_json(key, value)));
    let in_ldtk = |key, value| in_json(key, value).replace("tilewidth", "jsonVersion");
    let (layers, objects, details) = ("50000 layers", "500000 objects", "1000000 properties");
    let corners = format!(r#"<object><polygon points="{}"/></object>"#, "0,0 ".repeat(1_000_001));
    for (file, limit) in [
        (in_json("layers", many("{}", 50_001)), layers),
        (in_layer("layers", many("[]", 50_001)), layers),
        (in_layer("objects", many("{}", 500_001)), objects),
        (in_layer("chunks", many("{}", 500_001)), objects),
        (in_json("tiles", many("{}", 500_001)), objects),
        (in_layer("properties", format!("[{}]", many("0", 1_000_001))), details),
        (in_ldtk("levels", many("{}", 50_001)), layers),
        (in_ldtk("layerInstances", many("{}", 50_001)), layers),
        (in_ldtk("entityInstances", many("{}", 500_001)), objects),
        (tmx(&"<group/>".repeat(50_001)), layers),
        (tmx(&"<object/>".repeat(500_001)), objects),
        (tmx(&corners), details),
        (tmx(&r#"<tileset source="a.tsx"/>"#.repeat(1025)), "1024 tilesets and templates"),
    ] {
        assert_refused(file, &format!("over the limit of {limit}"));
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn an_altered_level_gives_a_sound_maze_or_a_short_message(
        mut file in one_of(every_encoding().into_iter().chain([ldtk()]).map(Vec::from)),
        edits in prop::collection::vec((any::<Index>(), 0..3usize, one_of(SCRAPS.into_iter())), 1..3),
        is_preview: bool,
    ) {
        for (at, length, scrap) in edits {
            let at = at.index(file.len());
            file.splice(at..file.len().min(at + length), scrap.bytes());
        }
        match open_with(&file, ReadOptions { is_preview, ..ReadOptions::within(40) }) {
            Ok(Opened { document, .. }) => {
let maze = document.maze().unwrap();
                prop_assert!(maze.width().max(maze.height()) <= 40 && maze.cost(maze.start()).is_some());
            }
            Err(error) => prop_assert!(error.to_string().len() < 1000),
        }
    }
}

const SCRAPS: [&str; 10] = ["", "0", "-", "9", "2147483647", "1e99", "\"", "A", ",", "é"];
