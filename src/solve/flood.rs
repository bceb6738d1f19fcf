//! Dijkstra's algorithm with no goal and no steps to show, for when every cell's cost is wanted.
//!
//! Cells wait in buckets no wider than the cheapest move. None can then improve another in the same
//! bucket, so a bucket needs no sorting.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::cost::Cost;
use crate::maze::{Dir, Dirs, Id, Maze};

const BUCKETS: usize = 32;

/// The costs that a flood lowers.
pub(super) trait Costs {
    /// What a straight and a diagonal move add at least.
    const LEAST_MOVES: [Cost; 2];
    /// Whether to hear of a way that is only as cheap as the known one.
    const HEARS_OF_TIES: bool = false;

    /// What it adds to spread from a cell to the `next`.
    fn of_move(&self, maze: &Maze, cell: Id, by: Dir, next: Id) -> Cost;

    fn get(&mut self, cell: Id) -> Cost;

    fn set(&mut self, cell: Id, cost: Cost, way_back: Dir);
}

#[derive(Clone, Default)]
pub(super) struct Flood {
    /// Each cell with the low bits of its cost, which tell whether a cheaper way has come since.
    ring: [Vec<(u32, Id)>; BUCKETS],
    in_ring: usize,
    /// The number of the next bucket: a cost without its lowest `shift` bits.
    bucket: Cost,
    shift: u32,
    /// The sources, and cells too far ahead for the ring. Each joins it when its bucket comes up.
    later: BinaryHeap<Reverse<(Cost, Id)>>,
}

impl Flood {
    /// Begins to spread from cells that already have their costs, over ground that costs at least
    /// `least_price`. Any earlier flood must be done.
    pub fn begin<C: Costs>(
        &mut self,
        costs: &mut C,
        least_price: u32,
        sources: impl IntoIterator<Item = Id>,
    ) {
        self.shift = (C::LEAST_MOVES[0] * Cost::from(least_price)).ilog2();
        self.later.extend(sources.into_iter().map(|cell| Reverse((costs.get(cell), cell))));
    }

    /// Takes up the cells of one bucket, and says how many those were, or `None` when it is done.
    #[inline(never)]
    pub fn advance<C: Costs>(&mut self, maze: &Maze, costs: &mut C) -> Option<usize> {
        let place = |bucket: Cost| bucket as usize % BUCKETS;
        if self.in_ring == 0 {
            self.bucket = self.later.peek()?.0.0 >> self.shift;
        }
        let (bucket, shift) = (self.bucket, self.shift);
        let mut cells = std::mem::take(&mut self.ring[place(bucket)]);
        self.in_ring -= cells.len();
        while let Some(&Reverse((cost, cell))) = self.later.peek()
            && cost >> shift <= bucket
        {
            self.later.pop();
            cells.push((cost as u32, cell));
        }
        let count = cells.len();
        for (waited_at, cell) in cells.drain(..) {
            let so_far = costs.get(cell);
            if so_far as u32 != waited_at {
                continue;
            }
            for by in promising_ways(maze, costs, cell, so_far) {
                let next = maze.follow(cell, by);
                let (cost, known) = (so_far + costs.of_move(maze, cell, by, next), costs.get(next));
                if cost < known + Cost::from(C::HEARS_OF_TIES) {
                    costs.set(next, cost, maze.grid().back(cell, by));
                }
                if cost >= known {
                    continue;
                }
                // It may even belong in this bucket, if an edit has made some ground cheaper.
                if (cost >> shift).wrapping_sub(bucket + 1) < BUCKETS as Cost - 1 {
                    self.ring[place(cost >> shift)].push((cost as u32, next));
                    self.in_ring += 1;
                } else {
                    self.later.push(Reverse((cost, next)));
                }
            }
        }
        (self.ring[place(bucket)], self.bucket) = (cells, bucket + 1);
        Some(count)
    }
}

/// The ways out of a cell, without some that are sure to improve nothing. On squares it filters
/// them all at once, which avoids a hard-to-predict branch for each.
#[inline(always)]
fn promising_ways<C: Costs>(maze: &Maze, costs: &mut C, cell: Id, so_far: Cost) -> Dirs {
    let ways = maze.ways_out(cell);
    if !maze.grid().is_square() {
        return ways;
    }
    let mut among = |dirs: std::ops::Range<u8>, least: Cost| {
        dirs.map(Dir::from_index).fold(Dirs::NONE, |promising, dir| {
            // Where there is no such way this is some other cell, and the answer is left out below.
            let next = maze.grid().square_step(cell, dir).min(maze.grid().len() - 1);
            promising.with_if(dir, costs.get(next) + Cost::from(C::HEARS_OF_TIES) > so_far + least)
        })
    };
    let [straight, diagonal] = C::LEAST_MOVES;
    let mut promising = among(0..4, straight);
    if !ways.among(Dirs::DIAGONAL).is_empty() {
        promising = promising.union(among(4..8, diagonal));
    }
    ways.without(Dirs::COMPASS.without(promising))
}
