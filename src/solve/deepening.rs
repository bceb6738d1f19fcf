//! Iterative deepening: the loop that IDS and IDA* share.
//!
//! A pass is a depth-first search that enters no node whose f is over a bound. If it finds no goal,
//! the bound rises to the least f that was turned away, and the next pass begins from nothing.
//!
//! Within a pass it remembers the best way to each node, and comes again only by a better one.
//! Without that it would try every path, and loops make those exponentially many.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::cost::Cost;
use super::node_store::NodeStore;
use super::search::{End, Stepper};
use super::searchable::Searchable;
use super::{Conventions, Event, Log, NewSearch, Ranking, Side, Tuning};
use crate::maze::Id;

pub(super) fn begin<S>(space: &S, tuning: &Tuning, ranking: Ranking) -> NewSearch<S>
where
    S: Searchable + ?Sized,
{
    let search = Deepening {
        ranking: ranking.clone(),
        conventions: tuning.conventions,
        bound: None,
        best_ways: space.new_nodes(tuning.conventions),
        stack: Vec::new(),
        turned_away: BinaryHeap::new(),
        peak: 0,
    };
    NewSearch { bounded_by: Some(ranking), ..NewSearch::walking(search) }
}

struct Deepening<Nodes, Untried> {
    ranking: Ranking,
    conventions: Conventions,
    /// `None` before the first pass.
    bound: Option<Cost>,
    best_ways: Nodes,
    /// The way from the start, with the moves that each node has yet to try.
    stack: Vec<(Id, Untried)>,
    /// The nodes that were over the bound, least f first.
    turned_away: BinaryHeap<Reverse<(Cost, Id)>>,
    peak: usize,
}

impl<S: Searchable + ?Sized> Stepper<S> for Deepening<S::Nodes, S::Untried> {
    #[inline(always)]
    fn advance(&mut self, space: &S, log: &mut impl Log) -> Option<End> {
        let Some((here, untried)) = self.stack.last_mut() else {
            return self.next_pass(space, log);
        };
        let here = *here;
        let Some((by, next)) = space.next_move(here, untried, self.conventions) else {
            log.record(Event::Dropped { side: Side::Main, cell: here });
            self.stack.pop();
            return None;
        };
        let g = space.g_after(&self.ranking, self.best_ways.g(here), by, next);
        if !self.best_ways.is_improved_by(next, g) {
            return None;
        }
        self.best_ways.open(next, g, None);
        let f = self.ranking.f(space, g, next);
        if Some(f) > self.bound {
            self.turned_away.push(Reverse((f, next)));
            return None;
        }
        self.enter(space, next, here, log)
    }

    fn peak_open(&self) -> usize {
        self.peak
    }
}

impl<Nodes: NodeStore, Untried> Deepening<Nodes, Untried> {
    fn next_pass<S>(&mut self, space: &S, log: &mut impl Log) -> Option<End>
    where
        S: Searchable<Untried = Untried> + ?Sized,
    {
        let start = space.start();
        let bound = match self.turned_away.pop() {
            None if self.bound.is_none() => self.ranking.f(space, 0, start),
            None => return Some(End::NoPath),
            // A better way came to that node later, so raising the bound for this one is no use.
            Some(Reverse((f, node))) if f > self.ranking.f(space, self.best_ways.g(node), node) => {
                return None;
            }
            Some(Reverse((f, _))) => f,
        };
        self.bound = Some(bound);
        self.turned_away.clear();
        self.best_ways.clear();
        self.best_ways.open(start, 0, None);
        log.record(Event::Pass { bound });
        self.enter(space, start, start, log)
    }

    #[inline(always)]
    fn enter<S>(&mut self, space: &S, node: Id, parent: Id, log: &mut impl Log) -> Option<End>
    where
        S: Searchable<Untried = Untried> + ?Sized,
    {
        let (side, g) = (Side::Main, self.best_ways.g(node));
        log.record(Event::Taken { side, cell: node });
        log.record(Event::Reached { side, cell: node, parent, g });
        self.stack.push((node, space.untried(node, self.conventions)));
        self.peak = self.peak.max(self.stack.len());
        space.is_goal(node).then(|| End::Found(self.stack.iter().map(|&(node, _)| node).collect()))
    }
}
