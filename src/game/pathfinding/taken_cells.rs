//! The cell that each step of a search took, and for which side, in three bytes a step.

use crate::game::prelude::*;

/// Above the cell's number.
const SECOND_SIDE: u32 = 1 << 23;
const _: () = assert!(MAX_GAME_SIDE.pow(2) <= SECOND_SIDE);

pub(super) struct TakenCells(Vec<[u8; 3]>);

impl TakenCells {
    pub fn new(map: &Map) -> Self {
        // Growing would copy it, and leave the old memory in use.
        Self(Vec::with_capacity(map.maze().map_or(map.len(), |maze| maze.open_cells()) as usize))
    }

    pub fn len(&self) -> u32 {
        self.0.len() as u32
    }

    pub fn push(&mut self, side: Side, cell: Id) {
        let word = cell | if side == Side::Second { SECOND_SIDE } else { 0 };
        let [low, middle, high, _] = word.to_le_bytes();
        self.0.push([low, middle, high]);
    }

    /// The first step is 1.
    pub fn at(&self, step: u32) -> Option<(Side, Id)> {
        let &[low, middle, high] = self.0.get(step.checked_sub(1)? as usize)?;
        let word = u32::from_le_bytes([low, middle, high, 0]);
        let side = if word & SECOND_SIDE == 0 { Side::Main } else { Side::Second };
        Some((side, word & !SECOND_SIDE))
    }
}

#[cfg(test)]
mod tests {
    use super::TakenCells;
    use crate::game::prelude::*;

    #[test]
    fn the_last_cell_of_the_largest_maze_is_kept_for_either_side() {
        let last = MAX_GAME_SIDE.pow(2) - 1;
        let steps = [(Side::Second, 0), (Side::Main, last), (Side::Second, last)];
        let mut taken = TakenCells(Vec::new());
        steps.iter().for_each(|&(side, cell)| taken.push(side, cell));
        assert_eq!([1, 2, 3].map(|step| taken.at(step)), steps.map(Some));
        assert_eq!([taken.at(0), taken.at(4)], [None; 2]);
    }
}
