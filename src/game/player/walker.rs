//! Someone who glides from cell to cell along queued moves.

use std::collections::VecDeque;

use bevy::math::Vec2;

use super::Trail;
use crate::game::view::centre_of;
use crate::maze::{Dir, Grid, Id, Maze};

#[derive(Default)]
pub(crate) struct Walker {
    cell: Id,
    /// Cells still to enter. Each is a legal move from the one before.
    ahead: VecDeque<Id>,
    /// How much of the first of those moves is done, from 0 to 1.
    progress: f32,
    pub cost: f64,
    pub trail: Trail,
}

impl Walker {
    pub fn at(cell: Id) -> Self {
        let mut walker = Self { cell, ..Self::default() };
        walker.trail.extend(cell);
        walker
    }

    /// The cell last arrived in.
    pub fn cell(&self) -> Id {
        self.cell
    }

    /// The cell being entered, and how much of that move is done.
    pub fn stride(&self) -> Option<(Id, f32)> {
        self.ahead.front().map(|&next| (next, self.progress))
    }

    /// Where it is now, part way through a move. Through a portal it is at one end or the other.
    pub fn place(&self, grid: &Grid) -> Vec2 {
        let (next, progress) = self.stride().unwrap_or((self.cell, 0.0));
        let progress =
            if grid.touching(self.cell, next).is_some() { progress } else { progress.round() };
        centre_of(grid, self.cell).lerp(centre_of(grid, next), progress)
    }

    /// Where the queued moves lead.
    pub fn bound_for(&self) -> Id {
        self.ahead.back().copied().unwrap_or(self.cell)
    }

    pub fn moves(&self) -> usize {
        self.trail.cells().len().saturating_sub(1)
    }

    pub fn queued(&self) -> usize {
        self.ahead.len()
    }

    /// Queues a move if it is legal.
    pub fn go(&mut self, maze: &Maze, dir: Dir) -> bool {
        let from = self.bound_for();
        let is_legal = maze.ways_out(from).has(dir);
        self.ahead.extend(is_legal.then(|| maze.follow(from, dir)));
        is_legal
    }

    /// Queues the rest of a route that leads on from `bound_for`.
    pub fn follow(&mut self, route: &[Id]) {
        self.ahead.extend(route);
    }

    /// Forgets all but the move under way.
    pub fn stop(&mut self) {
        self.ahead.truncate(1);
    }

    /// Spends up to `seconds` on the next move, at `speed` moves a second on plain floor and slower
    /// in mud. Gives the seconds left over.
    pub fn glide(&mut self, maze: &Maze, speed: f32, seconds: f32) -> f32 {
        let Some(&next) = self.ahead.front() else { return 0.0 };
        let Some(dir) = maze.move_between(self.cell, next) else {
            self.ahead.clear();
            return 0.0;
        };
        let cost = maze.move_cost(dir, next);
        let duration = cost as f32 / speed;
        let left_over = seconds - (1.0 - self.progress) * duration;
        if left_over < 0.0 {
            self.progress += seconds / duration;
            return 0.0;
        }
        self.ahead.pop_front();
        (self.cell, self.progress) = (next, 0.0);
        self.cost += cost;
        self.trail.extend(next);
        left_over
    }
}
