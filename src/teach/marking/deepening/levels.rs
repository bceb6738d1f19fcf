//! A cell's level: the least bound at which a pass reaches it. They are found only as needed.

use crate::maze::{Id, slices};
use crate::problem::Problem;
use crate::teach::homework::Algorithm;
use crate::teach::marking::replay::Replay;
use crate::teach::marking::rule::Rule;

pub(super) struct Levels<'a> {
    /// BFS, or A* that reopens. Both first take the cells in the order of their levels.
    pub replay: Replay<'a>,
    /// The cells that it has taken, in that order.
    pub cells: Vec<(Id, f64)>,
    /// Whether all the numbers so far are whole, so that no two sums differ only by rounding.
    pub are_exact: bool,
    highest: f64,
    steps: usize,
}

pub(super) fn rule_of(algorithm: Algorithm) -> Rule {
    if algorithm == Algorithm::Ids { Rule::Moves } else { Rule::CostPlusGuessReopening }
}

impl<'a> Levels<'a> {
    /// The `rule` says what the bound is on.
    pub fn new(problem: &'a Problem, rule: Rule) -> Self {
        let replay = Replay::new(problem, rule);
        Self { replay, cells: Vec::new(), are_exact: true, highest: 0.0, steps: 0 }
    }

    pub fn counts_moves(&self) -> bool {
        self.replay.rule == Rule::Moves
    }

    /// Whether it is within the highest bound that has been asked for.
    pub fn has(&self, cell: Id) -> bool {
        self.replay.is_taken(cell)
    }

    /// The least depth or f of a way to the cell from those within that bound.
    pub fn rank(&self, cell: Id) -> f64 {
        self.replay.known(cell).map_or(f64::INFINITY, |known| self.replay.rule.rank(known))
    }

    /// The cell at this place in the order of levels. Just past those within the bound, it is the
    /// next that a higher bound would add, if any.
    pub fn nth(&self, index: usize) -> Option<(Id, f64)> {
        let beyond = || self.replay.open_cells().next().map(|cell| (cell, self.rank(cell)));
        self.cells.get(index).copied().or_else(beyond)
    }

    pub async fn raise_to(&mut self, bound: f64) {
        loop {
            let next = self.replay.open_cells().next();
            match next.filter(|&cell| self.replay.is_at_most(self.rank(cell), bound)) {
                Some(cell) => self.take(cell).await,
                None => return,
            }
        }
    }

    async fn take(&mut self, cell: Id) {
        // Where h is not consistent, f can fall along a way, and the bound must cover all of it.
        self.highest = self.highest.max(self.rank(cell));
        if !self.has(cell) {
            self.cells.push((cell, self.highest));
        }
        self.steps += 1;
        self.replay.take(self.steps, cell);
        let guess = self.replay.known(cell).map_or(0.0, |known| known.guess);
        let is_whole = |number: f64| number.fract() == 0.0;
        self.are_exact &= self.counts_moves()
            || (is_whole(guess) && self.replay.map.moves(cell).all(|(_, cost)| is_whole(cost)));
        if self.steps.is_multiple_of(1024) {
            slices::pause().await;
        }
    }
}
