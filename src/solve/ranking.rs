//! The one thing in which BFS, Dijkstra, greedy and A* differ: the order of the open list.
//!
//! `g` is what the way to a cell has cost, `h` the guess at what is left, and `f` the number that
//! the list is ordered by.

use super::cost::{self, Cost, STRAIGHT};
use super::landmarks::Guide;
use super::{Estimate, Ties};
use crate::maze::{Dir, Id, Maze};

#[derive(Clone)]
pub(crate) enum Ranking {
    /// f = g, where every move counts 1.
    Moves,
    /// f = g.
    CostSoFar,
    /// f = h.
    GuessLeft(Estimate),
    /// f = g + h.
    CostPlusGuess(Estimate),
}

impl Ranking {
    /// What a move adds to g.
    #[inline]
    pub fn move_cost(&self, maze: &Maze, dir: Dir, entered: Id) -> Cost {
        if matches!(self, Self::Moves) { STRAIGHT } else { cost::of_move(maze, dir, entered) }
    }

    #[cfg(feature = "cli")]
    pub fn h(&self, cell: Id) -> Option<Cost> {
        match self {
            Self::Moves | Self::CostSoFar => None,
            Self::GuessLeft(estimate) | Self::CostPlusGuess(estimate) => Some(estimate.at(cell)),
        }
    }

    /// Makes the guess, if there is one, head for other cells.
    pub(super) fn set_targets(&mut self, maze: &Maze, targets: &[Id]) {
        if let Self::GuessLeft(estimate) | Self::CostPlusGuess(estimate) = self {
            estimate.set_targets(maze, targets);
        }
    }

    /// A quick test that no target fails.
    #[inline(always)]
    pub(super) fn may_be_target(&self, cell: Id) -> bool {
        !matches!(self, Self::CostPlusGuess(estimate) if estimate.without_guide(cell) > 0)
    }

    pub(super) fn set_guide(&mut self, guide: Option<Guide>) {
        if let Self::CostPlusGuess(estimate) = self {
            estimate.guide = guide;
        }
    }

    #[inline(always)]
    pub fn f(&self, g: Cost, cell: Id) -> Cost {
        match self {
            Self::Moves | Self::CostSoFar => g,
            Self::GuessLeft(estimate) => estimate.at(cell),
            Self::CostPlusGuess(estimate) => g + estimate.at(cell),
        }
    }

    /// Whether a cheaper way to an open cell replaces the first one.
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
            Self::CostPlusGuess(estimate) => estimate.is_zero(),
        }
    }
}
