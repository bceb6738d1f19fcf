//! The adventure's rules: a cat, a fish, and dogs that move when the cat does.
//!
//! It has no clock and no screen, so the game, the hints and the tests all play by the same code.

mod best_play;
mod dogs;
mod flaws;
mod invent;
mod level;
mod par;
mod pieces;
#[cfg(test)]
mod tests;
mod walk;

pub(crate) use best_play::{Aim, Verdict, best_play};
pub(crate) use invent::invent;
pub(crate) use level::{Ending, Level, Move, Position, Step};
pub(crate) use par::par;
pub(crate) use pieces::{Breed, Lock, MOST_CELLS, Misplaced, Piece, Pieces};
pub(crate) use walk::walk;
