//! A flood that tries only the moves that the [pruning rule](crate::solve::pruning) leaves: about one
//! from each cell, and not eight. The map must not change meanwhile.

use crate::maze::{Diagonals, Dir, Id, Maze};
use crate::solve::cost::{DIAGONAL, STRAIGHT};
use crate::solve::pruning::{self, DirectionTable};

/// A move leads two buckets ahead at most.
const BUCKETS: usize = 4;
const MOVES: [u32; 2] = [2 * STRAIGHT as u32, 2 * DIAGONAL as u32];
const BUCKET_BITS: u32 = MOVES[0].ilog2();

#[derive(Clone, Default)]
pub(super) struct PrunedFlood {
    /// Each cell with its distance then, and its way back.
    ring: [Vec<(Id, u32, Option<Dir>)>; BUCKETS],
    bucket: usize,
}

impl PrunedFlood {
    pub fn suits(maze: &Maze) -> bool {
        maze.diagonals() == Diagonals::NoCorners
            && pruning::check(maze).is_ok()
            && maze.least_price() == 1
    }

    pub fn new(source: Id) -> Self {
        let mut flood = Self::default();
        flood.ring[0].push((source, 0, None));
        flood
    }

    /// Takes up the cells of one bucket, and says how many those were, or `None` when it is done.
    #[inline(never)]
    pub fn advance(&mut self, maze: &Maze, distances: &mut [u32]) -> Option<usize> {
        let (table, mut cells) =
            (DirectionTable::of(maze), std::mem::take(&mut self.ring[self.bucket]));
        for &(cell, so_far, back) in cells.iter() {
            if distances[cell as usize] != so_far {
                continue;
            }
            for by in table.get(back, maze.square_ways_out(cell)) {
                let next = maze.grid().square_step(cell, by);
                let distance = so_far + MOVES[usize::from(by.is_diagonal())];
                if distance < distances[next as usize] {
                    distances[next as usize] = distance;
                    self.ring[(distance >> BUCKET_BITS) as usize % BUCKETS].push((
                        next,
                        distance,
                        Some(by.opposite()),
                    ));
                }
            }
        }
        let count = cells.len();
        cells.clear();
        self.ring[self.bucket] = cells;
        self.bucket = (self.bucket + 1) % BUCKETS;
        (count > 0 || self.ring.iter().any(|cells| !cells.is_empty())).then_some(count)
    }
}
