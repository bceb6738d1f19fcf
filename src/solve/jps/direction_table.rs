//! The answers of a pruning rule, worked out once for every neighbourhood.

use std::array::from_fn;

use crate::maze::{Dir, Dirs};

/// Indexed by the way back, with the last row for none, and then by the cell's ways out.
pub(super) struct DirectionTable([[u8; 256]; 9]);

impl DirectionTable {
    pub fn new(rule: impl Fn(Option<Dir>, Dirs) -> Dirs) -> Self {
        Self(from_fn(|back| {
            let back = Dirs::COMPASS.into_iter().nth(back);
            from_fn(|ways| rule(back, Dirs::from_bits(ways as u8)).bits())
        }))
    }

    #[inline(always)]
    pub fn get(&self, back: Option<Dir>, ways: Dirs) -> Dirs {
        let back = back.map_or(8, |back| back.index() % 8);
        Dirs::from_bits(self.0[usize::from(back)][usize::from(ways.bits())])
    }
}
