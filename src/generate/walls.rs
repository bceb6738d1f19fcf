//! Walls by the million, for Kruskal.

use crate::maze::{Dir, Id, Maze};

/// A cell and one of its sides, in four bytes, since there are millions.
#[derive(Clone, Copy)]
pub(super) struct Wall(u32);

impl Wall {
    pub fn new(cell: Id, side: Dir) -> Self {
        Self(cell << 3 | u32::from(side.index()))
    }

    pub fn parts(self) -> (Id, Dir) {
        (self.0 >> 3, Dir::from_index(self.0 as u8 & 7))
    }

    #[inline(always)]
    pub fn cells(self, maze: &Maze) -> [Id; 2] {
        let (cell, side) = self.parts();
        [cell, maze.grid().step(cell, side)]
    }
}

/// Walls that are to be broken later, row by row. That is quicker than all over the maze.
pub(super) struct WallsToBreak {
    /// Four bits for each cell: one for each of its sides with an even number.
    words: Vec<u64>,
}

impl WallsToBreak {
    pub fn new(cells: u32) -> Self {
        Self { words: vec![0; cells.div_ceil(16) as usize] }
    }

    /// Says whether it had room. Only the centre of a polar grid lists a side with an odd number.
    #[inline(always)]
    pub fn add(&mut self, Wall(number): Wall) -> bool {
        let (bit, has_room) = (number / 2, number.is_multiple_of(2));
        self.words[bit as usize / 64] |= u64::from(has_room) << (bit % 64);
        has_room
    }

    /// Breaks the walls of the last few cells, or says that there are none left.
    pub fn break_some(&mut self, maze: &mut Maze) -> bool {
        let Some(mut bits) = self.words.pop() else { return false };
        while bits != 0 {
            let (cell, side) =
                Wall(2 * (64 * self.words.len() as u32 + bits.trailing_zeros())).parts();
            maze.carve(cell, side);
            bits &= bits - 1;
        }
        true
    }
}
