//! Depth-first search: goes deeper at the first unseen neighbour, and backs up when there is none.
//!
//! It promises a route if there is one, and its stack is that route. Once there are loops the route
//! can be far from the shortest. How soon it is found depends on luck with the order of neighbours.

use super::search::{End, Stepper};
use super::searchable::Searchable;
use super::walk::Walk;
use super::{Conventions, Log, Method, NewSearch, Promise, SolverSpec, Tuning};
use crate::maze::Id;

pub(super) const SPEC: SolverSpec = SolverSpec::new("dfs", Promise::AnyRoute, Method::DepthFirst);

pub(super) fn begin<S: Searchable + ?Sized>(tuning: &Tuning) -> NewSearch<S> {
    let conventions = tuning.conventions;
    NewSearch::walking(Dfs { walk: Walk::default(), untried: Vec::new(), conventions })
}

struct Dfs<Untried> {
    walk: Walk,
    /// For each node on the walk's stack, the moves that it has yet to try.
    untried: Vec<Untried>,
    conventions: Conventions,
}

impl<S: Searchable + ?Sized> Stepper<S> for Dfs<S::Untried> {
    #[inline(always)]
    fn advance(&mut self, space: &S, log: &mut impl Log) -> Option<End> {
        let Some((here, untried)) = self.walk.here().zip(self.untried.last_mut()) else {
            return self.enter(space, space.start(), log);
        };
        while let Some((_, next)) = space.next_move(here, untried, self.conventions) {
            if !self.walk.has_seen(next) {
                return self.enter(space, next, log);
            }
        }
        self.untried.pop();
        self.walk.back_up(log)
    }

    fn peak_open(&self) -> usize {
        self.walk.peak
    }
}

impl<Untried> Dfs<Untried> {
    #[inline(always)]
    fn enter<S>(&mut self, space: &S, node: Id, log: &mut impl Log) -> Option<End>
    where
        S: Searchable<Untried = Untried> + ?Sized,
    {
        self.untried.push(space.untried(node, self.conventions));
        self.walk.enter(space, node, log)
    }
}
