//! How each breed runs, and what that scores.

use super::best;
use crate::adventure::hedge_rules::{HedgeRules, Opponent};
use crate::adventure::hedges::puzzle::ShutOff;
use crate::adventure::hedges::{Best, Hedge, Medal, Puzzle, Targets, Unfit};
use crate::adventure::pieces::{Breed, Piece, Pieces};
use crate::generate::{Generator, Recipe};
use crate::maze::samples::drawn;
use crate::maze::{Diagonals, Maze, Shape};
use crate::solve::Solver;

/// A tile map as [`drawn`] reads it, with the bones `x` and `y` and an A* dog `a`.
fn try_puzzle(rows: &str, opponent: Opponent, order: &str) -> Result<Puzzle, Unfit> {
    let (maze, mut pieces) = (drawn(rows, Diagonals::Squeeze), Pieces::default());
    for (cell, mark) in (0..).zip(rows.chars().filter(|&mark| mark != '/')) {
        let piece = match mark {
            'x' => Piece::Bone(1, cell),
            'y' => Piece::Bone(2, cell),
            'a' => Piece::Dog(Breed::Astar, cell),
            _ => continue,
        };
        pieces.add(&maze, piece).unwrap();
    }
    pieces.hedges = Some(HedgeRules { hedges: 2, opponent, order: order.parse().unwrap() });
    Puzzle::new(&maze, &pieces)
}

fn puzzle(rows: &str, opponent: Opponent) -> Puzzle {
    try_puzzle(rows, opponent, "r.l.d.u").unwrap()
}

fn walk(puzzle: &Puzzle, hedges: &[Hedge]) -> Vec<u32> {
    puzzle.chase(hedges).unwrap().runs.remove(0).cells
}

#[test]
fn astar_goes_round_mud_and_bfs_only_if_that_takes_no_more_steps() {
    assert_eq!(puzzle("S5G/...", Opponent::Astar).empty_score, 4);
    assert_eq!(puzzle("S5G/...", Opponent::Bfs).empty_score, 6);
    for rows in ["S5/.G", "S./5G"] {
        assert_eq!(puzzle(rows, Opponent::Bfs).empty_score, 2, "{rows}");
    }
}

#[test]
fn dfs_follows_its_order_and_walks_back_out_of_a_dead_end() {
    let with_order = |order| try_puzzle("G.S3.", Opponent::Dfs, order).unwrap();
    assert_eq!(walk(&with_order("r.l.d.u"), &[]), [2, 3, 4, 3, 2, 1, 0]);
    assert_eq!((with_order("r.l.d.u").empty_score, with_order("l.r.d.u").empty_score), (10, 2));
}

#[test]
fn greedy_falls_for_a_pocket_that_astar_goes_round() {
    let hedges = [Hedge::between(2, 3)];
    let rows = "S..G/.##./....";
    assert_eq!(walk(&puzzle(rows, Opponent::Greedy), &hedges)[..6], [0, 1, 2, 1, 0, 4]);
    assert_eq!(walk(&puzzle(rows, Opponent::Astar), &hedges)[..2], [0, 4]);
}

#[test]
fn bones_are_fetched_in_order_a_portal_is_a_step_and_the_first_dog_decides() {
    assert_eq!(walk(&puzzle("Sy.xG", Opponent::Astar), &[]), [0, 1, 2, 3, 2, 1, 2, 3, 4]);
    assert_eq!(walk(&puzzle("SO....OG", Opponent::Astar), &[]), [0, 1, 6, 7]);
    assert_eq!(puzzle("S...G.a", Opponent::Dfs).empty_score, 2);
}

#[test]
fn a_race_counts_cells_as_compare_does_but_gives_astar_every_tie() {
    let mut luck_mattered = false;
    for seed in 0..40 {
        let maze = Recipe::new(Generator::KRUSKAL, 6, 5, seed).with_loops(30).generate().unwrap();
        let mut pieces = Pieces::default();
        pieces.hedges = Some(HedgeRules { opponent: Opponent::Race, ..HedgeRules::default() });
        let runs = Puzzle::new(&maze, &pieces).unwrap().chase(&[]).unwrap().runs;
        let expanded =
            |name: &str| name.parse::<Solver>().unwrap().solve(&maze).unwrap().expanded();
        assert_eq!(runs[0].searched.len() as u64, expanded("dfs"));
        for ties in ["astar", "astar:oldest", "astar:u.l.d.r"] {
            assert!(runs[1].searched.len() as u64 <= expanded(ties), "{seed} {ties}");
        }
        luck_mattered |= (runs[1].searched.len() as u64) < expanded("astar");
    }
    assert!(luck_mattered);
}

#[test]
fn a_sealed_way_names_the_smaller_side() {
    let why = |rows, one, other| {
        let sealed = puzzle(rows, Opponent::Greedy).chase_or_why(&[Hedge::between(one, other)]);
        sealed.map_err(|sealed| (sealed.who, sealed.cells)).unwrap_err()
    };
    assert_eq!(why("S...G", 1, 2), (ShutOff::Dog, vec![0, 1]));
    assert_eq!(why("S...G", 3, 4), (ShutOff::Cat, vec![4]));
    assert_eq!(why("x.S.G", 0, 1), (ShutOff::Bone, vec![0]));
}

#[test]
fn a_maze_that_cannot_be_a_board_says_why() {
    assert_eq!(try_puzzle("S#G", Opponent::Astar, "r.l.d.u").err(), Some(Unfit::NoWay));
    let large = Maze::from_tiles(26, 25, |_| false).unwrap();
    assert_eq!(Puzzle::new(&large, &Pieces::default()).err(), Some(Unfit::TooLarge));
    let rings = Recipe { shape: Shape::Polar, ..Recipe::new(Generator::KRUSKAL, 3, 3, 1) };
    let mut pieces = Pieces::default();
    pieces.hedges = Some(HedgeRules { opponent: Opponent::Dfs, ..HedgeRules::default() });
    assert_eq!(Puzzle::new(&rings.generate().unwrap(), &pieces).err(), Some(Unfit::OrderOnRings));
}

#[test]
fn medals_are_quarters_of_the_way_and_only_a_proof_has_a_crown() {
    let targets = |puzzle: &Puzzle, score, is_proved| {
        Targets::new(puzzle, &Best { score, hedges: Vec::new(), is_proved })
    };
    let line = puzzle("S...G", Opponent::Astar);
    let medals = [6, 7, 9, 11, 12, 13, 14].map(|score| targets(&line, 14, true).medal_for(score));
    let [bronze, silver, gold, crown] = [1, 2, 3, 4].map(Medal::from_number);
    assert_eq!(medals, [None, bronze, silver, silver, gold, gold, crown]);
    assert_eq!(targets(&line, 14, false).medal_for(20), gold);
    assert_eq!(targets(&line, 5, true).next_after(4), Some((Medal::Crown, 5)));
    assert_eq!(Targets::new(&line, &best(&line)).medal_for(4), None, "no hedge fits");

    let race = puzzle("GS......", Opponent::Race);
    assert_eq!((race.empty_score, targets(&race, 4, true).medal_for(0)), (-6, None));
}
