//! Knows a maze again by its cells, however it came on the board.

use crate::game::prelude::*;
use crate::maze::Dirs;

/// Of a larger maze only a sample is read. One that agrees in all of those is the same to a player.
const MOST_CELLS_READ: u32 = 1 << 16;

/// It leaves out the start, the goals and the diagonal rule. It is stored, so it must stay as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Fingerprint(u32);

impl Fingerprint {
    pub fn of(maze: &Maze) -> Self {
        let (grid, mut sum) = (maze.grid(), flate2::Crc::new());
        let mut bytes = format!("{} {:?}", grid.shape(), grid.size()).into_bytes();
        // Odd, so that the sample does not run down a few columns of a maze of a round size.
        let stride = (grid.len() / MOST_CELLS_READ) | 1;
        for cell in grid.ids().step_by(stride as usize) {
            let bits = |sides: Dirs| sides.into_iter().fold(0, |bits, it| bits | 1 << it.index());
            bytes.extend([
                maze.terrain(cell).cost(),
                bits(maze.exits(cell)),
                bits(maze.rails(cell)),
            ]);
        }
        bytes.extend(maze.portal_ids().as_flattened().iter().flat_map(|end| end.to_le_bytes()));
        sum.update(&bytes);
        Self(sum.sum())
    }
}
