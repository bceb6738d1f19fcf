//! The bookkeeping of a search that spreads out: an open list, and the best way to each cell.

use super::cost::{Cost, DIAGONAL, STRAIGHT};
use super::node_table::NodeTable;
use super::open_list::OpenList;
use super::{Conventions, Event, Log, MoveOrder, Ranking, Side};
use crate::maze::{Dir, Dirs, Id, Maze};

pub(super) struct Frontier {
    side: Side,
    pub ranking: Ranking,
    pub nodes: NodeTable,
    open: OpenList,
    pub order: MoveOrder,
    /// How many cells are open. The list may hold old entries too.
    open_cells: usize,
    /// The most that were open just before one was taken.
    peak: usize,
}

/// A way to reach a cell.
#[derive(Clone, Copy)]
pub(super) struct Way {
    pub parent: Id,
    pub by: Dir,
    pub g: Cost,
}

impl Frontier {
    /// A frontier with the cells where its side begins already open.
    pub fn new(
        maze: &Maze,
        side: Side,
        ranking: Ranking,
        Conventions { ties, order, .. }: Conventions,
        roots: &[Id],
        log: &mut impl Log,
    ) -> Self {
        let (nodes, open) = (NodeTable::new(maze), OpenList::new(&ranking, ranking.ties(ties)));
        let mut frontier = Self { side, ranking, nodes, open, order, open_cells: 0, peak: 0 };
        frontier.open_roots(roots, log);
        frontier
    }

    /// Begins again, from other roots and towards other targets.
    pub fn restart(&mut self, maze: &Maze, roots: &[Id], targets: &[Id], log: &mut impl Log) {
        self.nodes.clear();
        self.open.clear();
        self.ranking.set_targets(maze, targets);
        self.open_roots(roots, log);
    }

    fn open_roots(&mut self, roots: &[Id], log: &mut impl Log) {
        (self.open_cells, self.peak) = (roots.len(), 0);
        for &cell in roots {
            self.nodes.open(cell, 0, None);
            self.open.push(self.ranking.f(0, cell), cell);
            log.record(Event::Reached { side: self.side, cell, parent: cell, g: 0 });
        }
    }

    pub fn open_cells(&self) -> usize {
        self.open_cells
    }

    pub fn peak_open(&self) -> usize {
        self.peak.max(self.open_cells)
    }

    #[inline]
    pub fn g(&self, cell: Id) -> Cost {
        self.nodes.g(cell)
    }

    /// As [`Maze::is_goal`], for a search that heads for the goals. It tests h first, because that
    /// is quicker than fetching the cell from memory.
    #[inline(always)]
    pub fn is_goal(&self, maze: &Maze, cell: Id) -> bool {
        self.ranking.may_be_target(cell) && maze.is_goal(cell)
    }

    /// The f of the cell that is next, if any is open.
    #[inline]
    pub fn least_f(&mut self) -> Option<Cost> {
        loop {
            let (f, cell) = self.open.peek()?;
            if !self.nodes.is_closed(cell) {
                return Some(f);
            }
            self.open.pop();
        }
    }

    /// Takes the next cell off the open list and closes it.
    #[inline(always)]
    pub fn take_next(&mut self, log: &mut impl Log) -> Option<Id> {
        loop {
            let cell = self.open.pop()?;
            // A cell that was opened again by a cheaper way leaves its old entry behind.
            if !self.nodes.is_closed(cell) {
                self.nodes.close(cell);
                (self.peak, self.open_cells) = (self.peak_open(), self.open_cells - 1);
                log.record(Event::Taken { side: self.side, cell });
                return Some(cell);
            }
        }
    }

    /// The moves out of a cell that was just taken, without some that [`offer`](Self::offer) is
    /// sure to reject. Filtering them all at once avoids a hard-to-predict branch for each.
    #[inline(always)]
    pub fn moves_onward<'m>(
        &mut self,
        maze: &'m Maze,
        cell: Id,
    ) -> impl Iterator<Item = (Dir, Id)> + use<'m> {
        let (grid, mut ways) = (maze.grid(), self.nodes.ways_out(maze, cell));
        if grid.is_square() && !ways.among(Dirs::DIAGONAL).is_empty() {
            let least_diagonal = if self.ranking.counts_moves() { STRAIGHT } else { DIAGONAL };
            let g = self.g(cell);
            let improved = self.nodes.improved_neighbours(
                cell,
                grid.width(),
                g + STRAIGHT,
                g + least_diagonal,
            );
            ways = ways.without(Dirs::COMPASS.without(improved));
        } else if let Some(back) = self.nodes.way_back(cell) {
            ways = ways.without(back);
        }
        self.order.moves(maze, cell, ways)
    }

    /// Opens a cell by `way`, unless it is closed or already open by a way that is as good.
    #[inline(always)]
    pub fn offer(&mut self, maze: &Maze, cell: Id, way: Way, log: &mut impl Log) {
        if self.nodes.is_improved_by(cell, way.g)
            && (self.ranking.prefers_cheaper_ways() || self.nodes.is_new(cell))
        {
            self.open_cells += usize::from(self.nodes.is_new(cell));
            self.nodes.open(cell, way.g, Some(maze.grid().back(way.parent, way.by)));
            self.open.push(self.ranking.f(way.g, cell), cell);
            log.record(Event::Reached { side: self.side, cell, parent: way.parent, g: way.g });
        }
    }

    /// Rules a cell out without expanding it.
    pub fn rule_out(&mut self, cell: Id, log: &mut impl Log) {
        if self.nodes.is_seen(cell) && !self.nodes.is_closed(cell) {
            self.open_cells -= 1;
            log.record(Event::Dropped { side: self.side, cell });
        }
        self.nodes.rule_out(cell);
    }
}
