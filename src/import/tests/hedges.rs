//! Files and links that hold a board of Hedges.

use super::{assert_refused, open, save};
use crate::adventure::{Breed, Piece};
use crate::document::HEDGES;
use crate::export::Format;

const FILE: &str = include_str!("../../../tests/fixtures/version-5-hedges.maze");
const LINK: &str = include_str!("../../../tests/fixtures/version-5-hedges.link");

/// Never change the fixtures: people have files and links like them.
#[test]
fn files_and_links_of_version_5_always_open_to_the_same_board() {
    for text in [FILE, LINK, &FILE.to_uppercase().replace('\n', " \r\n\r\n")] {
        let document = open(text).unwrap().document;
        let expected = [Piece::Dog(Breed::Bfs, 8), Piece::Bone(1, 6), Piece::Bone(2, 1)];
        assert!(document.pieces.iter().eq(expected), "{text}");
        let (rules, view) = (document.pieces.hedges.unwrap(), document.view.as_ref().unwrap());
        assert_eq!((rules.hedges, rules.opponent.name()), (2, "dfs"));
        assert_eq!(rules.order.to_string(), "up.right.down.left");
        assert_eq!((view.screen, view.to_beat), ("hedges", Some(9)));
        assert_eq!(String::from_utf8(save(&document, Format::Maze)).unwrap(), FILE);
    }
}

#[test]
fn every_board_comes_back_from_a_file_and_a_link() {
    for file in HEDGES.levels {
        for format in [Format::Maze, Format::Link] {
            let again = open(save(&file.open(), format)).unwrap().document;
            assert_eq!(again, file.open(), "{} as {format}", file.name);
        }
    }
}

#[test]
fn rules_that_cannot_be_are_refused_with_the_cause() {
    for (fields, naming) in [
        ("hedges=0", "from 1 to 8"),
        ("hedges=many", "from 1 to 8"),
        ("against=poodle", "poodle"),
        ("tries=up.down", "right is missing"),
        ("bone=1,1", "NUMBER:X,Y"),
        ("bone=4:1,1", "numbered from 1 to 3"),
        ("bone=1:1,1/bone=1:2,1", "no two alike"),
        ("dog=dfs:1,1", "dfs"),
        ("beat=lots", "a whole number"),
    ] {
        assert_refused(format!("#v5/size=4x4/generator=prim/seed=1/{fields}/end"), naming);
    }
}
