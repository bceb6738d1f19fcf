//! Marking a student's own search. Any order of neighbours and any tie-break is right.
//!
//! `judge` draws the `verdict`. For that, `order` takes an answer through a `replay` under one
//! `rule`, and `mistakes` tries the rules of the searches that students write by accident.

#[cfg(any(test, feature = "game"))]
mod events;
mod exercise;
mod judge;
mod mistakes;
mod order;
mod path;
mod repeats;
mod replay;
mod rule;
mod sentence;
mod suite;
#[cfg(test)]
mod tests;
mod trials;
mod verdict;

#[cfg(feature = "game")]
pub(crate) use events::events_of;
pub(crate) use exercise::Exercise;
pub(crate) use judge::judge;
pub(crate) use sentence::Sentence;
#[cfg(feature = "game")]
pub(crate) use sentence::Word;
pub(crate) use suite::suite;
pub(crate) use verdict::{Fault, Verdict};
