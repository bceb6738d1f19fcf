//! A sweep: every cell that can be reached, nearest first, counting moves and not costs.

use std::collections::VecDeque;

use super::{Id, Maze};

/// Each waiting cell carries a `T`, which is handed on to the cells that it reaches.
pub(crate) struct Sweep<T> {
    is_reached: Vec<bool>,
    waiting: VecDeque<(Id, T)>,
}

impl<T> Sweep<T> {
    pub fn new(maze: &Maze) -> Self {
        Self { is_reached: vec![false; maze.grid().len() as usize], waiting: VecDeque::new() }
    }

    /// Makes a cell wait its turn, unless it was reached before, and says whether it does.
    pub fn reach(&mut self, cell: Id, carrying: T) -> bool {
        let is_new = !std::mem::replace(&mut self.is_reached[cell as usize], true);
        self.waiting.extend(is_new.then_some((cell, carrying)));
        is_new
    }

    /// Takes the next cell. `hand_on` gives what each cell that it newly reaches is to carry.
    pub fn next(&mut self, maze: &Maze, mut hand_on: impl FnMut(&T) -> T) -> Option<(Id, T)> {
        let (cell, carried) = self.waiting.pop_front()?;
        for (_, next) in maze.moves_from(cell) {
            if !self.is_reached[next as usize] {
                self.reach(next, hand_on(&carried));
            }
        }
        Some((cell, carried))
    }
}
