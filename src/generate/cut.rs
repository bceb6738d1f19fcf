//! Cuts an untouched grid down to the largest connected part that a mask covers. Of equal parts,
//! the first in reading order stays.

use super::{Dice, Mask, Progress, RecipeError, Shade, Stage};
use crate::maze::{Grid, Id, Maze, Sets};

pub(super) struct Cut {
    mask: Mask,
    covered: Vec<bool>,
    parts: Sets,
    /// The root and the size of the largest part.
    largest: Option<(Id, u32)>,
    /// It passes over the cells three times: to join, to measure and to remove.
    advances: u32,
}

impl Cut {
    pub fn new(maze: &Maze, mask: Mask) -> Self {
        let cells = maze.grid().len();
        let (covered, parts) = (vec![false; cells as usize], Sets::new(cells));
        Self { mask, covered, parts, largest: None, advances: 0 }
    }

    fn join(&mut self, maze: &Maze, cell: Id) {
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

/// Whether the cells that a mask covers are all one part.
pub(super) fn loses_nothing(mask: &Mask, grid: Grid) -> bool {
    let maze = Maze::walled(grid);
    let mut cut = Cut::new(&maze, mask.clone());
    grid.ids().for_each(|cell| cut.join(&maze, cell));
    let mut covered = grid.ids().filter(|&cell| cut.covered[cell as usize]);
    covered.next().is_some_and(|first| cut.parts.size(first) as usize == 1 + covered.count())
}

impl Stage for Cut {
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

    fn shortfall(&self) -> Option<RecipeError> {
        self.largest.is_none().then_some(RecipeError::EmptyMask)
    }
}
