//! Marking a student's own search. Any order of neighbours and any tie-break is right.
//!
//! `judge` draws the `verdict`. For that, `order` takes an answer through a `replay` under one
//! `rule`, and `mistakes` tries the rules of the searches that students write by accident.

mod events;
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

pub(crate) use events::events_of;
pub(crate) use judge::judge;
pub(crate) use sentence::{Sentence, Word};
pub(crate) use suite::{Exercise, suite};
pub(crate) use verdict::{Fault, Verdict};
