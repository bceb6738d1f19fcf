//! The levels that ship, and those that are invented.

use super::{best, level, replay, verdict};
use crate::adventure::flaws::{Flaw, flaw};
use crate::adventure::invent::invent;
use crate::adventure::level::Ending;
use crate::adventure::par::par;
use crate::adventure::{Aim, Level, Lock, Verdict};
use crate::document::{Document, WORLDS};
use crate::export::{Format, WriteOptions, write_in_slices};
use crate::maze::{Maze, slices};

fn flaw_in(level: &Level) -> Option<Flaw> {
    slices::finish(flaw(level.maze(), level.pieces()))
}

fn invented(seed: u64, difficulty: u32) -> Level {
    let (maze, pieces) = slices::finish(invent(seed, difficulty));
    Level::new(&maze, &pieces).unwrap()
}

#[test]
fn each_flaw_is_found() {
    for (rows, expected) in [
        ("SyyyG", None),
        ("Syy.G", Some(Flaw::TooLittleYarn)),
        ("SyyGy", Some(Flaw::CannotBeWon)),
        ("SyyyG#a", Some(Flaw::HarmlessDogs)),
        ("SyyyLG/k.....", Some(Flaw::NeedlessKey(Lock::Circle))),
    ] {
        assert_eq!(flaw_in(&level(rows)), expected, "{rows}");
    }
}

#[test]
fn every_level_of_every_world_is_sound_and_can_earn_three_stars() {
    assert_eq!(WORLDS.each_ref().map(|world| world.levels.len()), [15, 12, 12, 20]);
    for file in WORLDS.iter().flat_map(|world| world.levels) {
        let document = file.open();
        let mut level = Level::new(document.maze().unwrap(), &document.pieces).unwrap();
        assert_eq!(flaw_in(&level), None, "{}", file.name);
        let (play, par) = (best(&mut level, Aim::FishAndYarn), slices::finish(par(&mut level)));
        let (end, turns) = replay(&mut level, play.moves).unwrap();
        assert_eq!((end.ending, end.yarn_held()), (Some(Ending::Won), 3), "{}", file.name);
        assert!(turns <= par.unwrap(), "{}", file.name);
    }
}

#[test]
fn the_levels_with_bridges_cannot_be_won_without_passing_under_one() {
    let documents = WORLDS.iter().flat_map(|world| world.levels).map(|file| file.open());
    let woven: Vec<Document> =
        documents.filter(|it| it.maze().unwrap().tunnel_count() > 0).collect();
    assert_eq!(woven.len(), 3);
    for document in woven {
        let (maze, pieces) = (document.maze().unwrap(), &document.pieces);
        let mut filled = Maze::clone(maze);
        maze.bridge_ids().for_each(|bridge| filled.fill_in(bridge));
        let mut quiet = Level::new(&filled, pieces).unwrap().without_dogs();
        assert_eq!(verdict(&mut quiet, Aim::Fish), Verdict::Lost);
    }
}

/// Records are kept under a level's name, so the name must go on meaning the same maze.
#[test]
fn the_labyrinth_has_the_mazes_that_records_were_set_in() {
    let released = include_str!("../../../tests/fixtures/labyrinth-links.txt");
    assert_eq!(released.lines().count(), WORLDS[3].levels.len());
    for (line, file) in released.lines().zip(WORLDS[3].levels) {
        let (name, link) = line.split_once(' ').unwrap();
        assert_eq!(name, file.name);
        assert_eq!(
            **file.open().maze().unwrap(),
            Maze::from_bytes(name, link.as_bytes()).unwrap(),
            "{name}"
        );
    }
}

#[test]
fn invented_levels_are_sound_and_get_harder() {
    let turns_at = |difficulty| -> u32 {
        let turns = (0..6).map(|seed| {
            let mut level = invented(seed, difficulty);
            assert_eq!(flaw_in(&level), None, "seed {seed} at {difficulty}");
            assert!(level.pieces().dogs().next().is_some());
            best(&mut level, Aim::FishAndYarn).turns
        });
        turns.sum()
    };
    let turns = [0, 9, 18, u32::MAX].map(turns_at);
    assert!(turns.is_sorted() && turns[3] > 2 * turns[0], "{turns:?}");
}

/// People compare their results for a day, and go back to past ones.
#[test]
fn an_invented_level_is_the_same_in_every_release() {
    let checksums = [0, 3, 6, 9, 12, 15, 18, 21].map(|difficulty| {
        let (maze, pieces) = slices::finish(invent(2_461_404, difficulty));
        let (document, options) =
            (Document { pieces, ..Document::of(maze) }, WriteOptions::default());
        let file = slices::finish(write_in_slices(&document, Format::Maze, &options));
        let text = String::from_utf8(file.unwrap().bytes).unwrap();
        text.split_whitespace().last().unwrap().to_owned()
    });
    assert_eq!(
        checksums.join(" "),
        "7fbe3762 1e5db171 c92717e7 7903e3a3 b4837d03 03222bb3 d0b89bb8 eda2e2e4"
    );
}
