//! What to do with the numbers on one side of a grid.

use super::words::is_gap;
use crate::document::{Fault, excerpt};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Verdict {
    Costs,
    Skip,
    Unsure,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Side {
    Top,
    Bottom,
    Left,
    Right,
}

impl Side {
    pub fn place(self) -> &'static str {
        ["above", "below", "left of", "right of"][self as usize]
    }
}

pub(super) fn unsure(line: usize, text: &str, side: Side) -> Fault {
    let (numbers, place) = (excerpt(text.trim_matches(is_gap)), side.place());
    let cause = format!(
        "the numbers {place} the grid, {numbers}, may be costs, or not part of the maze; remove \
         them or, if they are costs, mark the start and write all floor of cost 1 as dots"
    );
    Fault::on_line(line, cause)
}
