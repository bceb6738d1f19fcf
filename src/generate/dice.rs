//! The only source of randomness in a maze.
//!
//! A seed must give the same maze on every platform and in every release. So this names one fixed
//! algorithm and does its own sampling, since the methods of `rand` may change.

use std::hint::black_box;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::maze::{Dir, Dirs};

const DRAWN_AHEAD: usize = 32;

pub(crate) struct Dice {
    source: Xoshiro256PlusPlus,
    /// Random numbers made in advance, so that one can be read and left unused without a branch.
    draws: [u64; DRAWN_AHEAD],
    used: usize,
}

impl Dice {
    /// Each use of one seed has its own `stream`, so that it does not disturb the others.
    pub fn new(seed: u64, stream: u64) -> Self {
        let seed = seed ^ stream.wrapping_mul(0xd134_2543_de82_ef95);
        Self { source: Xoshiro256PlusPlus::seed_from_u64(seed), draws: [0; _], used: DRAWN_AHEAD }
    }

    /// A number in `0..bound`. Scaling 64 bits leaves a bias under one in 2³².
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        let number = self.peek_below(bound);
        self.used += 1;
        number
    }

    #[inline(always)]
    fn peek_below(&mut self, bound: u32) -> u32 {
        if self.used >= DRAWN_AHEAD {
            self.draw_ahead();
        }
        ((u128::from(self.draws[self.used % DRAWN_AHEAD]) * u128::from(bound)) >> 64) as u32
    }

    #[inline(never)]
    fn draw_ahead(&mut self) {
        (self.draws, self.used) = (std::array::from_fn(|_| self.source.next_u64()), 0);
    }

    pub fn percent(&mut self, chance: u32) -> bool {
        self.below(100) < chance
    }

    /// A random one of `choices`. It uses up a random number only if there are several.
    #[inline(always)]
    pub fn direction(&mut self, choices: Dirs) -> Option<Dir> {
        if choices.is_empty() {
            return None;
        }
        let (sides, count) = choices.listed();
        let side = sides[self.peek_below(count) as usize];
        self.used += usize::from(count > 1);
        Some(side)
    }

    pub fn index<T>(&mut self, items: &[T]) -> Option<usize> {
        (!items.is_empty()).then(|| self.below(items.len() as u32) as usize)
    }

    /// Removes a random item, which disturbs the order of the rest.
    pub fn take<T>(&mut self, items: &mut Vec<T>) -> Option<T> {
        self.index(items).map(|index| items.swap_remove(index))
    }

    /// What calling [`take`](Self::take) up to `most` times would give.
    #[cfg(any(feature = "cli", all(test, feature = "files")))]
    pub fn take_many<T>(&mut self, items: &mut Vec<T>, most: usize) -> Vec<T> {
        (0..most).map_while(|_| self.take(items)).collect()
    }

    /// Moves up to `most` random items to the end, so that popping gives what `take` would have.
    /// It says how many are left before them.
    pub fn shuffle_end<T: Copy>(&mut self, items: &mut [T], most: usize) -> usize {
        let left = items.len().saturating_sub(most);
        let places = (left..items.len()).rev();
        let drawn: Vec<u32> = places.clone().map(|last| self.below(last as u32 + 1)).collect();
        // On a long list, reading them all first is quicker, because the memory reads overlap.
        drawn.iter().for_each(|&index| _ = black_box(items[index as usize]));
        places.zip(drawn).for_each(|(last, index)| items.swap(last, index as usize));
        left
    }
}

/// Chooses exactly `wanted` of `left` candidates, all equally likely, as they go by one at a time.
pub(super) struct Sampler {
    pub wanted: u32,
    pub left: u32,
}

impl Sampler {
    pub fn picks(&mut self, dice: &mut Dice) -> bool {
        let picks = dice.below(self.left) < self.wanted;
        self.left -= 1;
        self.wanted -= u32::from(picks);
        picks
    }
}
