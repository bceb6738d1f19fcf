//! A level of the adventure on the command line.

use super::Folder;

const LEVEL: &str = include_str!("../fixtures/version-2.maze");

#[test]
fn a_level_is_solved_as_a_plain_maze_with_a_note() {
    let ran = Folder::with(&[("level.maze", LEVEL)]).succeed("solve level.maze --json");
    assert_eq!(ran.json()[0]["moves"], 6, "straight through the locked gate");
    assert!(ran.err.contains("level.maze: this is a level"), "{}", ran.err);
}

#[test]
fn converting_a_level_keeps_its_pieces_or_says_that_it_cannot() {
    let folder = Folder::with(&[("level.maze", LEVEL)]);
    let kept = folder.succeed("convert level.maze --format maze");
    assert_eq!((&*kept.out, &*kept.err), (LEVEL, ""));
    let err = folder.succeed("convert level.maze --format svg").err;
    assert!(err.contains("a level's pieces"), "{err}");
}
