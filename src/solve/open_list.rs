//! The cells that wait to be expanded, least f first.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use super::cost::Cost;
use crate::maze::Id;

/// Ordered so that the greatest is next: the least f, and then the newest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Waiting {
    f: Reverse<Cost>,
    ticket: u32,
    cell: Id,
}

pub(super) enum OpenList {
    /// Enough when cells arrive in order of f.
    Queue(VecDeque<(Cost, Id)>),
    Ranked(Ranked),
}

#[derive(Default)]
pub(super) struct Ranked {
    heap: BinaryHeap<Waiting>,
    /// Cells whose f equals `level`. Most are taken again at once, so they skip the heap.
    level_stack: Vec<Waiting>,
    level: Cost,
    tickets: u32,
}

impl OpenList {
    pub fn new(is_queue: bool) -> Self {
        if is_queue { Self::Queue(VecDeque::new()) } else { Self::Ranked(Ranked::default()) }
    }

    #[inline]
    pub fn push(&mut self, f: Cost, cell: Id) {
        match self {
            Self::Queue(queue) => queue.push_back((f, cell)),
            Self::Ranked(list) => {
                list.tickets += 1;
                let waiting = Waiting { f: Reverse(f), ticket: list.tickets, cell };
                if f == list.level {
                    list.level_stack.push(waiting);
                } else {
                    list.heap.push(waiting);
                }
            }
        }
    }

    #[inline]
    pub fn peek(&self) -> Option<(Cost, Id)> {
        match self {
            Self::Queue(queue) => queue.front().copied(),
            Self::Ranked(list) => {
                list.level_stack.last().max(list.heap.peek()).map(|next| (next.f.0, next.cell))
            }
        }
    }

    #[inline]
    pub fn pop(&mut self) -> Option<Id> {
        match self {
            Self::Queue(queue) => queue.pop_front().map(|(_, cell)| cell),
            Self::Ranked(list) if list.level_stack.last() > list.heap.peek() => {
                list.level_stack.pop().map(|next| next.cell)
            }
            Self::Ranked(list) => {
                let next = list.heap.pop()?;
                if list.level_stack.is_empty() {
                    list.level = next.f.0;
                }
                Some(next.cell)
            }
        }
    }
}
