//! Scores, targets and directions in words, for the screen, the status line and speech alike.

use super::planting::Planting;
use super::proof::Proof;
use crate::adventure::Breed;
use crate::adventure::hedges::{MOST_CELLS, Puzzle, Unfit};
use crate::game::board::{centre_of, on_screen};
use crate::game::prelude::*;
use crate::game::screens::adventure::scene::medal_name;
use crate::game::view::narration::direction_name;

pub(crate) fn why_unfit(unfit: Unfit) -> String {
    t!(format!("unfit-{}", <&str>::from(unfit)), most = MOST_CELLS)
}

pub(super) fn signed(amount: i32) -> String {
    format!("{}{}", if amount < 0 { '-' } else { '+' }, number(amount.unsigned_abs()))
}

pub(super) fn score_in_figures(puzzle: &Puzzle, score: i32) -> String {
    if puzzle.is_race() || score < 0 { signed(score) } else { number(score.unsigned_abs()) }
}

/// "14 turns", or in a race "a lead of +3".
pub(crate) fn score_in_words(puzzle: &Puzzle, score: i32) -> String {
    let figures = score_in_figures(puzzle, score);
    match puzzle.is_race() {
        true => t!("score-lead", figures),
        false => format!("{figures} {}", t!("turns-unit", count = score.unsigned_abs())),
    }
}

pub(super) fn score_now(planting: &Planting) -> String {
    let score = score_in_words(&planting.puzzle, planting.chase.score);
    let now = match &planting.chase.runs[..] {
        [dfs, astar] if planting.puzzle.is_race() => {
            t!("race-now", dfs = dfs.searched.len(), astar = astar.searched.len(), score)
        }
        _ => t!("score-now", score),
    };
    format!("{now} {}", t!("hedges-left", count = planting.hedges_left()))
}

pub(super) fn targets_in_words(planting: &Planting, proof: &Proof) -> String {
    let figures = |score| score_in_figures(&planting.puzzle, score);
    let Some((best, known)) = proof.best().zip(proof.best_known(planting)) else {
        return t!("hedges-searching");
    };
    let targets = proof.targets(planting).unwrap_or_default().0.into_iter();
    let targets: Vec<_> =
        targets.map(|(medal, score)| format!("{} {}", medal_name(medal), figures(score))).collect();
    let mut sentences = Vec::from_iter(
        (!targets.is_empty()).then(|| t!("sentence", words = targets.join(&t!("list-comma")))),
    );
    sentences.push(t!(
        if best.is_proved { "best-proved" } else { "best-known" },
        score = figures(known)
    ));
    sentences.join(" ")
}

pub(super) fn order_label(puzzle: &Puzzle) -> String {
    match [Breed::Dfs, Breed::Greedy].map(|breed| puzzle.has(breed)) {
        [true, true] => t!("order-of-both"),
        [true, false] => t!("order-of-dfs"),
        _ => t!("order-of-ties"),
    }
}

/// The directions as they point on the screen, in the order that they are tried. A portal is zero.
pub(super) fn headings(puzzle: &Puzzle) -> Vec<Vec2> {
    let (maze, grid) = (&puzzle.maze, puzzle.maze.grid());
    let heading = |dir| {
        let cell = grid.ids().find(|&cell| dir != Dir::PORTAL && maze.sides(cell).has(dir))?;
        let way = (centre_of(grid, grid.step(cell, dir)) - centre_of(grid, cell)).normalize();
        // A triangle's right and left slant up or down, as it points.
        Some(if grid.shape() == Shape::Triangle { on_screen(dir) } else { way })
    };
    puzzle.directions().into_iter().map(|dir| heading(dir).unwrap_or_default()).collect()
}

pub(super) fn order_sentence(puzzle: &Puzzle) -> String {
    let name = |heading: Vec2| {
        let IVec2 { x, y } = (3.0 * heading).as_ivec2();
        Dir::towards(x, y).map_or_else(|| t!("direction-portal"), direction_name)
    };
    let names: Vec<_> = headings(puzzle).into_iter().map(name).collect();
    t!("sentence", words = format!("{} {}", order_label(puzzle), names.join(&t!("list-semicolon"))))
}
