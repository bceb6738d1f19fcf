//! A flood for the commonest maps: squares, with no diagonals and no links.
//!
//! Costs there are small whole numbers, and all four moves into a cell cost the same. So a cell
//! fits in four bytes, and is taken up without a branch.

use std::hint::select_unpredictable;

use crate::maze::{Diagonals, Dir, Id, Maze};

/// A word holds a cost above this many bits for the move towards the sources.
pub(super) const WAY_BITS: u32 = 4;
const WAY: u32 = (1 << WAY_BITS) - 1;
/// A bucket holds the cells of one cost, and a move costs 9 at most.
const BUCKETS: usize = 16;

pub(super) struct SquareFlood {
    /// All ones for a cell that is not reached. The way of a source is all ones too.
    pub words: Vec<u32>,
    ring: [Bucket; BUCKETS],
    cost: u32,
}

/// It always has room past its `length`, so a cell can be written first and counted after.
#[derive(Default)]
struct Bucket {
    cells: Vec<Id>,
    length: usize,
}

impl SquareFlood {
    /// It finds the cost from each cell to the nearest source, if the maze is of its kind.
    pub fn new(maze: &Maze, sources: &[Id]) -> Option<Self> {
        let is_plain = maze.diagonals() == Diagonals::Never && !maze.has_links();
        (is_plain && maze.grid().is_square()).then(|| {
            let mut words = vec![u32::MAX; maze.grid().len() as usize];
            sources.iter().for_each(|&source| words[source as usize] = WAY);
            let mut ring: [Bucket; _] = Default::default();
            ring[0] = Bucket { cells: sources.to_vec(), length: sources.len() };
            Self { words, ring, cost: 0 }
        })
    }

    /// Takes up the cells of one cost, and says how many those were, or `None` when it is done.
    #[inline(never)]
    pub fn advance(&mut self, maze: &Maze) -> Option<usize> {
        let Self { words, ring, cost } = self;
        let so_far = *cost;
        let mut taken = std::mem::take(&mut ring[so_far as usize % BUCKETS]);
        let count = std::mem::take(&mut taken.length);
        let equally_costly = if maze.has_equal_costs() { count.max(1) } else { 1 };
        for cells in taken.cells[..count].chunks(equally_costly) {
            let cost = so_far + u32::from(maze.entry_cost(cells[0]));
            spread(maze, words, cells, cost, &mut ring[cost as usize % BUCKETS]);
        }
        (ring[so_far as usize % BUCKETS], *cost) = (taken, so_far + 1);
        (count > 0 || ring.iter().any(|bucket| bucket.length > 0)).then_some(count)
    }
}

/// Offers `cost` to the neighbours of `cells`, and puts those that it improves in the `bucket`.
#[inline(always)]
fn spread(maze: &Maze, words: &mut [u32], cells: &[Id], cost: u32, bucket: &mut Bucket) {
    let (width, mut length) = (maze.width(), bucket.length);
    if bucket.cells.len() < length + 4 * cells.len() {
        bucket.cells.resize(2 * length + 4 * cells.len(), 0);
    }
    let room = bucket.cells.as_mut_slice();
    for &cell in cells {
        let exits = maze.exits(cell);
        for (dir, next) in [
            (Dir::RIGHT, cell + 1),
            (Dir::LEFT, cell.wrapping_sub(1)),
            (Dir::DOWN, cell + width),
            (Dir::UP, cell.wrapping_sub(width)),
        ] {
            let next = select_unpredictable(exits.has(dir), next, cell);
            let word = &mut words[next as usize];
            let is_cheaper = *word > (cost << WAY_BITS | WAY);
            let cheaper = cost << WAY_BITS | u32::from(dir.opposite().index());
            *word = select_unpredictable(is_cheaper, cheaper, *word);
            room[length] = next;
            length += usize::from(is_cheaper);
        }
    }
    bucket.length = length;
}

/// The cost in a word, in straight moves on plain floor.
#[inline]
pub(super) fn cost_in(word: u32) -> Option<u32> {
    (word != u32::MAX).then_some(word >> WAY_BITS)
}
