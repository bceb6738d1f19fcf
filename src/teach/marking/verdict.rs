//! The verdict on an answer, with its first fault in a student's words.

use std::fmt;

use super::Sentence;
use crate::maze::Id;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Verdict {
    /// `None` for a right answer.
    pub fault: Option<Fault>,
    /// The finding, and then any likely mistake and remark.
    pub sentences: Vec<Sentence>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Fault {
    /// The first illegal entry of the order, counted from 1. `None` if all of them are legal.
    pub step: Option<usize>,
    /// The cell that is wrong, and one that should have come instead.
    pub wrong: Option<Id>,
    pub instead: Option<Id>,
}

pub(super) type Finding = (Fault, Sentence);

/// What is wrong with an answer, if anything, and then any likely mistake and remark.
pub(super) type Examined = (Option<Finding>, Vec<Sentence>);

impl Verdict {
    pub fn is_right(&self) -> bool {
        self.fault.is_none()
    }

    /// What a right answer could still do better.
    pub fn remark(&self) -> Option<&Sentence> {
        if self.is_right() { self.sentences.get(1) } else { None }
    }

    pub fn step(&self) -> Option<usize> {
        self.fault?.step
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.sentences.iter().map(Sentence::to_string).collect::<Vec<_>>().join(" "))
    }
}
