//! Iterative deepening: the loop that IDS and IDA* share.
//!
//! A pass is a depth-first search that enters no cell whose f is over a bound. If it finds no goal,
//! the bound rises to the least f that was turned away, and the next pass begins from nothing.
//!
//! Within a pass it remembers the best way to each cell, and comes again only by a better one.
//! Without that it would try every path, and loops make those exponentially many.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::cost::Cost;
use super::node_table::NodeTable;
use super::search::{End, Stepper};
use super::{Event, Log, MoveOrder, NewSearch, Ranking, Side, Tuning};
use crate::maze::{Dirs, Id, Maze};

pub(super) fn begin(maze: &Maze, tuning: &Tuning, ranking: Ranking) -> NewSearch {
    let search = Deepening {
        ranking: ranking.clone(),
        order: tuning.conventions.order,
        bound: None,
        best_ways: NodeTable::new(maze),
        stack: Vec::new(),
        turned_away: BinaryHeap::new(),
        peak: 0,
    };
    NewSearch { bounded_by: Some(ranking), ..NewSearch::walking(search) }
}

struct Deepening {
    ranking: Ranking,
    order: MoveOrder,
    /// `None` before the first pass.
    bound: Option<Cost>,
    best_ways: NodeTable,
    /// The way from the start, with the moves that each cell has yet to try.
    stack: Vec<(Id, Dirs)>,
    /// The cells that were over the bound, least f first.
    turned_away: BinaryHeap<Reverse<(Cost, Id)>>,
    peak: usize,
}

impl Stepper for Deepening {
    fn advance(&mut self, maze: &Maze, log: &mut impl Log) -> Option<End> {
        let Some((here, untried)) = self.stack.last_mut() else { return self.next_pass(maze, log) };
        let here = *here;
        let Some(by) = self.order.first(*untried) else {
            log.record(Event::Dropped { side: Side::Main, cell: here });
            self.stack.pop();
            return None;
        };
        *untried = untried.without(by);
        let next = maze.follow(here, by);
        let g = self.best_ways.g(here) + self.ranking.move_cost(maze, by, next);
        if !self.best_ways.is_improved_by(next, g) {
            return None;
        }
        self.best_ways.open(next, g, None);
        let f = self.ranking.f(g, next);
        if Some(f) > self.bound {
            self.turned_away.push(Reverse((f, next)));
            return None;
        }
        self.enter(maze, next, here, log)
    }

    fn peak_open(&self) -> usize {
        self.peak
    }
}

impl Deepening {
    fn next_pass(&mut self, maze: &Maze, log: &mut impl Log) -> Option<End> {
        let start = maze.start_id();
        let bound = match self.turned_away.pop() {
            None if self.bound.is_none() => self.ranking.f(0, start),
            None => return Some(End::NoPath),
            // A better way came to that cell later, so raising the bound for this one is no use.
            Some(Reverse((f, cell))) if f > self.ranking.f(self.best_ways.g(cell), cell) => {
                return None;
            }
            Some(Reverse((f, _))) => f,
        };
        self.bound = Some(bound);
        self.turned_away.clear();
        self.best_ways.clear();
        self.best_ways.open(start, 0, None);
        log.record(Event::Pass { bound });
        self.enter(maze, start, start, log)
    }

    fn enter(&mut self, maze: &Maze, cell: Id, parent: Id, log: &mut impl Log) -> Option<End> {
        log.record(Event::Taken { side: Side::Main, cell });
        log.record(Event::Reached { side: Side::Main, cell, parent, g: self.best_ways.g(cell) });
        self.stack.push((cell, maze.ways_out(cell)));
        self.peak = self.peak.max(self.stack.len());
        maze.is_goal(cell).then(|| End::Found(self.stack.iter().map(|&(cell, _)| cell).collect()))
    }
}
