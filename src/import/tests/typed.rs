//! Mazes as people type and save them.

use super::{assert_refused, generated, maze_in, moves, open, recipe, save};
use crate::export::Format;
use crate::import::options::ReadOptions;
use crate::import::read_in_slices;
use crate::maze::{Cell, Diagonals, slices};

const ROWS: [&str; 5] = ["######", "#S..##", "###..#", "#G...#", "######"];

/// The rows, with `gap` between cells and each cell spelled by `spell`.
fn spelled(gap: &str, spell: impl Fn(char) -> String) -> Vec<String> {
    ROWS.iter().map(|row| row.chars().map(&spell).collect::<Vec<_>>().join(gap)).collect()
}

fn swapping(from: &'static str, to: &'static [&str]) -> impl Fn(char) -> String + Copy {
    move |c| from.find(c).map_or(c.into(), |index| to[index].into())
}

/// The ways in which saving changes a file without changing what it means.
fn savings(rows: &[String], size: &str) -> Vec<Vec<u8>> {
    let clean = rows.join("\n") + "\n";
    let utf16 = format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = [
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        clean.replace('\n', "  \n"),
        clean.replace('\n', "\n\n"),
        clean.trim_end().into(),
        clean.to_lowercase(),
        format!("\u{feff}{clean}"),
        format!("\n \n{clean}\n \n"),
        format!("Week 3, Ms. Müller's [easy] maze\n\n{clean}"),
        format!("Type A\n{size}\n{clean}"),
        format!("{size}\n# a comment\n{clean}"),
        rows.iter().map(|row| format!("  {row}\n")).collect(),
    ];
    texts.into_iter().map(Vec::from).chain([utf16]).collect()
}

#[test]
fn every_way_of_writing_and_saving_a_grid_gives_the_same_maze() {
    let expected = maze_in(ROWS.join("\n"));
    assert_eq!(
        (expected.width(), expected.start(), moves(&expected)),
        (6, Cell::new(1, 1), Some(6))
    );
    let bits = swapping("#.", &["1", "0"]);
    let mut forms = vec![
        spelled("", swapping("#SG", &["█", "A", "E"])),
        spelled("", swapping("#.G", &["X", " ", "B"])),
        spelled(" ", swapping(".", &[" "])),
        spelled(",", |c| format!("\"{c}\"")),
        spelled("   ", bits),
        spelled(" ", swapping("#.", &["1.0e+00", "0.0e+00"])),
    ];
    for gap in ["", " ", ",", ", ", ";", "\t"] {
        forms.extend([spelled(gap, String::from), spelled(gap, bits)]);
    }
    for gap in [",", ";", "\t"] {
        forms
            .extend([spelled(gap, swapping(".", &[""])), spelled(gap, swapping("#.", &["1", ""]))]);
        forms.push(spelled(gap, bits).iter().map(|row| format!("{row}{gap}")).collect());
    }
    for bytes in forms.iter().flat_map(|rows| savings(rows, "5 6")) {
        assert_eq!(maze_in(&bytes), expected, "{}", String::from_utf8_lossy(&bytes));
    }
}

#[test]
fn a_lattice_is_the_same_however_it_is_saved() {
    let document = generated(recipe("wilson", 4, 3));
    let text = String::from_utf8(save(&document, Format::Text)).unwrap();
    for bytes in savings(&text.lines().map(String::from).collect::<Vec<_>>(), "4x3") {
        assert_eq!(maze_in(bytes), **document.maze().unwrap());
    }
}

#[test]
fn arrays_are_read_out_of_programs() {
    let expected = maze_in("S#.\n..G");
    for text in [
        "[[0,1,0],[0,0,0]]",
        "[\n [\n  0,\n  1,\n  0\n ],\n [\n  0,\n  0,\n  0\n ]\n]",
        "[0, 1, 0]\n[0, 0, 0]\n",
        "import numpy\nmaze = numpy.array([  # level one\n  [0., 1., 0.],\n  [0., 0., 0.],\n])\n",
        "int maze[2][3] = {\n  {0, 1, 0}, /* top */\n  {0, 0, 0} // bottom\n};",
        "int[][] maze = new int[][] {{0,1,0},{0,0,0}};",
        "let maze: [[u8; 3]; 2] = [[0, 1, 0], [0, 0, 0]];",
        "let maze = vec![vec![0, 1, 0], vec![0, 0, 0]];",
        "{\"maze\": [[\"S\", \"#\", \".\"], [\".\", \" \", \"G\"]]}",
    ] {
        assert_eq!(maze_in(text), expected, "{text}");
    }
}

#[test]
fn a_matrix_says_what_it_assumed_and_skipped() {
    let opened = open("3\n3\n0 0\n2 2\n0 1 0\n0 1 0\n0 0 0\n").unwrap();
    assert_eq!(**opened.document.maze().unwrap(), maze_in("S#.\n.#.\n..G"));
    assert!(opened.is_matrix && opened.notes.len() == 6 && opened.notes[4].contains("--wall 0"));

    let options = ReadOptions { wall_digit: Some(0), ..ReadOptions::default() };
    let flipped = slices::finish(read_in_slices("sample", b"101\n101\n111", options)).unwrap();
    assert_eq!((flipped.document, flipped.notes.len()), (opened.document, 1));
}

#[test]
fn blank_rows_are_floor_only_where_floor_is_blank_and_could_be_walked() {
    for (text, same_as) in [
        ("A#B\n   \n###", "S#G\n...\n###"),
        ("S,#,G\n,,", "S#G\n..."),
        ("S\t\t\n\t\t\n\t\tG", "S..\n...\n..G"),
        ("S#G\n   \n...", "S#G\n..."),
        ("Sheet 1,,,,\n,,,,\n,#,#,#,\n,#,S,#,\n,#,G,#,\n,#,#,#,\n,,,,", "###\n#S#\n#G#\n###"),
        ("S.5\n#\n..G", "S.5\n#..\n..G"),
        ("5 9\n3 3\n2 4", "59\n33\n24"),
    ] {
        assert_eq!(maze_in(text), maze_in(same_as), "{text:?}");
    }
}

#[test]
fn unmarked_ends_are_the_two_gaps_or_else_the_first_and_last_open_cell() {
    for (text, start, goals) in [
        ("##..#\n#...#\n....#\n#####", "2,0", "0,2"),
        ("..###\n....#\n#...#\n##..#", "0,0", "2,3"),
        ("#.###\n#....\n#...#\n##.##", "1,0", "2,3"),
        ("#.###\n#...#\n###S#", "3,2", "1,0"),
        ("+-+ +\n|   |\n+ +-+\n    |\n+-+-+", "1,0", "0,1"),
        ("+-+-+\n|a  |\n+ +-+\n|  b|\n+-+-+", "0,0", "1,1"),
        ("o-o-o-o\n|     |\no o o o\n|     |\no-o-o-o", "0,1", "1,0 1,1"),
    ] {
        let maze = maze_in(text);
        let found: Vec<String> = maze.goals().map(|goal| goal.to_string()).collect();
        assert_eq!((&*maze.start().to_string(), &*found.join(" ")), (start, goals), "{text}");
    }
}

#[test]
fn a_moving_ai_map_has_water_and_diagonals_but_no_marks() {
    let maze = maze_in("Type Octile\r\nwidth 4\r\nheight 2\r\nmap\r\n.SGw\r\nOT@W");
    assert_eq!((maze.diagonals(), maze.open_cells()), (Diagonals::NoCorners, 5));
    assert_eq!(maze.moves(Cell::new(3, 0)).collect::<Vec<_>>(), [(Cell::new(3, 1), 1.0)]);
}

#[test]
fn what_cannot_be_read_is_named_with_its_place() {
    for (text, naming) in [
        (" \n\n", "empty"),
        (",,\n,,\n", "empty"),
        ("Dear class,\nhave fun", "line 1: no maze"),
        ("S..\n\n.?.\n..G", "line 3, column 2: '?'"),
        ("S..\n.,.\n..G", "line 2, column 2: ','"),
        ("S.S\n..G", "line 1, column 3: a second start"),
        ("###\n###", "no open cell"),
        ("S.5\n.0G", "line 2, column 2: a '0'"),
        ("7 8\n#######\n#S...G#", "line 1: this gives a size of 7 by 8"),
        ("0 1 0\n0 1\n0 0 0", "line 2: this row has 2 cells"),
        ("0,1,0\n0,,0", "line 2, column 2"),
        ("NaN,1,1,1\n0,0,0,0", "line 1, column 1: \"NaN\""),
        ("[[0, 1],\n [0, 0]", "line 2: the array is cut short"),
        ("+--+--+\n|S   G|\n", "line 2: a lattice ends"),
        ("+--+--+\n|S  | G|\n+--+--+", "line 2, column 5"),
        ("+--+--+\n|S   G|\n+--+-", "line 3"),
        ("type tile\nheight 1\nwidth 1\nmap\n.", "\"tile\""),
        ("type octile\nheight 2\nwidth 2\nmap\n..\n.", "line 6"),
        ("type octile\nheight 2\nwidth 2\nmap\n..", "1 of its 2 rows"),
        ("type octile\nheight 1\nwidth 2\nmap\n..\n..", "line 6"),
        ("version 1\n0 a.map 2 2 0 0 1 1 2", "scenario"),
        ("PK\u{3}\u{4}", "CSV"),
    ] {
        assert_refused(text, naming);
    }
}
