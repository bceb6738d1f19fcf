//! The search for the best play, and the par that comes of it.

use proptest::prelude::{Strategy, prop, prop_assert, proptest};

use super::{best, level, replay, verdict};
use crate::adventure::best_play::best_play_within;
use crate::adventure::level::Ending;
use crate::adventure::par::par;
use crate::adventure::{Aim, Level, Position, Verdict};
use crate::maze::samples::seeded;
use crate::maze::slices;

/// Tries every run of moves, and shares nothing with the search but the rules.
fn can_win_within(level: &mut Level, at: Position, turns: u32, aim: Aim) -> bool {
    if let Some(ending) = at.ending {
        return ending == Ending::Won && (aim == Aim::Fish || level.has_all_yarn(&at));
    }
    level.moves(&at).any(|chosen| match level.play(at, chosen) {
        Some((next, taken)) if taken <= turns => can_win_within(level, next, turns - taken, aim),
        _ => false,
    })
}

fn small_levels() -> impl Strategy<Value = String> {
    let ground = prop::collection::vec(prop::sample::select(&['.', '.', '.', '#', '=', '2']), 8);
    let dog = prop::sample::select(&['g', 'w', 'b', 'a', '.']);
    let marks = (ground, dog).prop_map(|(ground, dog)| [ground, vec!['S', 'G', 'y', dog]].concat());
    let rows = |marks: Vec<char>| marks.chunks(4).map(String::from_iter).collect::<Vec<_>>();
    marks.prop_shuffle().prop_map(move |marks| rows(marks).join("/"))
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_best_play_wins_and_no_run_of_moves_wins_sooner(rows in small_levels(), yarn: bool) {
        let (mut level, aim) = (level(&rows), if yarn { Aim::FishAndYarn } else { Aim::Fish });
        let (start, found) = (level.start(), verdict(&mut level, aim).play());
        let too_few = found.as_ref().map_or(8, |play| play.turns - 1).min(8);
        prop_assert!(!can_win_within(&mut level, start, too_few, aim));
        if let Some(play) = found {
            let (end, turns) = replay(&mut level, play.moves).unwrap();
            prop_assert!(turns == play.turns && can_win_within(&mut level, end, 0, aim));
        }
    }
}

#[test]
fn a_search_that_runs_out_of_work_does_not_say_lost() {
    let mut level = level("S......./......../.......a/......#./.....#G#");
    let start = level.start();
    let cut_short = slices::finish(best_play_within(&mut level, start, Aim::Fish, 10));
    assert_eq!((cut_short, verdict(&mut level, Aim::Fish)), (Verdict::TooLarge, Verdict::Lost));
}

#[test]
fn par_allows_for_the_yarn_and_under_fog_for_exploring() {
    let mut clear = level("y.S...../#.#.#.#./..#..#.G");
    assert_eq!(best(&mut clear, Aim::FishAndYarn).turns, 11);
    assert_eq!(slices::finish(par(&mut clear)), Some(13));

    assert_eq!(slices::finish(par(&mut level("y#SG"))), None);

    let under_fog = |clear: Level| {
        let mut pieces = clear.pieces().clone();
        pieces.fog = true;
        slices::finish(par(&mut Level::new(clear.maze(), &pieces).unwrap())).unwrap()
    };
    assert_eq!(under_fog(clear), 16, "the explorer is lucky here, so a third is added");
    // The fish is eleven moves away, but the nearest corners lead into a dead end.
    assert!(under_fog(level("..S..../.#####./..#G#../#.#...#/..#####")) > 20);
}
