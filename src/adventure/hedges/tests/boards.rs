//! The 24 boards, and the daily ones.

use std::time::Instant;

use super::best;
use super::search::brute_force;
use crate::adventure::hedges::flaws::{Flaw, flaw, one_hedge_at_a_time};
use crate::adventure::hedges::{Hedge, Medal, Puzzle, Targets, invent_daily};
use crate::document::HEDGES;
use crate::maze::slices;
use crate::solve::{Conventions, Solver};

/// 2027-01-04, as a Julian day.
const A_MONDAY: u64 = 2_461_410;

fn boards() -> impl Iterator<Item = (&'static str, Puzzle)> {
    HEDGES.levels.iter().map(|file| {
        let document = file.open();
        (file.name, Puzzle::new(document.maze().unwrap(), &document.pieces).unwrap())
    })
}

#[test]
fn every_board_has_a_proved_best_that_needs_all_its_hedges() {
    let mut scores = Vec::new();
    for (name, puzzle) in boards() {
        let found = best(&puzzle);
        assert!(found.is_proved && found.hedges.len() == puzzle.rules.hedges as usize, "{name}");
        if puzzle.rules.hedges <= 2 {
            let all = Vec::from_iter(Hedge::all(&puzzle.maze));
            assert_eq!(brute_force(&puzzle, &[], &all, puzzle.rules.hedges), Some(found.score));
        }
        scores.push(found.score);
    }
    // People's medals were won against these.
    let expected = [
        11, 14, 11, 15, 14, 14, 21, 24, 38, 48, 34, 47, 27, 39, 12, 48, 15, 21, 13, 25, 11, 18,
        112, 45,
    ];
    assert_eq!(scores, expected);
}

#[test]
fn from_the_fourth_board_on_one_hedge_at_a_time_falls_short_and_nothing_hinges_on_a_tie() {
    for (index, (name, puzzle)) in boards().enumerate() {
        let found = best(&puzzle);
        let expected = (index < 3).then_some(Flaw::Easy);
        assert_eq!(slices::finish(flaw(&puzzle, &found)), expected, "{name}");
        let score = slices::finish(one_hedge_at_a_time(&puzzle)).unwrap();
        assert_eq!(score < found.score, index >= 3, "{name}");
    }
}

#[test]
fn any_hedge_in_the_dogs_way_wins_the_first_board() {
    let (_, first) = boards().next().unwrap();
    let (targets, chase) = (Targets::new(&first, &best(&first)), first.chase(&[]).unwrap());
    for hedge in first.hedges_in_the_way(&chase) {
        assert_eq!(targets.medal_for(first.chase(&[hedge]).unwrap().score), Some(Medal::Crown));
    }
}

#[test]
fn the_best_of_a_race_beats_astar_on_compare_too() {
    let races: Vec<_> = boards().filter(|(_, puzzle)| puzzle.is_race()).collect();
    assert_eq!(races.len(), 2);
    for (name, puzzle) in races {
        let (found, mut maze) = (best(&puzzle), puzzle.maze.clone());
        for ends in found.hedges.iter().map(|hedge| hedge.cells()) {
            let [one, other] = ends.map(|cell| maze.grid().cell(cell));
            maze.set_wall(one, other, true).unwrap();
        }
        let dfs =
            Solver::DFS.following(Conventions { order: puzzle.rules.order, ..Conventions::NONE });
        let [dfs, astar] =
            [dfs, Solver::ASTAR].map(|it| it.solve(&maze).unwrap().expanded() as i32);
        assert!(puzzle.empty_score < 0 && astar - dfs >= found.score, "{name}");
    }
}

/// Everyone must get the same board on a day, in every release.
#[test]
fn a_week_of_daily_boards_is_proved_sound_and_never_changes() {
    let mut outlines = Vec::new();
    for weekday in 0..7 {
        let (maze, pieces) = slices::finish(invent_daily(A_MONDAY + weekday as u64, weekday));
        let puzzle = Puzzle::new(&maze, &pieces).unwrap();
        let found = best(&puzzle);
        assert!(found.is_proved && slices::finish(flaw(&puzzle, &found)).is_none());
        outlines.push([
            maze.start_id() as i32,
            maze.thin_walls() as i32,
            puzzle.empty_score,
            found.score,
        ]);
    }
    let expected = [
        [30, 13, 5, 21],
        [0, 9, 12, 22],
        [18, 10, 8, 60],
        [12, 11, 8, 60],
        [24, 10, 8, 22],
        [6, 26, 5, 13],
        [12, 8, 5, 33],
    ];
    assert_eq!(outlines, expected);
}

#[test]
#[ignore = "it measures, for docs/performance.md"]
fn measure_daily_boards() {
    let time = |days: u64| {
        let began = Instant::now();
        let (maze, pieces) = slices::finish(invent_daily(A_MONDAY + days, days as usize % 7));
        assert!(best(&Puzzle::new(&maze, &pieces).unwrap()).is_proved);
        began.elapsed()
    };
    let mut times: Vec<_> = (0..3650).map(time).collect();
    times.sort_unstable();
    println!("median {:?}, longest {:?}", times[times.len() / 2], times[times.len() - 1]);
}
