//! Files and links that hold a level's pieces.

use super::{assert_refused, generated, open, recipe, save};
use crate::adventure::{Breed, Lock, Piece};
use crate::document::WORLDS;
use crate::export::Format;

const FILE: &str = include_str!("../../../tests/fixtures/version-2.maze");
const LINK: &str = include_str!("../../../tests/fixtures/version-2.link");

/// Never change the fixtures: people have files and links like them.
#[test]
fn files_and_links_of_version_2_always_open_to_the_same_level() {
    for text in [FILE, LINK, &FILE.to_uppercase().replace('\n', " \r\n\r\n")] {
        let document = open(text).unwrap().document;
        let expected = [
            Piece::Ice(1),
            Piece::Ice(2),
            Piece::Yarn(2),
            Piece::Key(Lock::Triangle, 10),
            Piece::Gate(Lock::Triangle, [13, 14]),
            Piece::Dog(Breed::WallFollower, 12),
            Piece::Dog(Breed::Astar, 4),
        ];
        assert!(document.pieces.iter().eq(expected) && document.pieces.fog, "{text}");
        assert_eq!(document.view.as_ref().unwrap().screen, "level");
        assert_eq!(String::from_utf8(save(&document, Format::Maze)).unwrap(), FILE);
    }
}

#[test]
fn every_level_comes_back_from_a_file_and_a_link() {
    for file in WORLDS.iter().flat_map(|world| world.levels) {
        for format in [Format::Maze, Format::Link] {
            let again = open(save(&file.open(), format)).unwrap().document;
            assert_eq!(again, file.open(), "{} as {format}", file.name);
        }
    }
}

#[test]
fn a_piece_that_cannot_stand_is_refused_with_the_cause() {
    for (fields, naming) in [
        ("dog=poodle:1,1", "poodle"),
        ("dog=1,1", "BREED:X,Y"),
        ("yarn=9,0", "9,0"),
        ("yarn=1,1/key=circle:1,1", "there already"),
        ("yarn=0,1/yarn=1,1/yarn=2,1/yarn=3,1", "at most 3"),
        ("key=circle:1,1/key=circle:2,1", "one key of each shape"),
        ("gate=square:0,0-2,0", "share a side"),
        ("fog=maybe", "can only be on"),
    ] {
        assert_refused(format!("#v2/size=4x4/generator=prim/seed=1/{fields}/end"), naming);
    }
    assert_refused("#v2/size=65x64/generator=prim/seed=1/yarn=1,1/end", "at most 4096 cells");
}

#[test]
fn even_a_plain_maze_is_written_in_the_current_version() {
    let plain = generated(recipe("prim", 3, 3));
    assert!(save(&plain, Format::Maze).starts_with(b"mazewright-maze 2\n"));
    assert!(save(&plain, Format::Link).starts_with(b"#v2/"));
}
