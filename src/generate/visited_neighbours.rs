//! For each cell, which of its neighbours a generator has visited.

use crate::maze::{Dir, Dirs, Id, Maze};

/// Updating a cell's neighbours when it is visited is quicker than reading them before each move,
/// because the next move need not wait for the writes.
pub(super) struct VisitedNeighbours(Vec<u8>);

impl VisitedNeighbours {
    pub fn new(maze: &Maze) -> Self {
        Self(vec![0; maze.grid().len() as usize])
    }

    #[inline(always)]
    pub fn visit(&mut self, maze: &Maze, cell: Id) {
        let (grid, sides) = (maze.grid(), maze.sides(cell));
        let mut tell = |next: Id, back: Dir| self.0[next as usize] |= Dirs::from(back).bits();
        // The usual case. A loop of fixed length avoids branch mispredictions.
        if grid.is_square() && sides == Dirs::STRAIGHT {
            for side in [Dir::RIGHT, Dir::LEFT, Dir::DOWN, Dir::UP] {
                tell(grid.square_step(cell, side), side.opposite());
            }
        } else {
            sides.into_iter().for_each(|side| tell(grid.step(cell, side), grid.back(cell, side)));
        }
    }

    /// The sides of `cell` with an unvisited cell behind them.
    #[inline(always)]
    pub fn unvisited_sides(&self, maze: &Maze, cell: Id) -> Dirs {
        maze.sides(cell).without(Dirs::from_bits(self.0[cell as usize]))
    }
}
