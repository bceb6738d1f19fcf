//! Best-first search: the loop that BFS, Dijkstra, greedy and A* share.
//!
//! It takes the open node with the least f, and opens that node's neighbours. Each solver's own
//! file says what f is, and what follows from that.

use super::frontier::{Frontier, Way};
use super::landmarks::Guide;
use super::node_store::NodeStore;
use super::search::{End, Stepper};
use super::searchable::Searchable;
use super::{Log, NewSearch, Ranking, Side, Tuning};
use crate::maze::Id;

pub(super) fn begin<S>(space: &S, tuning: &Tuning, ranking: Ranking) -> NewSearch<S>
where
    S: Searchable + ?Sized,
{
    let (conventions, start, mut opening) = (tuning.conventions, &[space.start()], Vec::new());
    let frontier =
        Frontier::new(space, Side::Main, ranking.clone(), conventions, start, &mut opening);
    let search = BestFirst { frontier, early_goal: conventions.early_goal };
    NewSearch::spreading(search, opening, vec![ranking])
}

pub(super) struct BestFirst<Nodes> {
    pub frontier: Frontier<Nodes>,
    /// Ends when a goal is first seen. That is safe only in BFS, where no later way is shorter.
    pub early_goal: bool,
}

impl<S: Searchable + ?Sized> Stepper<S> for BestFirst<S::Nodes> {
    #[inline(always)]
    fn advance(&mut self, space: &S, log: &mut impl Log) -> Option<End> {
        let Self { frontier, early_goal } = self;
        let Some(node) = frontier.take_next(log) else { return Some(End::NoPath) };
        // Not when the goal is first seen: until it is taken, a cheaper way may still turn up.
        if space.is_goal(node) {
            return Some(End::Found(space.trace_back(&frontier.nodes, node)));
        }
        let so_far = frontier.g(node);
        for (by, next) in frontier.moves_onward(space, node) {
            let g = space.g_after(&frontier.ranking, so_far, by, next);
            frontier.offer(space, next, Way { parent: node, by, g }, log);
            if *early_goal && space.is_goal(next) {
                return Some(End::Found(space.trace_back(&frontier.nodes, next)));
            }
        }
        None
    }

    fn peak_open(&self) -> usize {
        self.frontier.peak_open()
    }

    fn restart(&mut self, space: &S, log: &mut impl Log) -> bool {
        space.aim(&mut self.frontier.ranking);
        self.frontier.restart(space, &[space.start()], log);
        true
    }

    fn forget(&mut self, _space: &S, nodes: &[Id]) {
        self.frontier.nodes.forget_moves(nodes);
    }

    fn hurry(&mut self, space: &S) -> f32 {
        space.prune(&mut self.frontier.nodes);
        1.0
    }

    fn set_guide(&mut self, guide: Option<Guide>) {
        self.frontier.ranking.set_guide(guide);
    }

    fn settle(&mut self, space: &S, goal: Id) {
        self.frontier.settle(space, goal);
    }
}
