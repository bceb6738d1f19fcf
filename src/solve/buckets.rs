//! A ring of buckets for the open cells whose f is a little above the least.
//!
//! A search opens nearly all of its cells there. Each bucket covers so narrow a range of f that a
//! new cell almost always belongs at its front, and then nothing is ever sorted.

use std::num::NonZero;

use super::cost::Cost;
use crate::maze::Id;

/// A bitmap of the buckets then fills 64 words, and a bitmap of those words fills one word.
const COUNT: usize = 64 * 64;
/// The range of f in one bucket. The whole ring then covers the cost of about 16 moves.
const WIDTH: Cost = 128;
/// A cell that belongs further back in its bucket is refused, so that a push is always quick.
const MOST_PASSED: u32 = 8;
/// Link 0 ends every chain. It has the greatest f, so loops need no test for the end.
const END: u32 = 0;

#[derive(Clone, Copy)]
pub(super) struct OpenCell {
    pub f: Cost,
    /// Counts up as cells are opened.
    pub sequence: u32,
    pub cell: Id,
}

#[derive(Clone, Copy)]
struct Link {
    open_cell: OpenCell,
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
        let end = Link { open_cell: OpenCell { f: Cost::MAX, sequence: 0, cell: 0 }, next: END };
        let (heads, links) = ([END; COUNT], vec![end]);
        Self { heads, links, spare: END, filled: [0; 64], filled_words: 0, floor: 0 }
    }

    pub fn clear(&mut self) {
        while let Some((bucket, _)) = self.first() {
            self.heads[bucket] = END;
            self.note_if_empty(bucket, true);
        }
        self.links.truncate(1);
        (self.spare, self.floor) = (END, 0);
    }

    /// Moves the ring beyond any f, so that it has no place for any cell until it is cleared.
    pub fn refuse_all(&mut self) {
        self.floor = Cost::MAX / 2;
    }

    /// Moves the start of the ring up to `f`. No cell in the ring may have a lower f.
    #[inline]
    pub fn raise_floor(&mut self, f: Cost) {
        self.floor = self.floor.max(f / WIDTH);
    }

    /// Adds a cell that is newer than all the others, and says whether there was a place for it.
    #[inline(always)]
    pub fn try_push(&mut self, open_cell: OpenCell) -> bool {
        if (open_cell.f / WIDTH).wrapping_sub(self.floor) >= COUNT as Cost {
            return false;
        }
        let bucket = (open_cell.f / WIDTH) as usize % COUNT;
        let head = self.heads[bucket];
        if self.links[head as usize].open_cell.f >= open_cell.f {
            self.heads[bucket] = self.store(Link { open_cell, next: head });
        } else if !self.try_insert_behind(head, open_cell.f, open_cell.sequence, open_cell.cell) {
            return false;
        }
        self.filled[bucket / 64] |= 1 << (bucket % 64);
        self.filled_words |= 1 << (bucket / 64);
        true
    }

    /// Takes separate fields, not an `OpenCell`, so that `try_push` can keep them in registers.
    #[inline(never)]
    fn try_insert_behind(&mut self, mut before: u32, f: Cost, sequence: u32, cell: Id) -> bool {
        let open_cell = OpenCell { f, sequence, cell };
        for _ in 0..MOST_PASSED {
            let next = self.links[before as usize].next;
            if self.links[next as usize].open_cell.f >= open_cell.f {
                self.links[before as usize].next = self.store(Link { open_cell, next });
                return true;
            }
            before = next;
        }
        false
    }

    #[inline(always)]
    fn store(&mut self, link: Link) -> u32 {
        if self.spare == END {
            self.links.push(link);
            return self.links.len() as u32 - 1;
        }
        let next_spare = std::mem::replace(&mut self.links[self.spare as usize], link).next;
        std::mem::replace(&mut self.spare, next_spare)
    }

    /// The first bucket that holds a cell, and the cell at its front.
    #[inline(always)]
    pub fn first(&self) -> Option<(usize, OpenCell)> {
        let floor = self.floor as usize % COUNT;
        let near = self.filled[floor / 64] >> (floor % 64);
        let bucket =
            if near != 0 { floor + near.trailing_zeros() as usize } else { self.far(floor)? };
        let bucket = bucket % COUNT;
        Some((bucket, self.links[self.heads[bucket] as usize].open_cell))
    }

    /// The first bucket that holds a cell, in the words of bits after that of `floor`.
    #[inline(always)]
    fn far(&self, floor: usize) -> Option<usize> {
        let later = floor as u32 / 64 + 1;
        let skipped = NonZero::new(self.filled_words.rotate_right(later))?.trailing_zeros();
        let word = (later + skipped) as usize % 64;
        Some(64 * word + self.filled[word].trailing_zeros() as usize)
    }

    /// Removes the cell at the front of a bucket.
    #[inline(always)]
    pub fn remove_front(&mut self, bucket: usize) {
        let front = self.heads[bucket];
        let next = std::mem::replace(&mut self.links[front as usize].next, self.spare);
        (self.heads[bucket], self.spare) = (next, front);
        self.note_if_empty(bucket, next == END);
    }

    #[inline(always)]
    fn note_if_empty(&mut self, bucket: usize, is_empty: bool) {
        self.filled[bucket / 64] ^= u64::from(is_empty) << (bucket % 64);
        self.filled_words ^= u64::from(self.filled[bucket / 64] == 0) << (bucket / 64);
    }
}
