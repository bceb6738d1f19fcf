//! Hedges: the player plants a few walls, to make a dog's way as long as it can be.
//!
//! Read `puzzle` for the score, `runs` for how each breed thinks, and `best` for the proof.

mod best;
mod flaws;
mod hedge;
mod invent;
mod medal;
mod puzzle;
mod runs;
#[cfg(test)]
mod tests;

pub(crate) use best::{Best, find_best};
pub(crate) use hedge::Hedge;
pub(crate) use invent::invent_daily;
pub(crate) use medal::{Medal, Targets};
pub(crate) use puzzle::{Chase, MOST_CELLS, Puzzle, Sealed, Unfit};
pub(crate) use runs::Run;
