//! What a spreading search knows about each cell, in one word.
//!
//! From the top, a word holds the number of the search that wrote it, whether the cell is closed,
//! how far its g is below a limit, the move that leads back, and the cell's legal moves. So one
//! comparison says whether a new way beats what is known, and a new search forgets all but the
//! legal moves by taking the next number.

use super::cost::Cost;
use super::node_store::NodeStore;
use super::visited::{pack, trace_back, unpack};
use crate::maze::{Dir, Dirs, Id, Maze};

/// The legal moves but the links, or zero until they are first asked for.
const MOVES: u64 = 0xff;
const WAY_BACK_SHIFT: u32 = 8;
const G_SHIFT: u32 = 12;
/// Twice the cost of passing every cell of the largest maze diagonally, at the highest cell cost.
const G_LIMIT: Cost = (1 << 44) - 1;
const CLOSED: u64 = (G_LIMIT + 1) << G_SHIFT;
const ONE_SEARCH: u64 = CLOSED << 1;

pub(crate) struct NodeTable {
    /// They begin as zero, so a short search in a huge maze touches little memory.
    words: Vec<u64>,
    /// Words below this were written by earlier searches.
    stamp: u64,
}

impl NodeTable {
    pub fn new(maze: &Maze) -> Self {
        Self { words: vec![0; maze.grid().len() as usize], stamp: ONE_SEARCH }
    }

    #[cfg(feature = "cli")]
    pub fn bytes(maze: &Maze) -> usize {
        maze.grid().len() as usize * size_of::<u64>()
    }

    #[inline]
    fn word(&self, cell: Id) -> u64 {
        self.words[cell as usize]
    }

    #[inline]
    fn open_word(&self, g: Cost) -> u64 {
        self.stamp + ((G_LIMIT - g) << G_SHIFT)
    }

    /// Whether a way to the cell is known.
    #[inline]
    pub fn is_seen(&self, cell: Id) -> bool {
        !self.is_new(cell) && self.g(cell) != G_LIMIT
    }

    /// The squares round `cell` that a way of cost `straight` or `diagonal` would improve. In the
    /// first and the last row it does not check, and returns all directions.
    #[inline(always)]
    pub fn improved_neighbours(
        &self,
        cell: Id,
        width: u32,
        straight: Cost,
        diagonal: Cost,
    ) -> Dirs {
        let row = |middle: Id| self.words.get(middle.wrapping_sub(1) as usize..)?.first_chunk();
        let (
            Some(&[up_left, up, up_right]),
            Some(&[left, _, right]),
            Some(&[down_left, down, down_right]),
        ) = (row(cell.wrapping_sub(width)), row(cell), row(cell + width))
        else {
            return Dirs::COMPASS;
        };
        let add = |bits: u8, words: [u64; 4], g| {
            words.iter().rfold(bits, |bits, &word| 2 * bits + u8::from(word < self.open_word(g)))
        };
        let diagonals = add(0, [down_right, up_left, down_left, up_right], diagonal);
        Dirs::from_bits(add(diagonals, [right, left, down, up], straight))
    }

    /// The move that leads back from a cell that was seen, or `None` where the search began.
    #[inline]
    pub fn way_back(&self, cell: Id) -> Option<Dir> {
        unpack((self.word(cell) >> WAY_BACK_SHIFT) as u8)
    }

    /// Closes a cell so that it counts as never seen. A route may still be traced back from it.
    pub fn rule_out(&mut self, cell: Id) {
        self.words[cell as usize] = self.stamp | CLOSED | (self.word(cell) % (1 << G_SHIFT));
    }

    /// What [`Maze::ways_out`] gives, remembered, since diagonals take a while to work out.
    #[inline(always)]
    pub fn ways_out(&mut self, maze: &Maze, cell: Id) -> Dirs {
        let links = if maze.has_links() { maze.links_from(cell) } else { Dirs::NONE };
        self.remembered(cell, || maze.ways_out(cell)).union(links)
    }

    /// What [`Maze::square_ways_out`] gives, remembered. Do not mix with `ways_out` on one table.
    #[inline(always)]
    pub fn square_ways_out(&mut self, maze: &Maze, cell: Id) -> Dirs {
        self.remembered(cell, || maze.square_ways_out(cell))
    }

    /// The compass directions among a cell's `ways`, which are asked for only once.
    #[inline(always)]
    fn remembered(&mut self, cell: Id, ways: impl FnOnce() -> Dirs) -> Dirs {
        let word = &mut self.words[cell as usize];
        if *word & MOVES == 0 {
            *word |= u64::from(ways().bits());
        }
        Dirs::from_bits(*word as u8)
    }

    /// The cells from where the search began to `end`.
    pub fn route_to(&self, maze: &Maze, end: Id) -> Vec<Id> {
        trace_back(maze, end, |cell| self.way_back(cell))
    }
}

/// It never reopens a cell.
impl NodeStore for NodeTable {
    type WayBack = Dir;

    #[inline]
    fn is_new(&self, cell: Id) -> bool {
        self.word(cell) < self.stamp
    }

    #[inline]
    fn is_closed(&self, cell: Id) -> bool {
        self.word(cell) >= self.stamp + CLOSED
    }

    #[inline]
    fn g(&self, cell: Id) -> Cost {
        !self.word(cell) >> G_SHIFT & G_LIMIT
    }

    #[inline]
    fn is_improved_by(&self, cell: Id, g: Cost) -> bool {
        self.word(cell) < self.open_word(g)
    }

    #[inline]
    fn open(&mut self, cell: Id, g: Cost, way_back: Option<Dir>) {
        let known = self.open_word(g) | u64::from(pack(way_back)) << WAY_BACK_SHIFT;
        self.words[cell as usize] = known | self.word(cell) & MOVES;
    }

    #[inline]
    fn close(&mut self, cell: Id) {
        self.words[cell as usize] |= CLOSED;
    }

    fn clear(&mut self) {
        self.stamp = self.stamp.checked_add(ONE_SEARCH).unwrap_or_else(|| {
            self.words.iter_mut().for_each(|word| *word &= MOVES);
            ONE_SEARCH
        });
    }

    fn forget_moves(&mut self, cells: &[Id]) {
        cells.iter().for_each(|&cell| self.words[cell as usize] &= !MOVES);
    }
}
