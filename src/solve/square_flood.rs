//! A flood for the commonest maps: squares, with no diagonals and no links.
//!
//! Costs there are small whole numbers, and all four moves into a cell cost the same. So a cell
//! fits in four bytes, and is taken up without a branch.

use std::hint::select_unpredictable;

use crate::maze::{Diagonals, Dir, Id, Maze};

/// A word holds a cost above this many bits for the move towards the sources.
pub(super) const WAY_BITS: u32 = 4;
const WAY: u32 = (1 << WAY_BITS) - 1;
/// A bucket holds the cells of one cost, so there must be more of them than any move costs.
const MOST_BUCKETS: u32 = 256;

#[derive(Clone)]
pub(super) struct SquareFlood {
    /// All ones for a cell that is not reached. The way of a source is all ones too.
    pub words: Vec<u32>,
    /// Its length is a power of two.
    ring: Vec<Bucket>,
    in_ring: usize,
    cost: u32,
    least_price: u32,
}

/// It always has room past its `length`, so a cell can be written first and counted after.
#[derive(Clone, Default)]
struct Bucket {
    cells: Vec<Id>,
    length: usize,
}

impl SquareFlood {
    pub fn suits(maze: &Maze) -> bool {
        let price = maze.rules().highest_price();
        let fits = price < MOST_BUCKETS && maze.grid().len() < (u32::MAX >> WAY_BITS) / price;
        fits && maze.diagonals() == Diagonals::Never && !maze.has_links() && maze.grid().is_square()
    }

    /// It finds the cost from each cell to the nearest source, in a maze that it
    /// [suits](Self::suits). There is a word for each cell, and none is reached.
    pub fn new(maze: &Maze, words: Vec<u32>, sources: &[Id]) -> Self {
        let buckets = (maze.rules().highest_price() + 1).next_power_of_two();
        let ring = vec![Bucket::default(); buckets as usize];
        let mut flood = Self { words, ring, in_ring: 0, cost: 0, least_price: 1 };
        flood.begin(maze, sources);
        flood
    }

    fn begin(&mut self, maze: &Maze, sources: &[Id]) {
        sources.iter().for_each(|&source| self.words[source as usize] = WAY);
        self.ring[0].cells.clear();
        self.ring[0].cells.extend(sources);
        (self.ring[0].length, self.in_ring) = (sources.len(), sources.len());
        (self.cost, self.least_price) = (0, maze.least_price());
    }

    /// Gives `found` the cells that can be walked to from `start` for at most `budget`, each with its
    /// cost. No word may be reached, and none is afterwards.
    pub fn range(&mut self, maze: &Maze, start: Id, budget: u32, found: &mut Vec<(Id, u32)>) {
        self.begin(maze, &[start]);
        // The flood measures the way back, which pays for the start and not for the other end.
        let (own, last) = (maze.price(start), self.ring.len() - 1);
        let most_back = budget.saturating_add(own).saturating_sub(self.least_price);
        while self.in_ring > 0 {
            let (back, bucket) = (self.cost, &mut self.ring[self.cost as usize & last]);
            let cells = bucket.cells[..bucket.length].iter();
            found.extend(cells.map(|&cell| (cell, back)));
            if back < most_back {
                self.advance(maze);
            } else {
                self.in_ring -= std::mem::take(&mut bucket.length);
                self.cost += 1;
            }
        }
        // A cell is listed again for each cheaper way that came, and the first is the cheapest.
        let mut count = 0;
        for index in 0..found.len() {
            let (cell, back) = found[index];
            let is_first = std::mem::replace(&mut self.words[cell as usize], u32::MAX) != u32::MAX;
            found[count] = (cell, back + maze.price(cell) - own);
            count += usize::from(is_first & (found[count].1 <= budget));
        }
        found.truncate(count);
    }

    /// Takes up the cells of one cost, and says how many those were, or `None` when it is done.
    #[inline(never)]
    pub fn advance(&mut self, maze: &Maze) -> Option<usize> {
        let Self { words, ring, in_ring, cost, least_price } = self;
        if *in_ring == 0 {
            return None;
        }
        let (so_far, last) = (*cost, ring.len() - 1);
        let mut taken = std::mem::take(&mut ring[so_far as usize & last]);
        let count = std::mem::take(&mut taken.length);
        let equally_costly = if maze.has_equal_costs() { count.max(1) } else { 1 };
        for cells in taken.cells[..count].chunks(equally_costly) {
            // A cell that an edit has closed meanwhile has no price.
            let cost = so_far + maze.price(cells[0]).max(*least_price);
            *in_ring += spread(maze, words, cells, cost, &mut ring[cost as usize & last]);
        }
        (ring[so_far as usize & last], *cost) = (taken, so_far + 1);
        *in_ring -= count;
        Some(count)
    }
}

/// Offers `cost` to the neighbours of `cells`, and puts those that it improves in the `bucket`. It
/// says how many those were. Of equally cheap ways, a cell keeps the first direction.
#[inline(always)]
fn spread(maze: &Maze, words: &mut [u32], cells: &[Id], cost: u32, bucket: &mut Bucket) -> usize {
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
            *word = (*word).min(cost << WAY_BITS | u32::from(dir.opposite().index()));
            room[length] = next;
            length += usize::from(is_cheaper);
        }
    }
    length - std::mem::replace(&mut bucket.length, length)
}

/// The cost in a word, in straight moves on plain floor.
#[inline]
pub(super) fn cost_in(word: u32) -> Option<u32> {
    (word != u32::MAX).then_some(word >> WAY_BITS)
}
