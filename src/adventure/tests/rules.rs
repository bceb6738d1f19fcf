//! What one move does.

use super::{after, level};
use crate::adventure::Level;
use crate::adventure::level::Ending;
use crate::adventure::walk::walk;
use crate::maze::{Dir, Id};

/// Where the cat is after the moves, and the turns that they took.
fn cat(rows: &str, moves: &str) -> Option<(Id, u32)> {
    after(&mut level(rows), moves).map(|(at, turns)| (at.cat, turns))
}

fn dog(rows: &str, moves: &str) -> Id {
    let mut level = level(rows);
    let (at, _) = after(&mut level, moves).unwrap();
    level.dogs(&at).next().unwrap().1
}

fn ending(rows: &str, moves: &str) -> Option<Ending> {
    after(&mut level(rows), moves).unwrap().0.ending
}

#[test]
fn a_slide_is_one_turn_and_ends_at_a_wall_a_gate_or_firm_ground() {
    assert_eq!(cat("S===#G", ">"), Some((3, 1)));
    assert_eq!(cat("S==LG", ">"), Some((2, 1)));
    assert_eq!(cat("S==.=G", ">"), Some((3, 1)));
}

#[test]
fn a_gate_opens_only_to_a_cat_with_its_key() {
    assert_eq!(cat("kSLG", ">"), None);
    assert_eq!(ending("kSLG", "<>>>"), Some(Ending::Won));
    assert_eq!(ending("kSL..a#G", "<>><...."), None, "it shuts behind the cat");
}

#[test]
fn mud_takes_as_many_turns_as_it_costs_and_dogs_use_them_all() {
    assert_eq!(cat("G3S.....a", "<"), Some((1, 3)));
    assert_eq!(dog("G3S.....a", "<"), 5);
}

#[test]
fn the_greedy_dog_takes_two_steps_but_none_that_leads_away() {
    assert_eq!(dog("GS.....g", "."), 5);
    assert_eq!(dog("S#.g/G...", "...."), 2);
    assert_eq!(ending("S#.b/G...", "....."), Some(Ending::Caught(0)));
}

#[test]
fn the_bfs_dog_wades_where_the_astar_dog_goes_round() {
    let ending_with = |breed: &str| ending(&format!("S.9{breed}/G..."), ".....");
    assert_eq!((ending_with("a"), ending_with("b")), (Some(Ending::Caught(0)), None));
    assert_eq!(dog("S.9b/G...", &".".repeat(9)), 2);
    assert_eq!(dog("S.9b/G...", &".".repeat(10)), 1);
}

#[test]
fn the_wall_follower_goes_round_and_round_wherever_the_cat_is() {
    let rows = "w..#S/.#.#./...#G";
    let round: Vec<_> = (0..16).map(|turns| dog(rows, &".".repeat(turns))).collect();
    assert_eq!(round[..8], round[8..]);
    assert_eq!(round.iter().collect::<std::collections::BTreeSet<_>>().len(), 8);
    assert_eq!(dog(rows, "v^v"), round[3]);
}

#[test]
fn a_portal_takes_the_cat_and_no_dog() {
    assert_eq!(cat("a..SO#OG", ">O"), Some((6, 2)));
    assert_eq!(ending("a..SO#OG", ">O......"), None);
}

#[test]
fn the_cat_cannot_pass_a_dog_but_is_safe_once_it_has_the_fish() {
    assert_eq!(ending("SaG", ">"), Some(Ending::Caught(0)));
    assert_eq!(ending("S==aG", ">"), Some(Ending::Caught(0)));
    assert_eq!(ending("SGa", ">"), Some(Ending::Won));
    assert_eq!(cat("SG.", ">>"), None);
}

#[test]
fn a_dogs_plan_is_what_it_does_while_the_cat_waits() {
    for breed in ["b", "a", "w"] {
        let rows = format!("S..../.###./G#{breed}..");
        let mut level = level(&rows);
        let plan = level.plan(0, &level.start());
        let walked: Vec<_> = (0..plan.len()).map(|turns| dog(&rows, &".".repeat(turns))).collect();
        assert!(plan.len() > 8 && plan == walked, "{breed}: {plan:?}, {walked:?}");
    }
}

#[test]
fn a_walk_keeps_to_what_is_known() {
    let level = level("S../.#./G..");
    let to_corner = |known: fn(Id) -> bool| walk(&level, level.start(), known, |at| at.cat == 8);
    assert_eq!(to_corner(|_| true).unwrap().turns, 4);
    assert_eq!(to_corner(|cell| cell != 2), None, "the other way ends at the fish");
}

#[test]
fn a_slide_goes_on_under_a_bridge_and_a_dog_on_it_cannot_reach() {
    let flat = level("##.##/S=w=./##.#G");
    let mut maze = flat.maze().clone();
    maze.build_crossing(7, Dir::RIGHT);
    let mut woven = Level::new(&maze, flat.pieces()).unwrap();
    let (at, turns) = after(&mut woven, ">").unwrap();
    assert_eq!((at.cat, at.ending, turns), (9, None, 1));
}
