//! The bookkeeping of a solver that stands in one node at a time.

use super::cost::{Cost, STRAIGHT};
use super::search::End;
use super::{Event, Log, Side, Space};
use crate::maze::Id;

/// The nodes entered so far, and a stack that holds the way from the start to the latest.
#[derive(Default)]
pub(super) struct Walk {
    /// A bit for each node, as far as the highest that has been entered.
    seen: Vec<u64>,
    stack: Vec<Id>,
    /// The most nodes that the stack has held.
    pub peak: usize,
}

impl Walk {
    /// The top of the stack; `None` before the start is entered.
    #[inline]
    pub fn here(&self) -> Option<Id> {
        self.stack.last().copied()
    }

    #[inline]
    pub fn has_seen(&self, node: Id) -> bool {
        self.seen.get(node as usize / 64).is_some_and(|bits| bits >> (node % 64) & 1 == 1)
    }

    /// Steps into an unseen node, which ends the search if it is a goal.
    #[inline(always)]
    pub fn enter<S: Space + ?Sized>(
        &mut self,
        space: &S,
        node: Id,
        log: &mut impl Log,
    ) -> Option<End> {
        let (parent, g) = (self.here().unwrap_or(node), self.stack.len() as Cost * STRAIGHT);
        log.record(Event::Taken { side: Side::Main, cell: node });
        log.record(Event::Reached { side: Side::Main, cell: node, parent, g });
        let word = node as usize / 64;
        if word >= self.seen.len() {
            self.seen.resize(word + 1, 0);
        }
        self.seen[word] |= 1 << (node % 64);
        self.stack.push(node);
        self.peak = self.peak.max(self.stack.len());
        space.is_goal(node).then(|| End::Found(std::mem::take(&mut self.stack)))
    }

    /// Pops the stack, which ends the search if that was the start.
    #[inline]
    pub fn back_up(&mut self, log: &mut impl Log) -> Option<End> {
        if let Some(cell) = self.stack.pop() {
            log.record(Event::Dropped { side: Side::Main, cell });
        }
        self.stack.is_empty().then_some(End::NoPath)
    }
}
