//! The passes of iterative deepening. What is shown of a search begins anew with each.

use crate::game::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pass {
    /// Counted from 1.
    pub number: usize,
    pub first_step: u32,
    pub bound: Cost,
}

#[derive(Default)]
pub(super) struct Passes {
    all: Vec<Pass>,
    /// How high the stack is after each step. Unlike in DFS, g does not tell.
    depths: Vec<u32>,
}

impl Passes {
    pub fn begin(&mut self, first_step: u32, bound: Cost) {
        self.all.push(Pass { number: self.all.len() + 1, first_step, bound });
    }

    /// Does nothing for a search without passes.
    pub fn note_depth(&mut self, depth: u32) {
        self.depths.extend((!self.all.is_empty()).then_some(depth));
    }

    pub fn at(&self, step: u32) -> Option<Pass> {
        self.all[..self.all.partition_point(|pass| pass.first_step <= step)].last().copied()
    }

    pub fn depth_at(&self, step: u32) -> Option<u32> {
        self.depths.get(step.checked_sub(1)? as usize).copied()
    }
}
