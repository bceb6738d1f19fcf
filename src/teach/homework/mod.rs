//! Homework as data: the problem that a student's search is given, and the answer that it hands in.

mod algorithm;
mod answer;
pub(crate) mod problem;

pub(crate) use algorithm::Algorithm;
pub(crate) use answer::{Answer, Place};
