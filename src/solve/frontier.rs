//! The bookkeeping of a search that spreads out: an open list, and the best way to each node.

use super::cost::Cost;
use super::node_store::NodeStore;
use super::node_table::NodeTable;
use super::open_list::OpenList;
use super::searchable::Searchable;
use super::{Conventions, Event, Log, MoveOrder, Ranking, Side, Space};
use crate::maze::{Id, Maze};

pub(super) struct Frontier<Nodes = NodeTable> {
    side: Side,
    pub ranking: Ranking,
    pub nodes: Nodes,
    open: OpenList,
    pub order: MoveOrder,
    /// Whether a cheaper way to a node replaces the first one.
    takes_cheaper_ways: bool,
    /// How many nodes are open. The list may hold old entries too. A search that hurries keeps no
    /// true count.
    open_nodes: usize,
    /// The most that were open just before one was taken.
    peak: usize,
    /// While it [settles a tie](Self::settle): what the cheapest routes cost.
    settling: Option<Cost>,
}

/// A way to reach a node.
#[derive(Clone, Copy)]
pub(super) struct Way<Move> {
    pub parent: Id,
    pub by: Move,
    pub g: Cost,
}

impl<Nodes: NodeStore> Frontier<Nodes> {
    /// A frontier with the nodes where its side begins already open.
    pub fn new(
        space: &(impl Searchable<Nodes = Nodes> + ?Sized),
        side: Side,
        ranking: Ranking,
        conventions: Conventions,
        roots: &[Id],
        log: &mut impl Log,
    ) -> Self {
        let mut frontier = Self {
            side,
            nodes: space.new_nodes(conventions),
            open: OpenList::new(&ranking, ranking.ties(conventions.ties)),
            order: conventions.order,
            takes_cheaper_ways: ranking.prefers_cheaper_ways() || conventions.reopens(),
            ranking,
            open_nodes: 0,
            peak: 0,
            settling: None,
        };
        frontier.open_roots(space, roots, log);
        frontier
    }

    /// Begins again, from other roots.
    pub fn restart(&mut self, space: &(impl Space + ?Sized), roots: &[Id], log: &mut impl Log) {
        self.nodes.clear();
        self.open.clear();
        self.settling = None;
        self.open_roots(space, roots, log);
    }

    /// Begins a second pass, once the first has come to `goal` by a cheapest route.
    ///
    /// Which of several such routes the first pass finds depends on its guess. The second ranks all
    /// nodes alike, and uses the guess only to leave out those that are on none. So it comes to the
    /// same route whatever the guess.
    pub fn settle(&mut self, space: &(impl Space + ?Sized), goal: Id) {
        self.settling = Some(self.g(goal));
        self.nodes.begin_second_pass();
        self.open.clear();
        self.nodes.open(space.start(), 0, None);
        self.open.push(0, space.start(), || 0);
    }

    fn open_roots(&mut self, space: &(impl Space + ?Sized), roots: &[Id], log: &mut impl Log) {
        (self.open_nodes, self.peak) = (roots.len(), 0);
        for &node in roots {
            self.nodes.open(node, 0, None);
            self.open.push(self.ranking.f(space, 0, node), node, || space.alphabetical_rank(node));
            log.record(Event::Reached { side: self.side, cell: node, parent: node, g: 0 });
        }
    }

    pub fn open_nodes(&self) -> usize {
        self.open_nodes
    }

    pub fn peak_open(&self) -> usize {
        self.peak.max(self.open_nodes)
    }

    #[inline]
    pub fn g(&self, node: Id) -> Cost {
        self.nodes.g(node)
    }

    /// The f of the node that is next, if any is open.
    #[inline]
    pub fn least_f(&mut self) -> Option<Cost> {
        loop {
            let (f, node) = self.open.peek()?;
            if !self.nodes.is_closed(node) {
                return Some(f);
            }
            self.open.pop();
        }
    }

    /// Takes the next node off the open list and closes it.
    #[inline(always)]
    pub fn take_next(&mut self, log: &mut impl Log) -> Option<Id> {
        loop {
            let node = self.open.pop()?;
            // Out of order of f, a cheaper way to a node may still come, so none is closed.
            if self.settling.is_some() {
                return Some(node);
            }
            // A node that was opened again by a cheaper way leaves its old entry behind.
            if !self.nodes.is_closed(node) {
                self.nodes.close(node);
                (self.peak, self.open_nodes) =
                    (self.peak_open(), self.open_nodes.saturating_sub(1));
                log.record(Event::Taken { side: self.side, cell: node });
                return Some(node);
            }
        }
    }

    /// The moves out of a node that was just taken.
    #[inline(always)]
    pub fn moves_onward<'s, S: Searchable<Nodes = Nodes> + ?Sized>(
        &mut self,
        space: &'s S,
        node: Id,
    ) -> impl Iterator<Item = (S::Move, Id)> + use<'s, S, Nodes> {
        space.moves_onward(node, &mut self.nodes, &self.ranking, self.order)
    }

    /// Opens a node by `way`, unless a way that is as good is known, or the node is closed for good.
    /// It says whether it did.
    #[inline(always)]
    pub fn offer<S>(&mut self, space: &S, node: Id, way: Way<S::Move>, log: &mut impl Log) -> bool
    where
        S: Searchable<Nodes = Nodes> + ?Sized,
    {
        let Way { parent, by, g } = way;
        if !self.nodes.is_improved_by(node, g)
            || !(self.takes_cheaper_ways || self.nodes.is_new(node))
        {
            return false;
        }
        let mut f = self.ranking.f(space, g, node);
        if let Some(cheapest) = self.settling {
            if f > cheapest || self.nodes.g_in_first_pass(node).is_some_and(|known| known < g) {
                return false;
            }
            f = 0;
        }
        self.open_nodes += usize::from(self.nodes.is_new(node) | self.nodes.is_closed(node));
        self.nodes.open(node, g, Some(space.way_back(parent, by)));
        self.open.push(f, node, || space.alphabetical_rank(node));
        log.record(Event::Reached { side: self.side, cell: node, parent, g });
        true
    }
}

impl Frontier {
    /// As [`Maze::is_goal`], for a search that heads for the goals. It tests h first, because that
    /// is quicker than fetching the cell from memory.
    #[inline(always)]
    pub fn is_goal(&self, maze: &Maze, cell: Id) -> bool {
        self.ranking.may_be_target(cell) && maze.is_goal(cell)
    }

    /// Rules a cell out without expanding it.
    pub fn rule_out(&mut self, cell: Id, log: &mut impl Log) {
        if self.nodes.is_seen(cell) && !self.nodes.is_closed(cell) {
            self.open_nodes -= 1;
            log.record(Event::Dropped { side: self.side, cell });
        }
        self.nodes.rule_out(cell);
    }
}
