//! What a field holds for each cell: its cost, and below that the move to make.
//!
//! Of several moves that are equally good it holds the first, which gives the least word. So a field
//! is the same whether it was made or mended.

use crate::maze::{Dir, Id, Maze};
use crate::solve::cost::{self, Cost, DIAGONAL, STRAIGHT};
use crate::solve::flood::Costs;
use crate::solve::square_flood::WAY_BITS;

pub(super) trait Word: Copy + Ord + Into<u64> {
    const UNREACHED: Self;
    /// No cost, and no move.
    const SOURCE: Self;
    /// What a straight and a diagonal move onto plain floor cost.
    const MOVES: [Cost; 2];

    fn new(cost: Cost, way: Dir) -> Self;

    fn cost_of_move(maze: &Maze, by: Dir, entered: Id) -> Cost;

    /// Where it is not reached, this is more than any cost.
    #[inline(always)]
    fn cost(self) -> Cost {
        self.into() >> WAY_BITS
    }

    #[inline(always)]
    fn cost_if_reached(self) -> Option<Cost> {
        (self != Self::UNREACHED).then(|| self.cost())
    }
}

/// In whole moves, for a maze that a `SquareFlood` suits.
impl Word for u32 {
    const UNREACHED: Self = Self::MAX;
    const SOURCE: Self = (1 << WAY_BITS) - 1;
    const MOVES: [Cost; 2] = [1, 1];

    #[inline(always)]
    fn new(cost: Cost, way: Dir) -> Self {
        (cost as u32) << WAY_BITS | u32::from(way.index())
    }

    #[inline(always)]
    fn cost_of_move(maze: &Maze, _: Dir, entered: Id) -> Cost {
        maze.price(entered).into()
    }
}

impl Word for u64 {
    const UNREACHED: Self = Self::MAX;
    const SOURCE: Self = (1 << WAY_BITS) - 1;
    const MOVES: [Cost; 2] = [STRAIGHT, DIAGONAL];

    #[inline(always)]
    fn new(cost: Cost, way: Dir) -> Self {
        cost << WAY_BITS | u64::from(way.index())
    }

    #[inline(always)]
    fn cost_of_move(maze: &Maze, by: Dir, entered: Id) -> Cost {
        cost::of_move(maze, by, entered)
    }
}

/// A word for each cell, as a flood sees them.
pub(super) struct Table<'a, W> {
    pub words: &'a mut [W],
    pub is_towards_sources: bool,
}

impl<W: Word> Costs for Table<'_, W> {
    const LEAST_MOVES: [Cost; 2] = W::MOVES;
    const HEARS_OF_TIES: bool = true;

    /// A unit that walks against the flood pays for the cell that the flood comes from.
    #[inline(always)]
    fn of_move(&self, maze: &Maze, cell: Id, by: Dir, next: Id) -> Cost {
        W::cost_of_move(maze, by, if self.is_towards_sources { cell } else { next })
    }

    #[inline(always)]
    fn get(&mut self, cell: Id) -> Cost {
        self.words[cell as usize].cost()
    }

    #[inline(always)]
    fn set(&mut self, cell: Id, cost: Cost, way_back: Dir) {
        let word = &mut self.words[cell as usize];
        *word = W::new(cost, way_back).min(*word);
    }
}
