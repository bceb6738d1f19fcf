//! What a board must not be, whether it is one of the 24 or a daily one.

use std::collections::BTreeSet;

use super::best::{Best, Trials, find_best, with};
use super::hedge::Hedge;
use super::puzzle::Puzzle;
use crate::adventure::pieces::Breed;
use crate::maze::Id;
use crate::solve::MoveOrder;

/// A board with more ties than this between single hedges counts as easy.
const MOST_TIED_PLANTINGS: usize = 60;

#[derive(Debug, PartialEq)]
pub(super) enum Flaw {
    /// The best needs fewer hedges than the player has.
    SpareHedge,
    /// The best would be another if greedy settled its ties the other way round.
    HingesOnTie,
    /// The best hedges would score as much against A*, or one of several dogs decides alone.
    BreedDoesNotMatter,
    /// Planting the best single hedge again and again may reach the best.
    Easy,
}

pub(super) async fn flaw(puzzle: &Puzzle, best: &Best) -> Option<Flaw> {
    let is_best_on =
        |other: Puzzle| other.chase(&best.hedges).is_some_and(|it| it.score == best.score);
    if best.hedges.len() < puzzle.rules.hedges as usize {
        return Some(Flaw::SpareHedge);
    }
    if puzzle.has(Breed::Greedy) && !puzzle.has(Breed::Dfs) && !is_best_on(reversed(puzzle)) {
        return Some(Flaw::HingesOnTie);
    }
    if let [(Breed::Bfs | Breed::Greedy | Breed::Dfs, start)] = puzzle.dogs[..]
        && is_best_on(only(puzzle, (Breed::Astar, start)))
    {
        return Some(Flaw::BreedDoesNotMatter);
    }
    if one_hedge_at_a_time(puzzle).await.is_none_or(|score| score == best.score) {
        return Some(Flaw::Easy);
    }
    if puzzle.dogs.len() > 1 && !puzzle.is_race() {
        for &dog in &puzzle.dogs {
            if find_best(&only(puzzle, dog)).await.score == best.score {
                return Some(Flaw::BreedDoesNotMatter);
            }
        }
    }
    None
}

fn only(puzzle: &Puzzle, dog: (Breed, Id)) -> Puzzle {
    let mut alone = Puzzle { dogs: vec![dog], ..puzzle.clone() };
    alone.empty_score = alone.chase(&[]).map_or(0, |chase| chase.score);
    alone
}

fn reversed(puzzle: &Puzzle) -> Puzzle {
    let (mut other, sides) = (puzzle.clone(), puzzle.directions().into_iter().rev());
    let sides: Vec<_> = sides.filter(|dir| dir.link().is_none()).collect();
    other.rules.order = MoveOrder::of(&sides);
    other
}

/// The most that planting the best single hedge again and again scores, with the best of every
/// tie. `None` if there are too many ties to follow.
pub(super) async fn one_hedge_at_a_time(puzzle: &Puzzle) -> Option<i32> {
    let (mut trials, mut plantings) = (Trials::new(puzzle), BTreeSet::from([Vec::new()]));
    for _ in 0..puzzle.rules.hedges {
        if plantings.len() > MOST_TIED_PLANTINGS {
            return None;
        }
        for planted in std::mem::take(&mut plantings) {
            let mut scored = Vec::new();
            for hedge in Hedge::all(&puzzle.maze).filter(|hedge| !planted.contains(hedge)) {
                let more = with(&planted, hedge);
                scored.extend(trials.try_out(&more).await.map(|chase| (chase.score, more)));
            }
            let most = scored.iter().map(|&(score, _)| score).max();
            plantings.extend(scored.into_iter().filter(|it| Some(it.0) == most).map(|it| it.1));
        }
    }
    Some(trials.best.score)
}
