//! Legends, the dialects of courses, and what stands round a grid.

use super::{assert_refused, legend, maze_in, maze_with, open, open_with, rows};
use crate::document::Role;
use crate::export::Format;
use crate::import::options::ReadOptions;
use crate::maze::Maze;

#[test]
fn a_dialect_opens_with_a_note_of_what_was_assumed() {
    for (text, same_as, note) in [
        ("%%%%%/%P%.%/%o G%/%%%%%", "#####/#S#G#/#...#/#####", "P as start"),
        ("%%%%/%S.%/%.G%/%%%%", "####/#S.#/#.G#/####", "% as wall"),
        ("-@-/-@-/---", "S#./.#./..G", "@ as wall, - as floor"),
        ("# s #/# - -/# g #", "#S#/#../#G#", "- as floor"),
        ("***/*SG/* *", "###/#SG/#.#", "* as wall"),
        ("+++/+SG/+ +", "###/#SG/#.#", "+ as wall"),
        ("#SF#/#..#/####", "#SG#/#..#/####", "F as goal"),
        (" ___/| | |/|___|", "+-+-+/| | |/+ + +/|   |/+-+-+", "thin walls"),
        (" __    __/|  |__   |/|__ __   |", "+-+ +-+/| |S  |/+ +-+ +/|    G|/+-+-+-+", "every 3"),
    ] {
        for text in [text.to_owned(), text.to_lowercase(), format!("Week 3/{text}/")] {
            let opened = open(text.replace('/', "\r\n")).unwrap();
            assert_eq!(**opened.document.maze().unwrap(), rows(same_as), "{text}");
            assert!(opened.notes.concat().contains(note), "{:?}", opened.notes);
        }
    }
}

#[test]
fn a_legend_replaces_the_guesses_for_what_it_names() {
    for (text, pairs, same_as) in [
        ("1,3,1/2,4,2", "1=wall 2=floor 3=start 4=goal", "#S#/.G."),
        ("-1 48 -1/-1 7 -1", "-1=floor 7=5 other=wall", "S#./.5G"),
        ("12 48/48 7", "48=wall other=floor", "S#/#G"),
        ("猫木魚/、、、", "猫=start 魚=goal 木=wall other=floor", "S#G/..."),
        ("WWWW/WppW/WP.W", "W=wall P=start p=goal", "####/#GG#/#S.#"),
        ("WWWW/WP.W", "w=wall p=start", "####/#SG#"),
        ("wall;path/path;path", "wall=wall path=floor", "#S/.G"),
        ("0 1 2/0 3 1", "2=start 3=goal", ".#S/.G#"),
        ("2 3/0 0/1 2/5 1 5/5 5 5", "1=wall 5=floor", "S#./..G"),
        ("011/190", "0=wall", "#S./G9#"),
        ("011/110", "1=floor", "#S./G.#"),
        ("#.#/. .", "#=floor space=wall .=2", "S2./2#G"),
        ("⬛️⬜️/⬜️⬜️", "⬛=wall ⬜️=floor", "#S/.G"),
        ("type octile/height 1/width 3/map/.TS", "T=4 S=goal", "S4G"),
        ("+-+-+/|B A|/+-+-+", "A=start B=goal", "+-+-+/|G S|/+-+-+"),
    ] {
        let written = |maze: Maze| String::from_utf8(maze.to_bytes(Format::Text).unwrap()).unwrap();
        let maze = maze_with(text.replace('/', "\n"), legend(pairs));
        assert_eq!(written(maze), written(rows(same_as)), "{text}");
    }
    let unused = open_with("S#G", legend("Q=wall")).unwrap();
    assert_eq!(unused.notes, ["the legend names 'Q', which the map lacks"]);
    assert!(open_with("S#G", ReadOptions::default().with_tile("#", Role::Cost(10))).is_err());
}

#[test]
fn other_symbols_are_refused_with_their_counts() {
    for (text, naming) in [
        ("q?z\n???", "'?' (4), 'q' (1), 'z' (1)"),
        ("SFFF\nFHFH\nFFFH\nHFFG", "'F' (10), 'H' (4)"),
        ("#*#\n#S#", "'*' (1)"),
        ("0,1,2\n0,0,3\n1,1,1", "1 (4), 0 (3), 2 (1), 3 (1)"),
        ("#****\n----*\n$****", "'*' (9), '-' (4), '#' (1), '$' (1)"),
        ("WWWWW\nWA.BW\nW.2EW", "'W' (9), 'A' (1), 'B' (1), 2 (1), 'E' (1)"),
        ("#####\n#@$.#\n#   #", "occur: '@' (1), '$' (1), '.' (1)"),
        ("S..\n###\n?.G", "occur: '?' (1)"),
        ("!$&()<>\n?^~:/=_", "'=' (1), '_' (1)"),
        ("48 48 7\n48 7 7\n7 7 7", "7 (6), 48 (3)"),
    ] {
        assert_refused(text, naming);
    }
}

#[test]
fn header_rows_and_columns_are_skipped() {
    for text in [
        ",A,B,C/1,S,#,/2,,#,/3,,,G",
        "  a b c/3 . # ./2 . # ./1 . . ./  a b c",
        "  123/A .#./B .#./C ...",
        "A;B;C/0;1;0/0;1;0/0;0;0",
        ",0,1,2/0,0,1,0/1,0,1,0/2,0,0,0",
        "   0  1  2/0  0  1  0/1  0  1  0/2  0  0  0",
        "0,1,2/0,1,0/0,1,0/0,0,0",
        "1,2,3/S,1,/,1,/,,G",
        "\"\",\"V1\",\"V2\",\"V3\"/\"1\",0,1,0/\"2\",0,1,0/\"3\",0,0,0",
    ] {
        let opened = open(text.replace('/', "\n")).unwrap();
        assert_eq!(**opened.document.maze().unwrap(), rows("S#./.#./..G"), "{text}");
        assert!(opened.notes[0].contains("skipped"), "{text}");
    }
}

#[test]
fn ends_in_numbers_are_used_only_if_they_can_be_read_in_one_way() {
    let grid = "[[0, 1, 0, 0], [0, 0, 0, 0], [0, 0, 0, 1]]";
    for text in [
        format!(r#"{{"start": [3, 0], "maze": {grid}, "end": [0, 2]}}"#),
        format!("{{\n\"goals\": [\n[2, 0]\n],\n\"start\": [\n0,\n3\n],\n\"maze\": {grid}\n}}"),
        format!("maze = {grid}\nstart = (0, 3)\ngoal = (2, 0)"),
 format!("maze = {grid}\nself.start = (3.0, 0.0)\nself.goal = (0.0, 2.0)"),
        "Start: row 0, column 3\n0100\n0000\n0001\nExit: x=0 y=2".into(),
        r#"{"grid": [".#..", "....", "...#"], "start": {"y": 0, "x": 3}, "goal": {"y": 2, "x": 0}}"#.into(),
    ] {
        assert_eq!(maze_in(&text), rows(".#.S/..../G..#"), "{text}");
    }
    for text in [
        format!("start = (2, 0)\nend = (0, 2)\n{grid}"),
        "2 0\n0 2\n0 1 0 0\n0 0 0 0\n0 0 0 1".into(),
    ] {
        let opened = open(&text).unwrap();
        assert_eq!(**opened.document.maze().unwrap(), rows("S#G./..../...#"));
        assert_eq!(opened.possible_ends, Some([[2, 0], [0, 2]]));
    }
}

#[test]
fn the_maze_is_found_among_other_arrays_and_numbers() {
    for text in [
        "moves = [[0, 1], [1, 0]]\nmaze = [[0, 1, 0], [0, 0, 0]]",
        "maze = [0 1 0; 0 0 0];",
        "% week 3\nM = [0, 1, 0\n     0, 0, 0]",
    ] {
        assert_eq!(maze_in(text), rows("S#./..G"), "{text}");
    }
    assert_refused(r#"{"walls": [[0, 1], [1, 1]], "width": 4}"#, "list of pairs");
    assert_eq!(rows("1 1/1 2/3 4/%%%%/%P.%/%%%%"), rows("####/#SG#/####"));
    let sheet = open("1,,,1\n1,,1,1\n1,,,\n1,1,1,1").unwrap();
    assert_eq!(
        (&**sheet.document.maze().unwrap(), sheet.possible_ends),
        (&rows("#S.#/#.##/#..G/####"), None)
    );
}

#[test]
fn a_format_that_is_not_read_is_refused_by_its_name() {
    for (bytes, naming) in [
        (&b"II*\0\x08\0\0\0"[..], "TIFF"),
        (b"\0\0\0\x18ftypheic", "HEIC"),
        (b"8BPS\0\x01", "Photoshop"),
        (b"<?xml version=\"1.0\"?>\n<svg/>", "SVG"),
        (b"<tileset name=\"a\"/>", "tileset"),
        (b"<template><object/></template>", "template"),
        (b"image: \"floor 2.pgm\" # scan\nresolution: 0.05\n", "picture, \"floor 2.pgm\""),
        (b"origin: [0, 0, 0]\r\nresolution: 1\r\nimage: a/b.png", "line 3: this only describes"),
        (b"\x01\x02\0\x03", "binary"),
    ] {
        assert_refused(bytes, naming);
    }
    for title in ["BMX track", "P2 maze"] {
        assert_eq!(maze_in(format!("{title}\n#S#\n#G#")), rows("#S#/#G#"));
    }
}
