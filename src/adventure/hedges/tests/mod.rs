//! The rules of Hedges, its exact search, and the boards that ship or are invented.

mod boards;
mod rules;
mod search;

use super::{Best, Puzzle, find_best};
use crate::maze::slices;

fn best(puzzle: &Puzzle) -> Best {
    slices::finish(find_best(puzzle))
}
