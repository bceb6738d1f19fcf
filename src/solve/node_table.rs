//! What a spreading search knows about each cell, in one word.
//!
//! From the top, a word holds the number of the search that wrote it, whether the cell is closed,
//! how far its g is below a limit, and the move that leads back. So one comparison says whether a
//! new way beats what is known, and a new search forgets everything by taking the next number.

use super::cost::{Cost, DIAGONAL};
use super::node_store::NodeStore;
use super::pruning::DirectionTable;
use super::visited::{pack, trace_back, unpack};
use crate::maze::{Diagonals, Dir, Dirs, Id, Maze};

const G_SHIFT: u32 = 4;

pub(crate) struct NodeTable {
    /// They begin as zero, so a short search in a huge maze touches little memory.
    words: Vec<u64>,
    /// Each cell's legal moves but the links, or zero until they are first asked for.
    moves: Vec<u8>,
    /// Words below this were written by earlier searches.
    stamp: u64,
    /// All ones, and more than it would cost to pass every cell diagonally at the highest price.
    g_limit: Cost,
    /// The bit above those.
    closed: u64,
    /// The only moves to try, if ties are pruned.
    pub(super) pruning: Option<&'static DirectionTable>,
}

impl NodeTable {
    pub fn new(maze: &Maze) -> Self {
        let (cells, price) = (maze.grid().len() as usize, maze.rules().highest_price());
        let past_any_g = (cells as Cost * (Cost::from(price) + 1) * DIAGONAL).next_power_of_two();
        let (words, moves, closed) = (vec![0; cells], vec![0; cells], past_any_g << G_SHIFT);
        Self { words, moves, stamp: 2 * closed, g_limit: past_any_g - 1, closed, pruning: None }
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
        self.stamp + ((self.g_limit - g) << G_SHIFT)
    }

    /// Whether a way to the cell is known.
    #[inline]
    pub fn is_seen(&self, cell: Id) -> bool {
        !self.is_new(cell) && self.g(cell) != self.g_limit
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
        unpack(self.word(cell) as u8)
    }

    /// Closes a cell so that it counts as never seen. A route may still be traced back from it.
    pub fn rule_out(&mut self, cell: Id) {
        self.words[cell as usize] = self.stamp | self.closed | (self.word(cell) % (1 << G_SHIFT));
    }

    /// What [`Maze::ways_out`] gives, remembered, since diagonals take a while to work out.
    #[inline(always)]
    pub fn ways_out(&mut self, maze: &Maze, cell: Id) -> Dirs {
        let links = if maze.has_links() { maze.links_from(cell) } else { Dirs::NONE };
        match maze.diagonals() {
            Diagonals::Never => maze.exits(cell).union(links),
            _ => self.remembered(cell, || maze.ways_out(cell)).union(links),
        }
    }

    /// What [`Maze::square_ways_out`] gives, remembered. Do not mix with `ways_out` on one table.
    #[inline(always)]
    pub fn square_ways_out(&mut self, maze: &Maze, cell: Id) -> Dirs {
        self.remembered(cell, || maze.square_ways_out(cell))
    }

    /// The compass directions among a cell's `ways`, which are asked for only once.
    #[inline(always)]
    fn remembered(&mut self, cell: Id, ways: impl FnOnce() -> Dirs) -> Dirs {
        let moves = &mut self.moves[cell as usize];
        if *moves == 0 {
            *moves = ways().bits();
        }
        Dirs::from_bits(*moves)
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
        self.word(cell) >= self.stamp + self.closed
    }

    #[inline]
    fn g(&self, cell: Id) -> Cost {
        !self.word(cell) >> G_SHIFT & self.g_limit
    }

    #[inline]
    fn is_improved_by(&self, cell: Id, g: Cost) -> bool {
        self.word(cell) < self.open_word(g)
    }

    #[inline]
    fn open(&mut self, cell: Id, g: Cost, way_back: Option<Dir>) {
        self.words[cell as usize] = self.open_word(g) | u64::from(pack(way_back));
    }

    #[inline]
    fn close(&mut self, cell: Id) {
        self.words[cell as usize] |= self.closed;
    }

    fn clear(&mut self) {
        // It leaves a number over for a second pass.
        if self.stamp.checked_add(4 * self.closed).is_none() {
            self.words.fill(0);
            self.stamp = 0;
        }
        (self.stamp, self.pruning) = (self.stamp + 2 * self.closed, None);
    }

    fn begin_second_pass(&mut self) {
        self.stamp += 2 * self.closed;
    }

    #[inline]
    fn g_in_first_pass(&self, cell: Id) -> Option<Cost> {
        (self.is_new(cell) && self.word(cell) >= self.stamp - 2 * self.closed).then(|| self.g(cell))
    }

    fn forget_moves(&mut self, cells: &[Id]) {
        cells.iter().for_each(|&cell| self.moves[cell as usize] = 0);
    }
}
