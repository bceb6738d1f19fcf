//! A ring of buckets for the open cells whose f is a little above the least.
//!
//! A search opens nearly all of its cells there. Each bucket covers so narrow a range of f that a
//! new cell almost always belongs at its front, and then nothing is ever sorted.

use super::cost::Cost;
use crate::maze::Id;

/// One bit for each bucket fills 64 words, and one bit for each of those fills another.
const COUNT: usize = 64 * 64;
/// The range of f in one bucket, which makes the ring about 16 moves round.
const WIDTH: Cost = 128;
/// A cell that belongs further back in its bucket is refused, so that a push is always quick.
const MOST_PASSED: u32 = 8;
const NONE: u32 = u32::MAX;

#[derive(Clone, Copy)]
pub(super) struct Waiting {
    pub f: Cost,
    /// Counts up as cells are opened.
    pub ticket: u32,
    pub cell: Id,
}

#[derive(Clone, Copy)]
struct Link {
    waiting: Waiting,
    next: u32,
}

pub(super) struct Buckets {
    /// Each bucket is a chain of links: the least f first and, among equals, the newest.
    heads: [u32; COUNT],
    links: Vec<Link>,
    /// The chain of links that can be used again.
    spare: u32,
    filled: [u64; 64],
    filled_words: u64,
    /// Where the ring begins, as f over `WIDTH`.
    floor: Cost,
}

impl Buckets {
    pub fn new() -> Self {
        let (heads, links) = ([NONE; COUNT], Vec::new());
        Self { heads, links, spare: NONE, filled: [0; 64], filled_words: 0, floor: 0 }
    }

    pub fn clear(&mut self) {
        self.links.clear();
        *self = Self { links: std::mem::take(&mut self.links), ..Self::new() };
    }

    /// Turns the ring on to an f that no cell in it is below.
    #[inline]
    pub fn raise_floor(&mut self, f: Cost) {
        self.floor = self.floor.max(f / WIDTH);
    }

    /// Adds a cell that is newer than all the others, and says whether there was a place for it.
    #[inline(always)]
    pub fn try_push(&mut self, waiting: Waiting) -> bool {
        if (waiting.f / WIDTH).wrapping_sub(self.floor) >= COUNT as Cost {
            return false;
        }
        let bucket = (waiting.f / WIDTH) as usize % COUNT;
        let (mut before, mut next, mut passed) = (NONE, self.heads[bucket], 0);
        while let Some(link) = self.links.get(next as usize).filter(|l| l.waiting.f < waiting.f) {
            if passed == MOST_PASSED {
                return false;
            }
            (before, next, passed) = (next, link.next, passed + 1);
        }
        let added = self.store(Link { waiting, next });
        match self.links.get_mut(before as usize) {
            Some(link) => link.next = added,
            None => self.heads[bucket] = added,
        }
        self.filled[bucket / 64] |= 1 << (bucket % 64);
        self.filled_words |= 1 << (bucket / 64);
        true
    }

    #[inline(always)]
    fn store(&mut self, link: Link) -> u32 {
        let Some(spare) = self.links.get_mut(self.spare as usize) else {
            self.links.push(link);
            return self.links.len() as u32 - 1;
        };
        let next_spare = std::mem::replace(spare, link).next;
        std::mem::replace(&mut self.spare, next_spare)
    }

    /// The first bucket that holds a cell, and the cell at its front.
    #[inline(always)]
    pub fn first(&self) -> Option<(usize, Waiting)> {
        let floor = self.floor as usize % COUNT;
        let near = self.filled[floor / 64] >> (floor % 64);
        let bucket = if near != 0 {
            floor + near.trailing_zeros() as usize
        } else {
            let later = floor as u32 / 64 + 1;
            let word = (later + self.filled_words.rotate_right(later).trailing_zeros()) % 64;
            64 * word as usize + self.filled[word as usize].trailing_zeros() as usize
        } % COUNT;
        Some((bucket, self.links.get(self.heads[bucket] as usize)?.waiting))
    }

    /// Removes the cell at the front of a bucket.
    #[inline(always)]
    pub fn remove_front(&mut self, bucket: usize) {
        let front = self.heads[bucket];
        let next = std::mem::replace(&mut self.links[front as usize].next, self.spare);
        (self.heads[bucket], self.spare) = (next, front);
        self.filled[bucket / 64] ^= u64::from(next == NONE) << (bucket % 64);
        self.filled_words ^= u64::from(self.filled[bucket / 64] == 0) << (bucket / 64);
    }
}
