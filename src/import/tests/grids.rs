//! Where a typed grid begins and ends, and what closes it.

use super::{assert_refused, legend, maze_in, maze_with, open, rows};

#[test]
fn blank_columns_at_an_edge_are_floor_unless_a_wall_runs_down_that_side() {
    for (text, same_as) in [
        ("S     /##### /E     ", "S...../#####./G....."),
        ("  S/ ##/ ##/ ##/  E", "..S/.##/.##/.##/..G"),
        ("S     /# #   /G     ", "S../##./G.."),
        ("S  /##   /G  ", "S./##/G."),
        ("S.  /##  /G.  ", "S./##/G."),
        ("  59 /  33 ", "59/33"),
        (" ##### / S   # / ## ## / G   # / ##### ", "#####/S...#/##.##/G...#/#####"),
    ] {
        assert_eq!(rows(text), rows(same_as), "{text}");
    }
    assert!(open("S  \n## \nG  ").unwrap().notes[0].contains("blank columns"));
}

#[test]
fn a_ring_of_ones_round_dots_or_spaces_is_the_wall() {
    for (text, same_as) in [
        ("11111/1S1G1/1...1/11111", "#####/#S#G#/#...#/#####"),
        ("1.111/1.1.1/1...1/111.1", "#S###/#.#.#/#...#/###G#"),
        ("11111/1S1G1/1 5 1/11111", "#####/#S#G#/#.5.#/#####"),
        ("1,1,1,1/S,.,.,G/1,1,1,1", "####/S..G/####"),
    ] {
        let opened = open(text.replace('/', "\n")).unwrap();
        assert_eq!(**opened.document.maze().unwrap(), rows(same_as), "{text}");
        assert!(opened.notes.concat().contains("1 was read as a wall"), "{text}");
    }
    assert_eq!(rows("11111/1S5G1/12221/11111"), rows("...../.S5G./.222./....."));
    assert_eq!(rows("S11/.1./.1G"), rows("S../.../..G"));
    assert_eq!(maze_with("1111\n1SG1\n1..1\n1111", legend("1=1")), rows("..../.SG./..../...."));
}

#[test]
fn two_grids_are_refused_where_the_second_begins() {
    for (text, line) in [
        ("3 3/0 0 1/1 0 1/0 0 1//1 1 0/0 1 0/1 1 1", 6),
        ("001/101/001//110/010", 5),
        ("..#/...//...../.#.../.....", 4),
        ("0,1,0/0,0,0/,,/1,1,0/0,0,0", 4),
        ("[0, 1]/[0, 0]//[1, 0]/[0, 0]", 4),
        ("#####/#   #/#####/ /#####/# # #/#   #/#####", 5),
        ("#####/#...#/#####/5 3/#####/#.#.#/#####", 5),
        ("#####/#S.G#/#####/Level 2/#####/#S#G#/#####", 5),
        ("+-+-+/|   |/+-+-+//+-+-+/| | |/+-+-+", 5),
        (" ___/|___|// ___/|_|_|", 4),
    ] {
        assert_refused(text.replace('/', "\r\n"), &format!("line {line}: a second grid"));
    }
}

#[test]
fn an_empty_line_in_one_grid_changes_nothing() {
    for text in ["S..#/.#..//..#./#..G", "11111/10001//10001/11111", "0100/0001//0100/0000/0010"] {
        assert_eq!(rows(text), rows(&text.replace("//", "/")), "{text}");
    }
}

#[test]
fn a_link_opens_with_punctuation_round_it() {
    let link = "https://example.org/#v2/size=3x2/generator=prim/seed=7/end";
    for form in
        ["(LINK).", "<LINK>,", "\"LINK\"", "LINK/", "LINK。", "See [it](LINK)!", "[LINK](LINK)"]
    {
        assert_eq!(maze_in(form.replace("LINK", link)), maze_in(link), "{form}");
    }
    assert_refused(format!("({})", link.replace("/end", "/en")), "cut short");
}
