//! Keeps the start and goal out of the sealed pockets that opening tiles at random leaves in rock.
//!
//! It changes no cell. If the two ends are apart, they become the first and last cell of the
//! largest connected area, so an end that is already there stays. Thin walls are ignored
//! here: on a tile map they are blocks, which may cut the goal off.

use std::ops::Range;

use super::{Dice, Progress, Stage};
use crate::maze::{Id, Maze, Sets};

pub(super) struct Pockets {
    unjoined: Range<Id>,
    areas: Sets,
    /// A cell of the largest area so far.
    largest: Id,
    start: Id,
    goal: Id,
}

impl Pockets {
    /// Takes a maze whose ends are its first and last open cell.
    pub fn new(maze: &Maze) -> Self {
        let (start, goal) = (maze.start_id(), maze.goal_ids()[0]);
        let areas = Sets::new(maze.grid().len());
        Self { unjoined: start..goal + 1, areas, largest: start, start, goal }
    }

    fn join(&mut self, maze: &Maze, tile: Id) {
        for other in maze.neighbour_ids(tile).chain(maze.partner(tile)) {
            if other < tile && maze.is_open(other) {
                self.areas.join(tile, other);
            }
        }
        if self.areas.size(tile) > self.areas.size(self.largest) {
            self.largest = tile;
        }
    }

    fn are_joined(&self, one: Id, other: Id) -> bool {
        self.areas.root(one) == self.areas.root(other)
    }
}

impl Stage for Pockets {
    fn advance(&mut self, maze: &mut Maze, _: &mut Dice) -> Progress {
        match self.unjoined.next() {
            Some(tile) if maze.is_open(tile) => self.join(maze, tile),
            Some(_) => {}
            None if self.are_joined(maze.start_id(), maze.goal_ids()[0]) => return Progress::Done,
            None if !self.are_joined(self.start, self.largest) => self.start += 1,
            None if !self.are_joined(self.goal, self.largest) => self.goal -= 1,
            None => return Progress::Done,
        }
        Progress::Working
    }

    fn ends(&self) -> Option<(Id, Id)> {
        Some((self.start, self.goal))
    }
}
