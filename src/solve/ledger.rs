//! What a spreading search knows about each cell, in one word.
//!
//! From the top, a word holds the number of the search that wrote it, whether the cell is closed,
//! how far its g is below a limit, and the move that leads back. So one comparison says whether a
//! new way beats what is known, and a new search forgets everything by taking the next number.

use super::cost::Cost;
use super::marks::{pack, trace_back, unpack};
use crate::maze::{Dir, Id, Maze};

const WAY_BACK_BITS: u32 = 4;
/// Twice the cost of passing every cell of the largest maze diagonally, through the deepest mud.
const G_LIMIT: Cost = (1 << 44) - 1;
const CLOSED: u64 = (G_LIMIT + 1) << WAY_BACK_BITS;
const ONE_SEARCH: u64 = CLOSED << 1;

pub(super) struct Ledger {
    /// They begin as zero, so a short search in a huge maze touches little memory.
    words: Vec<u64>,
    /// Words below this were written by earlier searches.
    stamp: u64,
}

impl Ledger {
    pub fn new(maze: &Maze) -> Self {
        Self { words: vec![0; maze.grid().len() as usize], stamp: ONE_SEARCH }
    }

    pub fn clear(&mut self) {
        self.stamp = self.stamp.checked_add(ONE_SEARCH).unwrap_or_else(|| {
            self.words.fill(0);
            ONE_SEARCH
        });
    }

    #[inline]
    fn word(&self, cell: Id) -> u64 {
        self.words[cell as usize]
    }

    #[inline]
    fn open_word(&self, g: Cost) -> u64 {
        self.stamp + ((G_LIMIT - g) << WAY_BACK_BITS)
    }

    /// Whether the cell is neither open nor closed.
    #[inline]
    pub fn is_new(&self, cell: Id) -> bool {
        self.word(cell) < self.stamp
    }

    /// Whether a way to the cell is known.
    #[inline]
    pub fn is_seen(&self, cell: Id) -> bool {
        !self.is_new(cell) && self.g(cell) != G_LIMIT
    }

    #[inline]
    pub fn is_closed(&self, cell: Id) -> bool {
        self.word(cell) >= self.stamp + CLOSED
    }

    /// Whether the cell is new, or open by a way that costs more than `g`. One off the grid is not.
    #[inline]
    pub fn is_bettered_by(&self, cell: Id, g: Cost) -> bool {
        self.words.get(cell as usize).is_some_and(|&word| word < self.open_word(g))
    }

    /// The cost of the way to a cell that was seen.
    #[inline]
    pub fn g(&self, cell: Id) -> Cost {
        !self.word(cell) >> WAY_BACK_BITS & G_LIMIT
    }

    /// The move that leads back from a cell that was seen, or `None` where the search began.
    #[inline]
    pub fn way_back(&self, cell: Id) -> Option<Dir> {
        unpack(self.word(cell) as u8)
    }

    #[inline]
    pub fn open(&mut self, cell: Id, g: Cost, way_back: Option<Dir>) {
        self.words[cell as usize] = self.open_word(g) | u64::from(pack(way_back));
    }

    #[inline]
    pub fn close(&mut self, cell: Id) {
        self.words[cell as usize] |= CLOSED;
    }

    /// Closes a cell so that it counts as never seen.
    pub fn rule_out(&mut self, cell: Id) {
        self.words[cell as usize] = self.stamp + CLOSED;
    }

    /// The cells from where the search began to `end`.
    pub fn route_to(&self, maze: &Maze, end: Id) -> Vec<Id> {
        trace_back(maze, end, |cell| self.way_back(cell))
    }
}
