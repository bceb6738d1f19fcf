//! Marking a student's h for collecting every goal: a number for each state.

mod examination;
mod guessers;
mod suite;

pub(super) use examination::{examine, states_of};
pub(super) use suite::tests;
