//! Numbers round tile text, and the costs that look like them.

use proptest::prelude::proptest;

use super::{assert_refused, generated, maze_in, open, recipe, save, seeded};
use crate::export::Format;

fn rows(text: &str) -> String {
    text.replace('/', "\n")
}

#[test]
fn numbers_outside_the_outer_wall_are_skipped_with_a_note() {
    let expected = maze_in(rows("#####/#...#/#####"));
    for text in [
        "3/5/#####/#   #/#####",
        "1 1/3 1/#####/#...#/#####",
        "5 3/1 1/3 1/#####/#...#/#####",
        "#####/#   #/#####/1 1/3 1",
        "#####/#...#/#####/1,1/3,1",
        "#####/#...#/#####/0 0 12 7",
        "#####/#...#/#####/5x3",
        "12345/#####/#...#/#####/12345",
        "  01234/0 #####/1 #   #/2 #####",
        "1#####/2#...#/3#####",
        "3 #####/2 #...#/1 #####",
        "1\t#####/2\t#...#/3\t#####",
        "##### 1/#...# 2/##### 3",
        "#####  5 3/#...#/#####",
        "7 #####/  #...#/  #####",
        "  1 2 3 4 5/1 # # # # #/2 # . . . #/3 # # # # #",
        "# # # # #/# . . . #  10/# # # # #",
        "1,2,3,4,5/#,#,#,#,#/#,,,,#/#,#,#,#,#",
        ",0,1,2,3,4/0,#,#,#,#,#/1,#,,,,#/2,#,#,#,#,#",
        "\"1\";#;#;#;#;#/\"2\";#;;;;#/\"3\";#;#;#;#;#",
        "3,,,,/5,,,,/#,#,#,#,#/#,,,,#/#,#,#,#,#/,,,,/1,1,,,",
        "#,#,#,#,#,1/#,,,,#,2/#,#,#,#,#,3",
        "#,#,#,#,#,,1,1/#,,,,#,,3,1/#,#,#,#,#,,,",
    ] {
        assert_eq!(maze_in(rows(text)), expected, "{text}");
        assert!(open(rows(text)).unwrap().notes.concat().contains("skipped"), "{text}");
    }
}

#[test]
fn numbers_that_cannot_be_costs_are_skipped_round_an_open_grid() {
    let expected = maze_in(rows("S.#./..#./...G"));
    for text in [
        "3/4/S.#./..#./...G",
        "S.#./..#./...G/4 3",
        "0123/S.#./..#./...G",
        "0,S,,#,/1,,,#,/2,,,,G",
        "1 S.#./2 ..#./3 ...G",
    ] {
        assert_eq!(maze_in(rows(text)), expected, "{text}");
    }
    assert_eq!(maze_in(rows("S5#/   /#  /# G/3 4")), maze_in(rows("S5#/.../#../#.G")));
}

#[test]
fn row_numbers_may_have_two_digits_and_be_aligned_either_way() {
    let grid = String::from_utf8(save(&generated(recipe("caves", 12, 12)), Format::Text)).unwrap();
    let forms: [fn(usize, &str) -> String; 5] = [
        |y, row| format!("{y:>2} {row}\n"),
        |y, row| format!("{y:<2} {row}\n"),
        |y, row| format!("{y} {row}\n"),
        |y, row| format!("{y:>2}{row}\n"),
        |y, row| format!("{row} {y:>2}\n"),
    ];
    for form in forms {
        let numbered: String = grid.lines().zip(1..).map(|(row, y)| form(y, row)).collect();
        assert_eq!(maze_in(format!("   123456789012\n{numbered}")), maze_in(&grid), "{numbered}");
    }
}

#[test]
fn numbers_that_may_be_costs_are_refused() {
    for (text, naming) in [
        ("S.#./...G/1 1/3 1", "line 3: the numbers below"),
        ("2/S #  /    G", "line 1: the numbers above"),
        ("25/S.#./...G", "line 1: the numbers above"),
        ("2/  S #/    G", "line 1: the numbers above"),
        ("S #G  2 3/   #", "line 1: the numbers right of"),
        ("1 1/S#G/...", "line 1: the numbers above"),
        ("1,2,3,4/S,,#,/,,,G", "line 1: the numbers above"),
        ("1,S,,#/2,,,/3,#,,G", "line 1: the numbers left of"),
        ("S.#.  4/...G  2", "line 1: the numbers right of"),
        ("#####/#...#/#####/11311", "line 4: the numbers below"),
    ] {
        assert_refused(rows(text), naming);
    }
}

#[test]
fn costs_at_the_edge_of_a_grid_stay_cells() {
    for (text, width, height) in [
        ("23456/#####/#S.G#/#####", 5, 4),
        ("2###/3#S#/4#G#/5###", 4, 4),
        ("555/S#G/919", 3, 3),
        ("5 5 5/S # G/9 1 9", 3, 3),
        ("5,5,5/S,,G/9,1,9", 3, 3),
        ("1111/1S#1/1#G1/1111", 4, 4),
        ("123/4#6/789", 3, 3),
        ("1#1/2#1/3#1", 3, 3),
        ("S#G/ 5 /  9", 3, 3),
        ("S  #G/ 55", 5, 2),
        ("S,,#,G/,5,,", 4, 2),
        ("S  5/ G", 4, 2),
        ("S.5/.#G/55", 3, 3),
        ("S.5/../G.", 3, 3),
        ("S,3,,/,#,7,G/3,1,2,", 4, 3),
        (" 555/#S#G#/# # #/#####", 5, 4),
    ] {
        let opened = open(rows(text)).unwrap_or_else(|error| panic!("{error} in {text}"));
        assert_eq!(opened.document.maze().unwrap().grid().size(), (width, height), "{text}");
        assert!(!opened.notes.concat().contains("skipped"), "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn no_mixture_of_numbers_and_tiles_panics(text in "[#█. S0-3,;\t\"x\n\u{a0}]{0,40}") {
        let _either = open(text);
    }
}
