//! Follows an order pass by pass.
//!
//! A pass goes depth-first, and takes every cell up to some level and none above. The next may go
//! one level higher. Only the last may end early, at a goal.

use std::collections::HashMap;

use super::levels::Levels;
use crate::maze::{Id, slices};
use crate::problem::{Map, Problem};
use crate::teach::homework::Place;
use crate::teach::marking::rule::Rule;

/// Courses begin with a bound of 0 or of 1.
const FIRST_BOUND: f64 = 1.0;

/// What is wrong with an entry of the order, or with where it ends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Breach {
    NoCell,
    NotStart,
    AfterGoal(Id),
    /// No cell on the stack has a move to it. This is the top of the stack.
    OffTheWay(Id),
    OverBound,
    /// A new pass began, though the last had not taken this cell.
    Missed(Id),
    /// It ended with no goal reached, and this cell not taken in the last pass.
    Stopped(Id),
    /// It ended beside this goal, which was over the bound.
    StoppedAtSight(Id),
}

pub(super) struct Passes<'a> {
    pub levels: Levels<'a>,
    pub map: &'a Map,
    /// Whether the search may walk back into its own path, so that the start need not begin a pass.
    may_circle: bool,
    /// The highest that each pass so far could have. That of the last is the bound now.
    pub bounds: Vec<f64>,
    /// For each cell that was ever taken, the last pass that did so, counted from 1.
    last_pass: HashMap<Id, usize>,
    /// How many different cells this pass has taken, and the one before it.
    pub taken: usize,
    taken_before: usize,
    /// How many of the first cells by level this pass is known to have taken.
    covered: usize,
    /// An order does not say which cell led to which. This keeps every cell that may be on the stack.
    stack: Vec<Id>,
    /// Whether some pass took a cell twice.
    pub has_repeats: bool,
}

impl<'a> Passes<'a> {
    pub fn new(problem: &'a Problem, rule: Rule, may_circle: bool) -> Self {
        Self {
            levels: Levels::new(problem, rule),
            map: &problem.map,
            may_circle,
            bounds: Vec::new(),
            last_pass: HashMap::new(),
            taken: 0,
            taken_before: 0,
            covered: 0,
            stack: Vec::new(),
            has_repeats: false,
        }
    }

    pub fn bound(&self) -> f64 {
        self.bounds.last().copied().unwrap_or(0.0)
    }

    pub fn was_taken(&self, cell: Id) -> bool {
        self.last_pass.contains_key(&cell)
    }

    /// Up to the first illegal entry, which it gives with its step.
    pub async fn follow(&mut self, order: &[Place]) -> Result<(), (usize, Breach)> {
        for (place, step) in order.iter().zip(1_usize..) {
            let cell = place.find(self.map).ok_or((step, Breach::NoCell))?;
            self.take(cell).await.map_err(|breach| (step, breach))?;
            if step.is_multiple_of(1024) {
                slices::pause().await;
            }
        }
        Ok(())
    }

    async fn take(&mut self, cell: Id) -> Result<(), Breach> {
        match self.stack.last().copied() {
            None if cell != self.map.start() => return Err(Breach::NotStart),
            None => self.begin_pass(self.levels.rank(cell).max(FIRST_BOUND)).await,
            Some(top) if self.map.is_goal(top) => return Err(Breach::AfterGoal(top)),
            Some(_) if cell == self.map.start() => self.come_to_start().await?,
            Some(top) => {
                let leads_here = |&from: &Id| self.map.move_cost(from, cell).is_some();
                let parent = self.stack.iter().rposition(leads_here);
                self.stack.truncate(parent.ok_or(Breach::OffTheWay(top))? + 1);
                if !self.may_enter(cell) {
                    return Err(Breach::OverBound);
                }
            }
        }
        self.stack.push(cell);
        let is_repeat = self.last_pass.insert(cell, self.bounds.len()) == Some(self.bounds.len());
        self.has_repeats |= is_repeat;
        self.taken += usize::from(!is_repeat);
        Ok(())
    }

    /// A search by depth may test the cells at its limit without taking them, so its goal can be
    /// one deeper than any cell that it took.
    fn may_enter(&self, cell: Id) -> bool {
        self.levels.has(cell) || (self.levels.counts_moves() && self.map.is_goal(cell))
    }

    async fn come_to_start(&mut self) -> Result<(), Breach> {
        let untaken = self.first_untaken();
        let bound = match untaken {
            // Here a pass can be told from a circle only once it has taken all that it may.
            _ if self.may_circle && untaken.is_none_or(|(it, _)| self.levels.has(it)) => {
                return Ok(());
            }
            Some((_, level)) if self.is_complete_below(level) => level,
            Some((cell, _)) => return Err(Breach::Missed(cell)),
            // With no route, a search without memory goes on until it has tried every path.
            None if self.levels.counts_moves() => self.bound() + 1.0,
            None => f64::INFINITY,
        };
        self.begin_pass(bound).await;
        Ok(())
    }

    async fn begin_pass(&mut self, bound: f64) {
        let bound = bound.max(self.bound());
        self.levels.raise_to(bound).await;
        self.bounds.push(bound);
        self.taken_before = std::mem::take(&mut self.taken);
        self.covered = 0;
        // What looks like a new pass may be a circle, from which the search comes back.
        if !self.may_circle {
            self.stack.clear();
        }
    }

    /// The cell of the lowest level that this pass has not taken.
    fn first_untaken(&mut self) -> Option<(Id, f64)> {
        let is_taken = |(cell, _): &(Id, f64)| self.last_pass.get(cell) == Some(&self.bounds.len());
        self.covered +=
            self.levels.cells[self.covered..].iter().take_while(|it| is_taken(it)).count();
        self.levels.nth(self.covered)
    }

    /// Whether the pass has taken just the cells below the `level` of its first untaken one, and no
    /// fewer than the pass before. Where rounding splits a level, it may have taken part of that.
    fn is_complete_below(&self, level: f64) -> bool {
        let is_at_most = |one, other| self.levels.replay.is_at_most(one, other);
        if self.levels.are_exact {
            let highest_taken = self.levels.cells[self.covered - 1].1;
            self.taken == self.covered
                && self.taken >= self.taken_before
                && !is_at_most(level, highest_taken)
        } else {
            let later = &self.levels.cells[self.covered..];
            let mut higher = later.iter().skip_while(|(_, it)| is_at_most(*it, level));
            higher.all(|(cell, _)| self.last_pass.get(cell) != Some(&self.bounds.len()))
        }
    }

    /// Whether the order may end here, and if so whether it has found a goal.
    pub fn end(&mut self) -> Result<bool, Breach> {
        if self.stack.is_empty() {
            let start = self.map.start();
            return self.map.is_goal(start).then_some(true).ok_or(Breach::Stopped(start));
        }
        let beside = self.stack.iter().flat_map(|&cell| self.map.moves(cell).map(|(to, _)| to));
        let in_sight = self.stack.iter().copied().chain(beside);
        let goals: Vec<Id> = in_sight.filter(|&cell| self.map.is_goal(cell)).collect();
        if goals.iter().any(|&goal| self.may_enter(goal)) {
            return Ok(true);
        } else if let Some(&goal) = goals.first() {
            return Err(Breach::StoppedAtSight(goal));
        }
        self.first_untaken().map_or(Ok(false), |(cell, _)| Err(Breach::Stopped(cell)))
    }
}
