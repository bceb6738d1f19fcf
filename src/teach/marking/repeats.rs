//! The steps that take a cell again. A few are stale entries of a queue; many are another search.

use std::collections::HashSet;

use super::Sentence;
use super::replay::Replay;
use crate::teach::homework::Place;

pub(super) struct Repeats {
    first_step: usize,
    first_cell: Place,
    count: usize,
    different_cells: usize,
    most_stale_entries: usize,
}

impl Repeats {
    /// `None` if there are none. It is no repeat to take a cell that was rightly reopened.
    pub fn of(order: &[Place], replay: &Replay) -> Option<Self> {
        let mut seen = HashSet::new();
        let mut repeats = order.iter().zip(1_usize..).filter(|(place, step)| {
            !seen.insert(*place) && replay.steps_taken_again.binary_search(step).is_err()
        });
        let ((first_cell, first_step), count) = (repeats.next()?, 1 + repeats.count());
        Some(Self {
            first_step,
            first_cell: first_cell.clone(),
            count,
            different_cells: seen.len(),
            // A dense graph leaves more stale entries than it has nodes.
            most_stale_entries: replay.map.graph().map_or(0, |_| replay.moves_to_open_cells),
        })
    }

    pub fn are_too_many(&self) -> bool {
        self.count > self.different_cells.max(self.most_stale_entries)
    }

    pub fn sentence(&self) -> Sentence {
        let sentence = match self.count {
            _ if self.are_too_many() => {
                Sentence::new("marking-too-many-repeats").counting("cells", self.different_cells)
            }
            1 => Sentence::new("marking-repeat"),
            _ => Sentence::new("marking-repeats"),
        };
        let sentence = sentence.counting("step", self.first_step).with("cell", &self.first_cell);
        sentence.counting("count", self.count)
    }
}
