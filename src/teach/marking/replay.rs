//! A search whose next cell someone else chooses, and which knows the legal choices.

use std::collections::{BTreeSet, HashMap};

use super::rule::{Known, Rule, TIE};
use crate::maze::{Id, Maze};
use crate::teach::homework::ExactHeuristic;

#[derive(Clone)]
pub(super) struct Replay<'a> {
    pub maze: &'a Maze,
    pub rule: Rule,
    guess: ExactHeuristic,
    known: HashMap<Id, Known>,
    /// By the bits of their rank, which sort as the ranks do.
    open: BTreeSet<(u64, Id)>,
    /// The step at which a cell was last taken, and that cell.
    pub latest: Option<(usize, Id)>,
}

impl<'a> Replay<'a> {
    pub fn new(maze: &'a Maze, rule: Rule) -> Self {
        let guess = ExactHeuristic::new(maze);
        let start = maze.start_id();
        let at_start = Known { guess: guess.at(start), ..Known::default() };
        let (known, open) =
            ([(start, at_start)].into(), [(rule.rank(&at_start).to_bits(), start)].into());
        Self { maze, rule, guess, known, open, latest: None }
    }

    /// `None` for a cell that is neither open nor taken.
    pub fn known(&self, cell: Id) -> Option<&Known> {
        self.known.get(&cell)
    }

    pub fn is_taken(&self, cell: Id) -> bool {
        self.known(cell).is_some_and(|known| known.is_taken)
    }

    /// Least rank first.
    pub fn open_cells(&self) -> impl Iterator<Item = Id> {
        self.open.iter().map(|&(_, cell)| cell)
    }

    /// Whether an open cell may come next.
    pub fn is_legal(&self, cell: Id) -> bool {
        let is_least = |&(least, _): &(u64, Id)| {
            self.rule.rank(&self.known[&cell]) <= f64::from_bits(least) + TIE
        };
        self.open.first().is_some_and(is_least)
    }

    /// The goal that was taken last, which ends the search.
    pub fn goal_taken(&self) -> Option<Id> {
        self.latest.map(|(_, cell)| cell).filter(|&cell| self.maze.is_goal(cell))
    }

    /// Whether a cell is a goal that the latest step opened.
    pub fn is_goal_just_seen(&self, cell: Id) -> bool {
        let opened = self.known(cell).map(|known| known.opened);
        self.maze.is_goal(cell) && opened == self.latest.map(|(step, _)| step)
    }

    /// Takes an open cell, and opens its neighbours.
    pub fn take(&mut self, step: usize, cell: Id) {
        let from = self.known[&cell];
        self.open.remove(&(self.rule.rank(&from).to_bits(), cell));
        self.known.insert(cell, Known { is_taken: true, ..from });
        self.latest = Some((step, cell));
        for (by, next) in self.maze.moves_from(cell) {
            let price = self.rule.price(self.maze.move_cost(by, next));
            let (moves, cost) = (from.moves + 1, from.cost + price);
            let known = self.known.entry(next).or_insert_with(|| Known {
                moves,
                cost,
                first_cost: from.first_cost + price,
                guess: self.guess.at(next),
                opened: step,
                last_seen: step,
                is_taken: false,
            });
            if !known.is_taken {
                self.open.remove(&(self.rule.rank(known).to_bits(), next));
                (known.moves, known.cost) = (known.moves.min(moves), known.cost.min(cost));
                known.last_seen = step;
                self.open.insert((self.rule.rank(known).to_bits(), next));
            }
        }
    }
}
