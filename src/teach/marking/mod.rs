//! Marking a student's own search. Any order of neighbours and any tie-break is right.
//!
//! `judge` draws the `verdict`. For that, `order` takes an answer through a `replay` under one
//! `rule`, and `mistakes` tries the rules of the searches that students write by accident. What has
//! no open list goes to `deepening` or `heuristic`. The `suite` is made of `traps`, which are tried
//! on mistaken searches in `trials`.

mod deepening;
mod deepening_traps;
mod deepening_trials;
#[cfg(any(test, feature = "game"))]
mod events;
mod exercise;
mod heuristic;
mod judge;
mod mistakes;
mod order;
mod path;
#[cfg(any(test, feature = "game"))]
mod playback;
mod repeats;
mod replay;
mod rule;
mod sentence;
mod suite;
#[cfg(test)]
mod tests;
mod trap;
mod traps;
mod trials;
mod verdict;

pub(crate) use exercise::Exercise;
pub(crate) use judge::{can_be_set, judge};
#[cfg(feature = "game")]
pub(crate) use playback::{Playback, playback};
pub(crate) use sentence::Sentence;
#[cfg(feature = "game")]
pub(crate) use sentence::Word;
pub(crate) use suite::suite;
pub(crate) use verdict::{Fault, Verdict};
