//! The adventure's rules: a cat, a fish, and dogs that move when the cat does.
//!
//! It has no clock and no screen, so the game, the hints and the tests all play by the same code.
//! In `hedges` the player builds the maze instead. A `.maze` file holds the `pieces`. Only the game plays them, but their tests need no Bevy.

#[cfg(any(test, feature = "game"))]
mod best_play;
#[cfg(any(test, feature = "game"))]
mod dogs;
#[cfg(any(test, feature = "game"))]
mod flaws;
mod hedge_rules;
#[cfg(any(test, feature = "game"))]
#[cfg_attr(
    not(feature = "game"),
    allow(dead_code, unused_imports, reason = "only the game shows one")
)]
pub(crate) mod hedges;
#[cfg(any(test, feature = "game"))]
mod invent;
#[cfg(any(test, feature = "game"))]
mod level;
#[cfg(any(test, feature = "game"))]
mod par;
mod pieces;
#[cfg(test)]
mod tests;
#[cfg(any(test, feature = "game"))]
mod walk;

#[cfg(any(test, feature = "game"))]
pub(crate) use best_play::{Aim, Verdict, best_play};
pub(crate) use hedge_rules::HedgeRules;
#[cfg(feature = "game")]
pub(crate) use hedge_rules::Opponent;
#[cfg(feature = "game")]
pub(crate) use invent::invent;
#[cfg(feature = "game")]
pub(crate) use level::{Ending, Step};
#[cfg(any(test, feature = "game"))]
pub(crate) use level::{Level, Move, Position};
#[cfg(feature = "game")]
pub(crate) use par::par;
#[cfg(any(test, feature = "game"))]
pub(crate) use pieces::{Breed, Lock};
#[cfg(feature = "game")]
pub(crate) use pieces::{MOST_BONES, MOST_CELLS, Misplaced};
pub(crate) use pieces::{Piece, Pieces};
#[cfg(feature = "game")]
pub(crate) use walk::walk;
