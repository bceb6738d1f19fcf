//! The cells that wait to be expanded, least f first.

use std::collections::{BinaryHeap, VecDeque};

use super::buckets::{Buckets, OpenCell};
use super::cost::Cost;
use super::{Ranking, Ties};
use crate::maze::Id;

pub(super) enum OpenList {
    /// Enough when cells arrive in order of f.
    Queue(VecDeque<(Cost, Id)>),
    Ranked(Box<Ranked>),
}

pub(super) struct Ranked {
    buckets: Buckets,
    /// The cells that the buckets have no place for, by [`rank`].
    heap: BinaryHeap<u128>,
    ties: Ties,
    /// Counts up as cells are opened.
    pushes: u32,
}

/// A number that is greatest for the cell that is next: the least f, and then the tie-break.
#[inline]
fn rank(OpenCell { f, sequence, cell }: OpenCell) -> u128 {
    u128::from(!f) << 64 | u128::from(sequence) << 32 | u128::from(cell)
}

#[inline]
fn f_and_cell(rank: u128) -> (Cost, Id) {
    (!(rank >> 64) as Cost, rank as Id)
}

impl OpenList {
    pub fn new(ranking: &Ranking, ties: Ties) -> Self {
        if ranking.counts_moves() && ties == Ties::Oldest {
            return Self::Queue(VecDeque::new());
        }
        let (buckets, heap) = (Buckets::new(), BinaryHeap::new());
        let mut list = Box::new(Ranked { buckets, heap, ties, pushes: 0 });
        list.keep_buckets_for_newest();
        Self::Ranked(list)
    }

    pub fn clear(&mut self) {
        match self {
            Self::Queue(queue) => queue.clear(),
            Self::Ranked(list) => {
                list.buckets.clear();
                list.heap.clear();
                list.pushes = 0;
                list.keep_buckets_for_newest();
            }
        }
    }

    #[inline(always)]
    pub fn push(&mut self, f: Cost, cell: Id, alphabetical_rank: impl FnOnce() -> u32) {
        match self {
            Self::Queue(queue) => queue.push_back((f, cell)),
            Self::Ranked(list) => {
                list.pushes = list.pushes.wrapping_add(1);
                if !list.buckets.try_push(OpenCell { f, sequence: list.pushes, cell }) {
                    let sequence = match list.ties {
                        Ties::Newest => list.pushes,
                        Ties::Oldest => !list.pushes,
                        Ties::Alphabetical => !alphabetical_rank(),
                    };
                    list.push_on_heap(rank(OpenCell { f, sequence, cell }));
                }
            }
        }
    }

    #[inline]
    pub fn peek(&self) -> Option<(Cost, Id)> {
        match self {
            Self::Queue(queue) => queue.front().copied(),
            Self::Ranked(list) => {
                let first = list.buckets.first().map(|(_, open_cell)| rank(open_cell));
                first.max(list.heap.peek().copied()).map(f_and_cell)
            }
        }
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<Id> {
        let list = match self {
            Self::Queue(queue) => return queue.pop_front().map(|(_, cell)| cell),
            Self::Ranked(list) => list,
        };
        match list.buckets.first() {
            Some((bucket, first)) if list.heap.peek().is_none_or(|&top| top < rank(first)) => {
                list.buckets.remove_front(bucket);
                list.buckets.raise_floor(first.f);
                Some(first.cell)
            }
            _ => list.pop_from_heap(),
        }
    }
}

impl Ranked {
    /// A bucket puts the newest first, so the other tie-breaks use the heap alone.
    fn keep_buckets_for_newest(&mut self) {
        if self.ties != Ties::Newest {
            self.buckets.refuse_all();
        }
    }

    // These two are not inlined, so that the loop of a search stays small.
    #[inline(never)]
    fn push_on_heap(&mut self, rank: u128) {
        self.heap.push(rank);
    }

    #[inline(never)]
    fn pop_from_heap(&mut self) -> Option<Id> {
        let (f, cell) = f_and_cell(self.heap.pop()?);
        self.buckets.raise_floor(f);
        Some(cell)
    }
}
