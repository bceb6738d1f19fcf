//! The bookkeeping of a search that spreads out: an open list, and the best way to each cell.

use super::cost::Cost;
use super::marks::Marks;
use super::open_list::OpenList;
use super::{Event, Log, Ranking, Side};
use crate::maze::{Dir, Id, Maze};

pub(super) struct Front {
    side: Side,
    pub ranking: Ranking,
    pub marks: Marks,
    g: Vec<Cost>,
    open: OpenList,
}

/// A way to reach a cell.
#[derive(Clone, Copy)]
pub(super) struct Way {
    pub parent: Id,
    pub by: Dir,
    pub g: Cost,
}

impl Front {
    /// A front with the cells where its side begins already open.
    pub fn new(
        maze: &Maze,
        side: Side,
        ranking: Ranking,
        roots: &[Id],
        log: &mut impl Log,
    ) -> Self {
        let mut front = Self {
            side,
            marks: Marks::new(maze),
            g: vec![0; maze.grid().len() as usize],
            open: OpenList::new(ranking.is_queue()),
            ranking,
        };
        for &cell in roots {
            front.marks.see(cell, None);
            front.open.push(front.ranking.f(0, cell), cell);
            log.record(Event::Reached { side, cell, parent: cell, g: 0 });
        }
        front
    }

    pub fn g(&self, cell: Id) -> Cost {
        self.g[cell as usize]
    }

    /// The f of the cell that is next, if any is open.
    #[inline]
    pub fn least_f(&mut self) -> Option<Cost> {
        // A cell that was opened again by a cheaper way leaves its old entry behind.
        while self.marks.is_closed(self.open.peek()?.1) {
            self.open.pop();
        }
        self.open.peek().map(|(f, _)| f)
    }

    /// Takes the next cell off the open list, for good.
    #[inline]
    pub fn take_next(&mut self, log: &mut impl Log) -> Option<Id> {
        let cell = std::iter::from_fn(|| self.open.pop()).find(|&c| !self.marks.is_closed(c))?;
        self.marks.close(cell);
        log.record(Event::Taken { side: self.side, cell });
        Some(cell)
    }

    /// Opens a cell by `way`, unless it is closed or already open by a way that is as good.
    #[inline(always)]
    pub fn offer(&mut self, maze: &Maze, cell: Id, way: Way, log: &mut impl Log) {
        let improves = || self.ranking.heeds_cost() && way.g < self.g(cell);
        if self.marks.is_closed(cell) || (self.marks.is_seen(cell) && !improves()) {
            return;
        }
        self.marks.see(cell, Some(maze.grid().back(way.parent, way.by)));
        self.g[cell as usize] = way.g;
        self.open.push(self.ranking.f(way.g, cell), cell);
        log.record(Event::Reached { side: self.side, cell, parent: way.parent, g: way.g });
    }

    /// Rules a cell out without expanding it.
    pub fn rule_out(&mut self, cell: Id, log: &mut impl Log) {
        if self.marks.is_seen(cell) && !self.marks.is_closed(cell) {
            log.record(Event::Dropped { side: self.side, cell });
        }
        self.marks.rule_out(cell);
    }
}
