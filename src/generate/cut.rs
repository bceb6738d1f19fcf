//! Cuts an untouched grid down to the largest connected part that a mask covers. Of equal parts,
//! the first in reading order stays.

use super::{Dice, Mask, Progress, Shade, Shortfall, Stage};
use crate::maze::{Id, Maze, Sets};

pub(super) struct MaskCut {
    mask: Mask,
    pub covered: Vec<bool>,
    pub parts: Sets,
    /// The root and the size of the largest part.
    largest: Option<(Id, u32)>,
    /// It passes over the cells three times: to join, to measure and to remove.
    advances: u32,
}

impl MaskCut {
    pub fn new(maze: &Maze, mask: Mask) -> Self {
        let cells = maze.grid().len();
        let (covered, parts) = (vec![false; cells as usize], Sets::new(cells));
        Self { mask, covered, parts, largest: None, advances: 0 }
    }

    pub fn join(&mut self, maze: &Maze, cell: Id) {
        if self.mask.covers(maze.grid(), cell) {
            self.covered[cell as usize] = true;
            for next in maze.neighbour_ids(cell).filter(|&next| self.covered[next as usize]) {
                self.parts.join(cell, next);
            }
        }
    }

    fn measure(&mut self, cell: Id) {
        let most = self.largest.map_or(0, |(_, size)| size);
        if self.covered[cell as usize] && self.parts.size(cell) > most {
            self.largest = Some((self.parts.root(cell), self.parts.size(cell)));
        }
    }
}

impl Stage for MaskCut {
    fn advance(&mut self, maze: &mut Maze, _: &mut Dice) -> Progress {
        let cells = maze.grid().len();
        let cell = self.advances % cells;
        match (self.advances / cells, self.largest) {
            (0, _) => self.join(maze, cell),
            (1, _) => self.measure(cell),
            (2, Some((kept, _))) if self.parts.root(cell) == kept => {}
            (2, Some(_)) => maze.remove(cell),
            _ => return Progress::Done,
        }
        self.advances += 1;
        Progress::Working
    }

    fn shade(&self, _: &Maze, _: Id) -> Shade {
        Shade::Unreached
    }

    fn shortfall(&self) -> Option<Shortfall> {
        self.largest.is_none().then_some(Shortfall::EmptyMask)
    }
}
