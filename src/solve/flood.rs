//! Dijkstra's algorithm with no goal and no steps to show, for when every cell's cost is wanted.
//!
//! Cells wait in buckets as wide as the cheapest move. None can then improve another in the same
//! bucket, so a bucket needs no sorting.

use std::hint::select_unpredictable;

use super::cost::{Cost, DIAGONAL, STRAIGHT};
use crate::maze::{Dir, Dirs, Id, Maze};

/// The most expensive move, 9 times √2, reaches 13 buckets ahead at most.
const BUCKETS: usize = 16;

/// The costs that a flood lowers.
pub(super) trait Costs {
    const CHEAPEST_MOVE: Cost;

    /// What it adds to spread from a cell to the `next`.
    fn of_move(&self, maze: &Maze, cell: Id, by: Dir, next: Id) -> Cost;

    fn get(&mut self, cell: Id) -> Cost;

    fn set(&mut self, cell: Id, cost: Cost, way_back: Dir);
}

pub(super) struct Flood {
    /// Each cell with the low bits of its cost, which tell whether a cheaper way has come since.
    ring: [Vec<(u32, Id)>; BUCKETS],
    /// The number of the next bucket: a cost over the cheapest move.
    bucket: Cost,
    /// Each joins the ring when its bucket comes up. The cheapest is last.
    sources: Vec<(Cost, Id)>,
}

impl Flood {
    /// A flood that spreads from cells that already have their costs.
    pub fn new(costs: &mut impl Costs, sources: impl IntoIterator<Item = Id>) -> Self {
        let mut sources: Vec<_> = sources.into_iter().map(|cell| (costs.get(cell), cell)).collect();
        sources.sort_unstable_by(|one, other| other.cmp(one));
        sources.dedup();
        Self { ring: Default::default(), bucket: 0, sources }
    }

    /// Takes up the cells of one bucket, and says how many those were, or `None` when it is done.
    #[inline(never)]
    pub fn advance<C: Costs>(&mut self, maze: &Maze, costs: &mut C) -> Option<usize> {
        let bucket_of = |cost: Cost| cost / C::CHEAPEST_MOVE;
        let place = |bucket: Cost| bucket as usize % BUCKETS;
        if self.ring[place(self.bucket)].is_empty() && self.ring.iter().all(Vec::is_empty) {
            self.bucket = bucket_of(self.sources.last()?.0);
        }
        let bucket = self.bucket;
        let mut cells = std::mem::take(&mut self.ring[place(bucket)]);
        while let Some((cost, cell)) = self.sources.pop_if(|(cost, _)| bucket_of(*cost) == bucket) {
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
                let cost = so_far + costs.of_move(maze, cell, by, next);
                if cost < costs.get(next) {
                    costs.set(next, cost, maze.grid().back(cell, by));
                    self.ring[place(bucket_of(cost))].push((cost as u32, next));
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
    let mut promising = ways.without(Dirs::COMPASS);
    for dir in (0..8).map(Dir::from_index) {
        let least =
            C::CHEAPEST_MOVE / STRAIGHT * if dir.is_diagonal() { DIAGONAL } else { STRAIGHT };
        let next = select_unpredictable(ways.has(dir), maze.grid().square_step(cell, dir), cell);
        promising = promising.with_if(dir, costs.get(next) > so_far + least);
    }
    promising
}
