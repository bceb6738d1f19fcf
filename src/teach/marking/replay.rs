//! A search whose next cell someone else chooses, and which knows the legal choices.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use super::rule::{Known, Rule, TIE};
use crate::maze::Id;
use crate::problem::{Map, Problem};

/// Our own solvers round a maze's own h to about this.
const TIE_WITH_OWN_H: f64 = 4e-5;
/// The share of a large sum that floating point may get wrong.
const NOISE: f64 = 1e-13;

#[derive(Clone)]
pub(super) struct Replay<'a> {
    pub map: &'a Map,
    pub rule: Rule,
    guess: Arc<dyn Fn(Id) -> f64 + Send + Sync>,
    tie: f64,
    known: HashMap<Id, Known>,
    /// By the bits of their rank, which sort as the ranks do.
    open: BTreeSet<(u64, Id)>,
    /// The step at which a cell was last taken, and that cell.
    pub latest: Option<(usize, Id)>,
    /// The steps, in order, that took a cell which had been reopened.
    pub steps_taken_again: Vec<usize>,
    /// How many moves led to a cell that was open already. Each may leave a stale entry in a queue.
    pub moves_to_open_cells: usize,
}

impl<'a> Replay<'a> {
    pub fn new(problem: &'a Problem, rule: Rule) -> Self {
        let (map, guesses) = (&problem.map, problem.guesses());
        // An h of -0 would sort last by its bits.
        let guess = Arc::new(move |cell| guesses(cell).abs());
        let at_start = Known { guess: guess(map.start()), ..Known::default() };
        Self {
            map,
            rule,
            guess,
            tie: if problem.own_h.is_empty() { TIE } else { TIE_WITH_OWN_H },
            known: [(map.start(), at_start)].into(),
            open: [(rule.rank(&at_start).to_bits(), map.start())].into(),
            latest: None,
            steps_taken_again: Vec::new(),
            moves_to_open_cells: 0,
        }
    }

    /// Whether one number is less than another, or ties with it.
    pub fn is_at_most(&self, one: f64, other: f64) -> bool {
        one <= other + self.tie + NOISE * other
    }

    /// `None` for a cell that is neither open nor taken.
    pub fn known(&self, cell: Id) -> Option<&Known> {
        self.known.get(&cell)
    }

    pub fn is_taken(&self, cell: Id) -> bool {
        self.known(cell).is_some_and(|known| known.is_taken)
    }

    /// Whether it is taken, and has not been opened again.
    pub fn is_closed(&self, cell: Id) -> bool {
        self.known(cell).is_some_and(|known| known.is_taken && !known.is_reopened)
    }

    /// Least rank first.
    pub fn open_cells(&self) -> impl Iterator<Item = Id> {
        self.open.iter().map(|&(_, cell)| cell)
    }

    /// Whether an open cell may come next.
    pub fn is_legal(&self, cell: Id) -> bool {
        let is_least = |&(least, _): &(u64, Id)| {
            self.is_at_most(self.rule.rank(&self.known[&cell]), f64::from_bits(least))
        };
        self.open.first().is_some_and(is_least)
    }

    /// The goal that was taken last, which ends the search.
    pub fn goal_taken(&self) -> Option<Id> {
        self.latest.map(|(_, cell)| cell).filter(|&cell| self.map.is_goal(cell))
    }

    /// Whether a cell is a goal that the latest step opened.
    pub fn is_goal_just_seen(&self, cell: Id) -> bool {
        let opened = self.known(cell).map(|known| known.opened);
        self.map.is_goal(cell) && opened == self.latest.map(|(step, _)| step)
    }

    /// Takes an open cell, and opens its neighbours.
    pub fn take(&mut self, step: usize, cell: Id) {
        let from = self.known[&cell];
        self.open.remove(&(self.rule.rank(&from).to_bits(), cell));
        self.known.insert(cell, Known { is_taken: true, is_reopened: false, ..from });
        self.steps_taken_again.extend(from.is_taken.then_some(step));
        self.latest = Some((step, cell));
        for (next, cost) in self.map.moves(cell) {
            let price = self.rule.price(cost);
            let (moves, cost) = (from.moves + 1, from.cost + price);
            let is_cheaper = |known: &Known| !self.is_at_most(known.cost, cost);
            let reopens = self.rule.reopens() && self.known(next).is_some_and(is_cheaper);
            self.moves_to_open_cells +=
                usize::from(self.known(next).is_some() && !self.is_closed(next));
            let known = self.known.entry(next).or_insert_with(|| Known {
                moves,
                cost,
                first_cost: from.first_cost + price,
                guess: (self.guess)(next),
                opened: step,
                last_seen: step,
                is_taken: false,
                is_reopened: false,
            });
            known.is_reopened |= known.is_taken && reopens;
            if !known.is_taken || known.is_reopened {
                self.open.remove(&(self.rule.rank(known).to_bits(), next));
                (known.moves, known.cost) = (known.moves.min(moves), known.cost.min(cost));
                known.last_seen = step;
                self.open.insert((self.rule.rank(known).to_bits(), next));
            }
        }
    }
}
