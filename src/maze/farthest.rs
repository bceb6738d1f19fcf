//! The two cells that are the most moves apart.
//!
//! Where there are no loops, the farthest cell from anywhere is one end of the longest route, and
//! the farthest from that is the other. With loops the same two sweeps give a long route, though
//! not always the longest.

use std::ops::Range;

use super::{Id, Maze, Sweep};

impl Maze {
    /// Puts the start and one goal as many moves apart as they go: exactly if the maze is perfect,
    /// and otherwise as two sweeps find them. Of several separate regions, it takes the largest.
    pub fn set_farthest_ends(&mut self) {
        let mut search = FarthestEnds::new(self);
        let (start, goal) = loop {
            if let Some(ends) = search.advance(self) {
                break ends;
            }
        };
        self.place_ends(start, &[goal]);
    }

    /// The cell that is the most moves from the nearest of one or more `cells`.
    #[cfg(feature = "files")]
    pub(crate) fn farthest_from(&self, cells: &[Id]) -> Id {
        let mut sweep = Sweep::new(self);
        cells.iter().for_each(|&cell| _ = sweep.reach(cell, ()));
        std::iter::from_fn(|| sweep.next(self, |()| ())).last().map_or(cells[0], |(cell, ())| cell)
    }
}

/// The search for them, a cell at a time.
pub(crate) struct FarthestEnds {
    sweep: Sweep<()>,
    /// Where the first sweep may yet find another region.
    unswept: Range<Id>,
    /// How many cells the region being swept has had, and the latest of them.
    region: (u32, Id),
    largest: (u32, Id),
    /// Set once the second sweep has begun there.
    first_end: Option<Id>,
}

impl FarthestEnds {
    pub fn new(maze: &Maze) -> Self {
        let (sweep, unswept) = (Sweep::new(maze), maze.grid().ids());
        Self { sweep, unswept, region: (0, 0), largest: (0, maze.start_id()), first_end: None }
    }

    fn from_end(maze: &Maze, end: Id) -> Self {
        let mut search = Self { first_end: Some(end), ..Self::new(maze) };
        search.sweep.reach(end, ());
        search
    }

    /// Takes up one cell, and gives the ends in reading order once they are known.
    pub fn advance(&mut self, maze: &Maze) -> Option<(Id, Id)> {
        if let Some((cell, ())) = self.sweep.next(maze, |()| ()) {
            self.region = (self.region.0 + 1, cell);
        } else if let Some(end) = self.first_end {
            return Some((end.min(self.region.1), end.max(self.region.1)));
        } else {
            if self.region.0 > self.largest.0 {
                self.largest = self.region;
            }
            self.region.0 = 0;
            match self.unswept.next() {
                Some(cell) => _ = maze.is_open(cell) && self.sweep.reach(cell, ()),
                None => *self = Self::from_end(maze, self.largest.1),
            }
        }
        None
    }
}
