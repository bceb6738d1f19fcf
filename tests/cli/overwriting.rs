//! `-o` that names a file which the command reads.

use std::fs;

use serde_json::Value;

use super::Folder;

const SHEET: &str = "0,1\n0,0\n";

#[test]
fn the_input_is_not_lost_under_any_name() {
    let folder = Folder::with(&[("in.csv", SHEET)]);
    fs::create_dir(folder.path("sub")).unwrap();
    fs::hard_link(folder.path("in.csv"), folder.path("hard.csv")).unwrap();
    for output in ["in.csv", "./in.csv", "sub/../in.csv", "hard.csv", "in.csv --format png"] {
        folder.refuse(&format!("convert in.csv -o {output}"), "same file as an input (in.csv)");
    }
    #[cfg(unix)]
    for script in [
        "ln -s in.csv soft.csv && \"$0\" convert in.csv -o soft.csv",
        "\"$0\" convert soft.csv -o in.csv",
        "\"$0\" convert - -o in.csv < in.csv",
        "\"$0\" convert /dev/stdin -o in.csv < in.csv",
        "\"$0\" convert in.csv --format text -o /dev/stdout >> in.csv",
        "ln in.csv hard.pdf && \"$0\" handout - -o hard.pdf < in.csv",
    ] {
        let ran = folder.shell(script);
        assert!(ran.status == Some(2) && ran.err.contains("same file"), "{script}: {}", ran.err);
    }
    assert_eq!(folder.read("in.csv"), SHEET.as_bytes());
}

#[test]
fn a_picture_or_mask_is_never_written_over() {
    let folder = Folder::empty();
    folder.succeed("generate --generator caves --seed 1 -o cat.png");
    let cat = folder.read("cat.png");
    fs::write(folder.path("cat"), &cat).unwrap();
    folder.refuse("generate --mask cat.png -o ./cat.png", "same file");
    folder.refuse("worksheet --count 1 --mask cat -o cat", "same file");
    folder.refuse("handout --size 6x6 --mask cat -o cat", "same file");
    folder.refuse("convert cat.png -o cat.png", "same file");
    folder.refuse("convert cat.png --format maze -o cat.png", "same file");
    assert!(folder.read("cat.png") == cat && folder.read("cat") == cat);

    // An outline is no file, so the output may take its name.
    folder.succeed("generate --mask heart --format svg -o heart");
}

#[test]
fn a_tileset_is_never_written_over() {
    let tileset = r#"{"type": "tileset", "tiles": [{"id": 0, "properties":
        [{"name": "solid", "type": "bool", "value": true}]}]}"#;
    let level = r#"{"type": "map", "orientation": "orthogonal", "width": 3, "height": 1,
        "tilewidth": 8, "tileheight": 8, "tilesets": [{"firstgid": 1, "source": "art/tiles"}],
        "layers": [{"type": "tilelayer", "name": "a", "width": 3, "height": 1, "data": [0, 0, 1]}]}"#;
    let folder = Folder::with(&[("level.tmj", level), ("tiles", tileset)]);
    folder.refuse("convert level.tmj --format json -o tiles", "same file");
    folder.refuse("convert level.tmj --format maze -o tiles", "same file");
    folder.refuse("handout level.tmj -o tiles", "same file");
    assert_eq!(folder.read("tiles"), tileset.as_bytes());
}

#[test]
fn only_a_maze_file_is_rewritten_and_only_as_one() {
    let program = "# my solver\nmaze = [[0,1,0],\n        [0,0,0]]\nprint(maze)\n";
    let folder = Folder::with(&[("a.py", program), ("typed.maze", "Week three\nS.#\n..G\n")]);
    for name in ["a.maze", "a.link", "a.txt", "a.map"] {
        folder.succeed(&format!("generate --size 4x4 --seed 1 -o {name}"));
    }
    for (name, format) in [
        ("a.py", "text"),
        ("a.py", "maze"),
        ("typed.maze", "maze"),
        ("a.link", "link"),
        ("a.txt", "text"),
        ("a.map", "map"),
        ("a.maze", "link"),
    ] {
        let before = folder.read(name);
        folder.refuse(&format!("convert {name} --format {format} -o {name}"), "same file");
        assert_eq!(folder.read(name), before);
    }
    #[cfg(unix)]
    assert_eq!(
        folder.shell("\"$0\" convert a.maze --format maze -o /dev/stdout >> a.maze").status,
        Some(2)
    );
    folder.succeed("convert a.maze --goal 3,3 --goal 1,1 -o a.maze");
    assert_eq!(folder.succeed("info a.maze --json").json()[0]["goals"][1], Value::from([1, 1]));
}

#[test]
#[cfg(unix)]
fn an_open_descriptor_is_added_to() {
    for script in [
        "write /dev/stdout >> log",
        "write /dev/stderr 2>> log",
        "write /dev/fd/1 >> log",
        "write /dev/fd/5 5>> log",
        "ln -s /dev/stdout out && write out >> log",
    ] {
        let folder = Folder::with(&[("m", "S#G"), ("log", "old\n")]);
        folder.shell(&format!("write() {{ \"$0\" convert m --format text -o $1; }}; {script}"));
        assert_eq!(folder.read("log"), b"old\nS#G\n", "{script}");
    }
    let script =
        "{ echo a; \"$0\" convert m --format text -o /dev/stdout; echo b; } > log; cat log";
    assert_eq!(Folder::with(&[("m", "S#G")]).shell(script).out, "a\nS#G\nb\n");

    let folder = Folder::with(&[("log", "old\n")]);
    folder.shell("\"$0\" starter python -o /dev/stdout >> log");
    assert!(
        folder.read("log") == format!("old\n{}", folder.succeed("starter python").out).as_bytes()
    );
}
