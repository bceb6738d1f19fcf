//! Marking a student's own search. Any order of neighbours and any tie-break is right.
//!
//! `replay` follows an answer under one `rule`, `judge` draws the verdict from that, and
//! `mistakes` tries the rules of the searches that students write by accident.

mod algorithm;
mod answer;
mod events;
mod guess;
mod judge;
mod mistakes;
mod path;
mod repeats;
mod replay;
mod rule;
mod sentence;
mod suite;
#[cfg(test)]
mod tests;
mod trials;

pub(crate) use algorithm::Algorithm;
pub(crate) use answer::{Answer, Place};
pub(crate) use events::events_of;
pub(crate) use guess::Guess;
pub(crate) use judge::{Fault, Verdict, judge};
pub(crate) use sentence::{Sentence, Word};
pub(crate) use suite::{Exercise, suite};
