//! The exact search, against trying every planting.

use super::best;
use crate::adventure::hedge_rules::{HedgeRules, Opponent};
use crate::adventure::hedges::invent::{Brief, lay_out};
use crate::adventure::hedges::{Hedge, Puzzle};
use crate::adventure::pieces::{Breed, Pieces};
use crate::generate::{Dice, Generator, Recipe};
use crate::maze::{Maze, Shape};

/// The best score of the `planted` hedges with up to `more` of the `others`.
pub(super) fn brute_force(
    puzzle: &Puzzle,
    planted: &[Hedge],
    others: &[Hedge],
    more: u32,
) -> Option<i32> {
    let with_next = |next: usize| {
        brute_force(puzzle, &[planted, &[others[next]]].concat(), &others[next + 1..], more - 1)
    };
    let deeper = (0..others.len()).filter(|_| more > 0).map(with_next).max().flatten();
    deeper.max(puzzle.chase(planted).map(|chase| chase.score))
}

/// Says whether hedges gain anything.
fn check_against_brute_force(puzzle: &Puzzle, seed: u64) -> bool {
    let (found, all) = (best(puzzle), Vec::from_iter(Hedge::all(&puzzle.maze)));
    assert!(found.is_proved && found.hedges.iter().all(|hedge| hedge.fits(&puzzle.maze)));
    assert_eq!(
        Some(found.score),
        brute_force(puzzle, &[], &all, puzzle.rules.hedges),
        "seed {seed}"
    );
    assert_eq!(puzzle.chase(&found.hedges).unwrap().score, found.score);
    if let Some(fewer) = (found.hedges.len() as u32).checked_sub(1) {
        assert!(brute_force(puzzle, &[], &all, fewer) < Some(found.score), "seed {seed}");
    }
    found.score > puzzle.empty_score
}

#[test]
fn the_exact_search_agrees_with_brute_force() {
    let opponents: Vec<_> = Opponent::all().collect();
    let mut gains = vec![0; opponents.len()];
    for seed in 0..150 {
        let (mut dice, kind) = (Dice::new(seed, 0), seed as usize % opponents.len());
        let brief = Brief {
            shape: [Shape::Square, Shape::Square, Shape::Hex, Shape::Triangle]
                [dice.below(4) as usize],
            size: [4, 3],
            opponent: opponents[kind],
            second_dog: dice
                .take(&mut vec![None, None, Some(Breed::Bfs), Some(Breed::Greedy)])
                .flatten(),
            hedges: 2 + dice.below(2),
            walls: dice.below(25),
            puddles: dice.below(4) as usize,
            bones: dice.below(3) as u8,
            has_portal: dice.percent(30),
        };
        let (maze, pieces) = lay_out(brief, &mut dice);
        if let Ok(puzzle) = Puzzle::new(&maze, &pieces) {
            gains[kind] += u32::from(check_against_brute_force(&puzzle, seed));
        }
    }
    assert!(gains.iter().all(|&boards| boards >= 10), "{gains:?}");
}

#[test]
fn it_does_so_with_tunnels_and_several_cats_too() {
    let mut tunnels = 0;
    for (seed, opponent) in (0..20).zip(Opponent::all().cycle()) {
        let woven = Recipe::new(Generator::KRUSKAL, 5, 4, seed).with_weave(100).with_loops(50);
        let (mut maze, mut pieces) = (woven.with_mud(20).generate().unwrap(), Pieces::default());
        maze.place_ends(0, &[14, 19]);
        pieces.hedges = Some(HedgeRules { hedges: 2, opponent, ..HedgeRules::default() });
        check_against_brute_force(&Puzzle::new(&maze, &pieces).unwrap(), seed);
        tunnels += maze.tunnel_count();
    }
    assert!(tunnels > 10);
}

#[test]
fn a_board_that_is_too_large_to_prove_still_has_a_best_known() {
    let (maze, mut pieces) = (Maze::from_tiles(12, 12, |_| false).unwrap(), Pieces::default());
    pieces.hedges =
        Some(HedgeRules { hedges: 8, opponent: Opponent::Greedy, ..HedgeRules::default() });
    let puzzle = Puzzle::new(&maze, &pieces).unwrap();
    let found = best(&puzzle);
    assert!(!found.is_proved && found.score > 2 * puzzle.empty_score, "{found:?}");
    assert_eq!(puzzle.chase(&found.hedges).unwrap().score, found.score);
}
