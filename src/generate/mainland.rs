//! A shortcut for Kruskal's last walls.
//!
//! Soon after half of the walls are taken, nearly all cells are in one set. A bit for each cell then
//! says that most walls lie inside that set, and the bits fit in the cache, where the sets do not.

use crate::maze::{Id, Sets};

/// The share of the walls that are still to take when the cells are marked.
const PERCENT_LEFT: usize = 43;
/// The largest set is looked for among so many cells.
const SAMPLES: u32 = 37;
const WORDS_AT_A_TIME: usize = 256;

pub(super) struct Mainland {
    /// Set for cells that are known to be in the set.
    bits: Vec<u64>,
    words_marked: usize,
    walls: usize,
    /// A cell of the set, once marking has begun.
    member: Option<Id>,
}

impl Mainland {
    pub fn new(cells: u32, walls: u32) -> Self {
        Self {
            bits: vec![0; cells.div_ceil(64) as usize],
            words_marked: 0,
            walls: walls as usize,
            member: None,
        }
    }

    /// Once it is time, marks some more of the largest set's cells, and says so.
    pub fn grow(&mut self, sets: &Sets, walls_left: usize) -> bool {
        if walls_left > self.walls / 100 * PERCENT_LEFT {
            return false;
        }
        let samples = (0..sets.members()).step_by(sets.members().div_ceil(SAMPLES) as usize);
        self.member = self.member.or_else(|| samples.max_by_key(|&cell| sets.size(cell)));
        let root = sets.root(self.member.unwrap_or(0));
        for word in self.bits.iter_mut().skip(self.words_marked).take(WORDS_AT_A_TIME) {
            let first = 64 * self.words_marked as u32;
            let cells = first..sets.members().min(first + 64);
            *word =
                cells.rfold(0, |bits, cell| bits << 1 | u64::from(sets.near_root(cell) == root));
            self.words_marked += 1;
        }
        true
    }

    #[inline(always)]
    pub fn has_both(&self, cells: [Id; 2]) -> bool {
        let [one, other] = cells.map(|cell| self.bits[cell as usize / 64] >> (cell % 64));
        one & other & 1 == 1
    }
}
