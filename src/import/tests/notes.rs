//! Every guess gets a note.

use super::{generated, maze_in, open, recipe, save};
use crate::export::Format;

fn notes(bytes: impl AsRef<[u8]>) -> String {
    open(bytes).unwrap().notes.join("\n")
}

#[test]
fn guessed_ends_are_named_in_every_format() {
    let picture = "P1 3 2 0 0 1 1 0 0";
    let texts = ["..#\n#..", "001\n100", "[[0,0,1],[1,0,0]]", "+-+-+\n| | |\n+-+-+"];
    let map = "type octile\nheight 2\nwidth 3\nmap\n..@\n@..";
    for bytes in texts.into_iter().chain([map, picture]) {
        let maze = maze_in(bytes);
        let (start, goal) = (maze.start(), maze.goals().next().unwrap());
        let note = format!("no ends are marked, so the start is {start} and the goal {goal}");
        assert!(notes(bytes).contains(&note), "{}", notes(bytes));
    }
    let micromouse = "o-o-o-o\n| |   |\no o o o\n|     |\no-o-o-o";
    assert!(notes(micromouse).ends_with("the start is 0,1 and the goals 1,0 1,1"));
    assert_eq!(notes("S.#\n#.."), "no goal is marked, so it is 1,1");
    assert_eq!(notes("..#\n#.G"), "no start is marked, so it is 0,0");
    assert_eq!(notes("S.#\n#.G"), "");
}

#[test]
fn spaces_taken_for_separators_get_a_note() {
    assert!(notes("S # #\n    #\n# # G").contains("separators"));
    for text in ["S# #\n   G", "S\n#\nG"] {
        assert_eq!(notes(text), "");
    }
}

#[test]
fn a_map_with_no_walls_gets_a_note() {
    for text in ["1,1,1\n1,2,1", "S.G", "000", "type octile\nheight 1\nwidth 2\nmap\n.."] {
        assert!(notes(text).contains("no walls"), "{text}");
    }
    assert_eq!(notes(save(&generated(recipe("empty", 3, 3)), Format::Maze)), "");
}
