//! The steps that take a cell again. A few are stale entries of a queue; many are another search.

use std::collections::HashSet;

use super::Sentence;
use crate::teach::homework::Place;

pub(super) struct Repeats {
    first_step: usize,
    first_cell: Place,
    count: usize,
    different_cells: usize,
}

impl Repeats {
    /// `None` if there are none.
    pub fn of(order: &[Place]) -> Option<Self> {
        let mut seen = HashSet::new();
        let mut repeats = order.iter().zip(1_usize..).filter(|(it, _)| !seen.insert((it.0, it.1)));
        let ((&first_cell, first_step), count) = (repeats.next()?, 1 + repeats.count());
        Some(Self { first_step, first_cell, count, different_cells: order.len() - count })
    }

    pub fn are_too_many(&self) -> bool {
        self.count > self.different_cells
    }

    pub fn sentence(&self) -> Sentence {
        let sentence = match self.count {
            _ if self.are_too_many() => {
                Sentence::new("marking-too-many-repeats").counting("cells", self.different_cells)
            }
            1 => Sentence::new("marking-repeat"),
            _ => Sentence::new("marking-repeats"),
        };
        let sentence = sentence.counting("step", self.first_step).with("cell", self.first_cell);
        sentence.counting("count", self.count)
    }
}
