//! Homework as data: the problem that a student's search is given, and the answer that it hands in.

mod algorithm;
mod answer;
pub(crate) mod problem;
#[cfg(feature = "cli")]
#[cfg_attr(not(feature = "game"), allow(dead_code, reason = "only an editor takes it apart"))]
pub(crate) mod starter;

pub(crate) use algorithm::Algorithm;
pub(crate) use answer::{Answer, Place};
