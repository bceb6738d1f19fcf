//! The one thing in which BFS, Dijkstra, greedy and A* differ: the order of the open list.
//!
//! `g` is what the way to a node has cost, `h` the guess at what is left, and `f` the number that
//! the list is ordered by.

use super::cost::Cost;
use super::landmarks::Guide;
use super::{Estimate, Heuristic, Space, Ties, Tuning};
use crate::maze::{Id, Maze};

#[derive(Clone)]
pub(crate) enum Ranking {
    /// f = g, where every move counts 1.
    Moves,
    /// f = g.
    CostSoFar,
    /// f = h.
    GuessLeft(Guess),
    /// f = g + h.
    CostPlusGuess(Guess),
}

/// Where h comes from.
#[derive(Clone)]
#[allow(clippy::large_enum_variant, reason = "a box would slow the search of a maze")]
pub(crate) enum Guess {
    AcrossMaze(Estimate),
    /// The space's own, times a weight.
    OfSpace(f64),
}

impl Guess {
    pub(super) fn across(maze: &Maze, tuning: &Tuning, targets: &[Id]) -> Self {
        Self::AcrossMaze(Estimate::new(maze, tuning, targets))
    }

    pub fn of_space(tuning: &Tuning) -> Self {
        Self::OfSpace(if tuning.heuristic == Heuristic::Zero { 0.0 } else { tuning.weight })
    }

    #[inline(always)]
    pub fn at(&self, space: &(impl Space + ?Sized), node: Id) -> Cost {
        match *self {
            Self::AcrossMaze(ref estimate) => estimate.at(node),
            Self::OfSpace(weight) => weighted_h(space, node, weight),
        }
    }
}

#[inline(never)]
fn weighted_h(space: &(impl Space + ?Sized), node: Id, weight: f64) -> Cost {
    let h = space.h(node);
    if weight == 1.0 { h } else { (h as f64 * weight).round() as Cost }
}

impl Ranking {
    #[inline(always)]
    pub fn f(&self, space: &(impl Space + ?Sized), g: Cost, node: Id) -> Cost {
        match self {
            Self::Moves | Self::CostSoFar => g,
            Self::GuessLeft(guess) => guess.at(space, node),
            Self::CostPlusGuess(guess) => g.saturating_add(guess.at(space, node)),
        }
    }

    #[cfg(feature = "cli")]
    pub fn h(&self, space: &(impl Space + ?Sized), node: Id) -> Option<Cost> {
        match self {
            Self::Moves | Self::CostSoFar => None,
            Self::GuessLeft(guess) | Self::CostPlusGuess(guess) => Some(guess.at(space, node)),
        }
    }

    /// Makes the guess, if there is one, head for other cells.
    pub(super) fn set_targets(&mut self, maze: &Maze, targets: &[Id]) {
        if let Self::GuessLeft(guess) | Self::CostPlusGuess(guess) = self
            && let Guess::AcrossMaze(estimate) = guess
        {
            estimate.set_targets(maze, targets);
        }
    }

    /// A quick test that no target fails.
    #[inline(always)]
    pub(super) fn may_be_target(&self, cell: Id) -> bool {
        let Self::CostPlusGuess(Guess::AcrossMaze(estimate)) = self else { return true };
        estimate.without_guide(cell) == 0
    }

    pub(super) fn set_guide(&mut self, guide: Option<Guide>) {
        if let Self::CostPlusGuess(Guess::AcrossMaze(estimate)) = self {
            estimate.guide = guide;
        }
    }

    /// Whether a cheaper way to an open node replaces the first one.
    pub(super) fn prefers_cheaper_ways(&self) -> bool {
        !matches!(self, Self::GuessLeft(_))
    }

    pub fn counts_moves(&self) -> bool {
        matches!(self, Self::Moves)
    }

    /// Unless a course has `chosen` otherwise, BFS takes the oldest and the others the newest.
    pub fn ties(&self, chosen: Option<Ties>) -> Ties {
        chosen.unwrap_or(if self.counts_moves() { Ties::Oldest } else { Ties::Newest })
    }

    /// Whether f is just g.
    pub(super) fn is_blind(&self) -> bool {
        match self {
            Self::Moves | Self::CostSoFar => true,
            Self::GuessLeft(_) => false,
            Self::CostPlusGuess(Guess::AcrossMaze(estimate)) => estimate.is_zero(),
            Self::CostPlusGuess(Guess::OfSpace(weight)) => *weight == 0.0,
        }
    }
}
