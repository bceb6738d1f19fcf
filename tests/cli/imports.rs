//! Legends, layers and pictures.

use super::Folder;

const MAP: &str = r#"<map orientation="orthogonal" width="3" height="2" tilewidth="8" tileheight="8">
<tileset firstgid="1" source="../elsewhere/tiles.tsx"/>
<layer name="Ground" width="3" height="2"><data encoding="csv">1,1,1,1,1,1</data></layer>
<layer name="Things" width="3" height="2"><data encoding="csv">0,2,0,0,0,0</data></layer></map>"#;

const TILESET: &str = r#"<tileset><tile id="1"><properties>
<property name="collides" type="bool" value="true"/></properties></tile></tileset>"#;

#[cfg(unix)]
#[test]
fn a_refusal_ends_in_a_command_that_works_once_it_is_completed() {
    let folder = Folder::with(&[("my maze.txt", "q?z\n-1-\n"), ("level.tmx", MAP)]);
    let command = |typed: &str| {
        let ran = folder.shell(typed);
        assert_eq!(ran.status, Some(2), "{}", ran.err);
        ran.err.lines().last().unwrap().replace("mazewright", "\"$0\"")
    };
    let with_roles = |command: String, roles: &[&str]| {
        folder.shell(&roles.iter().fold(command, |it, role| it.replacen("ROLE", role, 1))).out
    };
    let text = command("\"$0\" convert 'my maze.txt'");
    assert_eq!(with_roles(text, &["floor", "start", "wall", "goal", "floor"]), "S#G\n...\n");
    let layer = command("\"$0\" convert level.tmx --layer Sky").replace("NAME", "Things");
    assert_eq!(with_roles(command(&layer), &["wall"]), "S#.\n..G\n");
}

#[test]
fn a_tileset_is_found_beside_the_map_and_a_level_is_not_written_over() {
    Folder::with(&[("level.tmx", MAP)]).refuse("solve level.tmx", "elsewhere/tiles.tsx");
    let folder = Folder::with(&[("level.tmx", MAP), ("tiles.tsx", TILESET)]);
    assert_eq!(folder.succeed("convert level.tmx").out, "S#.\n..G\n");
    folder.refuse("convert level.tmx -o level.tmx --format maze", "same file");
}

#[test]
fn a_template_and_its_tileset_are_read_and_never_written_over() {
    let rock = r#"<objectgroup><object template="rock.tx" x="8" y="16"/></objectgroup></map>"#;
    let template =
        r#"<template><tileset firstgid="1" source="own.tsx"/><object gid="2"/></template>"#;
    let map = MAP.replace("</map>", rock).replace("0,2,0", "0,0,0");
    let folder = Folder::with(&[("level.tmx", &map), ("rock.tx", template), ("own.tsx", TILESET)]);
    assert_eq!(folder.succeed("convert level.tmx").out, "S..\n.#G\n");
    for linked in ["rock.tx", "own.tsx"] {
        folder.refuse(&format!("convert level.tmx -o {linked} --format text"), linked);
    }
}

#[test]
fn the_rest_of_a_long_legend_does_not_take_the_symbols_that_are_known() {
    let tiles: Vec<String> = (10..30).map(|number| number.to_string()).collect();
    let folder = Folder::with(&[("a.csv", &format!("{0},S\n{0},G\n", tiles.join(",")))]);
    folder.refuse("solve a.csv", "--tile S=start --tile G=goal --tile 10=ROLE");
    folder.refuse("solve a.csv", "--tile other=ROLE");
}

#[test]
fn a_flag_that_is_wrong_or_has_no_effect_is_named() {
    let folder = Folder::with(&[("a.txt", "S#G\n...\n")]);
    folder.refuse("solve a.txt --tile #=lava", "a cost from 1 to 9");
    folder.refuse("solve a.txt --tile wall", "SYMBOL=ROLE");
    folder.refuse("solve a.txt --tile #=wall --tile #=floor", "two roles");
    folder.refuse("convert a.txt --solution --on-picture -o a.png", "read from a picture");
    folder.refuse("convert a.txt --solution --on-picture -o a.svg", "only a PNG");
    assert!(folder.succeed("solve a.txt --cells").err.contains("--cells applies only"));
    assert!(folder.succeed("solve a.txt --layer A").err.contains("--layer applies only"));
}

#[test]
fn a_picture_that_is_no_maze_gets_no_route() {
    let folder = Folder::with(&[("blank.pgm", "P2 3 2 255\n255 255 255 255 255 255\n")]);
    folder.refuse("solve blank.pgm", "blank.pgm: no walls were found");
    folder.succeed("solve blank.pgm --tile other=floor");
}

#[test]
fn a_picture_offers_its_cells_and_takes_its_route() {
    let folder = Folder::empty();
    folder.succeed("generate --size 9x7 --seed 2 -o a.png");
    let by_pixel = folder.succeed("info a.png --json");
    assert!(by_pixel.err.contains("--cells reads it as 9x7"));
    assert_eq!(by_pixel.json()[0]["origin"], serde_json::json!([30, 30]));
    let text = folder.succeed("generate --size 9x7 --seed 2").out;
    assert_eq!(folder.succeed("convert a.png --cells").out, text);
    folder.succeed("convert a.png --cells --solution --on-picture -o b.png");
    assert_ne!(folder.read("a.png"), folder.read("b.png"));
    assert_eq!(folder.succeed("convert b.png --cells").out, text);
}

#[test]
fn ends_that_can_be_read_in_two_ways_come_with_the_flags_for_both() {
    let folder = Folder::with(&[("a.txt", "2 0\n0 1\n0 0 0\n0 0 0\n0 1 0\n")]);
    let said = folder.succeed("solve a.txt").err;
    assert!(said.contains("--start 2,0 --goal 0,1") && said.contains("--start 0,2 --goal 1,0"));
    assert!(!folder.succeed("solve a.txt --start 2,0 --goal 0,1").err.contains("--start"));
}
