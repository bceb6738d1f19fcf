//! The only source of chance in a maze.
//!
//! A seed must give the same maze on every platform and in every release, so the generator is
//! named outright and the draws are our own, not those of `rand`, which may change.

use std::hint::{black_box, select_unpredictable};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::maze::{Dir, Dirs};

pub(crate) struct Dice(Xoshiro256PlusPlus);

impl Dice {
    /// Each use of one seed has its own `stream`, so that it does not disturb the others.
    pub fn new(seed: u64, stream: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed ^ stream.wrapping_mul(0xd134_2543_de82_ef95)))
    }

    /// A number in `0..bound`. Scaling 64 bits leaves a bias under one in 2³².
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u128::from(self.0.next_u64()) * u128::from(bound)) >> 64) as u32
    }

    pub fn percent(&mut self, chance: u32) -> bool {
        self.below(100) < chance
    }

    /// One of some sides. A draw is used up only if there is a choice.
    #[inline(always)]
    pub fn direction(&mut self, choices: Dirs) -> Option<Dir> {
        let ((sides, count), mut used) = (choices.listed(), Self(self.0.clone()));
        if count == 0 {
            return None;
        }
        let side = sides[used.below(count) as usize];
        self.0 = select_unpredictable(count > 1, used.0, self.0.clone());
        Some(side)
    }

    pub fn index<T>(&mut self, items: &[T]) -> Option<usize> {
        (!items.is_empty()).then(|| self.below(items.len() as u32) as usize)
    }

    /// Removes a random item, which disturbs the order of the rest.
    pub fn take<T>(&mut self, items: &mut Vec<T>) -> Option<T> {
        self.index(items).map(|index| items.swap_remove(index))
    }

    /// What calling [`take`](Self::take) up to `most` times would give. It is quicker on a long
    /// list, because the waits for memory overlap.
    pub fn take_many<T: Copy>(&mut self, items: &mut Vec<T>, most: usize) -> Vec<T> {
        let lengths = (1..items.len() as u32 + 1).rev().take(most);
        let drawn: Vec<usize> = lengths.map(|length| self.below(length) as usize).collect();
        drawn.iter().for_each(|&index| _ = black_box(items[index]));
        drawn.into_iter().map(|index| items.swap_remove(index)).collect()
    }
}

/// Chooses exactly `wanted` of `left` candidates, all equally likely, as they go by one at a time.
pub(super) struct Lottery {
    pub wanted: u32,
    pub left: u32,
}

impl Lottery {
    pub fn wins(&mut self, dice: &mut Dice) -> bool {
        let wins = dice.below(self.left) < self.wanted;
        self.left -= 1;
        self.wanted -= u32::from(wins);
        wins
    }
}
