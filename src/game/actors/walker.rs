//! Someone who glides from cell to cell along queued moves.

use super::run::PartOfRun;
use super::sight::Sight;
use super::trail::Trail;
use crate::game::board::{centre_of, curve_between};
use crate::game::prelude::*;

#[derive(Component, Default)]
#[require(Trail, Transform, PartOfRun)]
pub(crate) struct Walker {
    cell: Id,
    /// Cells still to enter. Each is a legal move from the one before.
    ahead: VecDeque<Id>,
    /// How much of the first of those moves is done, from 0 to 1.
    progress: f32,
    /// What is left of this frame's time.
    pub(super) seconds: f32,
    moves: usize,
    pub cost: f64,
    /// Moves a second on plain floor. Mud is slower.
    pub speed: f32,
}

impl Walker {
    pub fn at(cell: Id, speed: f32) -> impl Bundle {
        (Self { cell, speed, ..default() }, Trail::starting_at(cell))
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
    pub fn place(&self, maze: &Maze) -> Vec2 {
        let grid = maze.grid();
        let (next, progress) = self.stride().unwrap_or((self.cell, 0.0));
        if let Some(curve) = curve_between(grid, self.cell, next) {
            let along = progress * (curve.len() - 1) as f32;
            let piece = (along as usize).min(curve.len() - 2);
            return curve[piece].lerp(curve[piece + 1], along - piece as f32);
        }
        let progress = if maze.is_leap(self.cell, next) { progress.round() } else { progress };
        centre_of(grid, self.cell).lerp(centre_of(grid, next), progress)
    }

    /// Where the queued moves lead.
    pub fn bound_for(&self) -> Id {
        self.ahead.back().copied().unwrap_or(self.cell)
    }

    pub fn moves(&self) -> usize {
        self.moves
    }

    pub fn queued(&self) -> usize {
        self.ahead.len()
    }

    /// Whether it has time left in this frame, and no move to spend it on.
    pub fn wants_move(&self) -> bool {
        self.ahead.is_empty() && self.seconds > 0.0
    }

    pub fn has_set_off(&self) -> bool {
        self.moves + self.queued() > 0
    }

    /// Whether all of its moves, made and queued, are legal in this maze and start at its start.
    pub fn fits(&self, trail: &Trail, maze: &Maze) -> bool {
        let cells = || trail.cells().iter().chain(&self.ahead);
        let is_legal = |(&from, &to): (&Id, &Id)| maze.move_between(from, to).is_some();
        cells().next() == Some(&maze.start_id()) && cells().zip(cells().skip(1)).all(is_legal)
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

    /// Makes these moves at once, as far as they are legal.
    pub fn retrace(
        &mut self,
        cells: &[Id],
        maze: &Maze,
        trail: &mut Trail,
        sight: Option<&mut Sight>,
    ) {
        self.follow(cells);
        self.seconds = f32::INFINITY;
        self.walk_on(maze, trail, sight);
        self.seconds = 0.0;
    }

    /// Spends its time on the queued moves.
    pub(super) fn walk_on(
        &mut self,
        maze: &Maze,
        trail: &mut Trail,
        mut sight: Option<&mut Sight>,
    ) {
        while let Some(cell) = self.glide(maze) {
            trail.extend(cell);
            sight.iter_mut().for_each(|sight| sight.look(maze, cell));
        }
    }

    /// Spends time on the next move, and gives the cell if it arrives there.
    fn glide(&mut self, maze: &Maze) -> Option<Id> {
        let &next = self.ahead.front().filter(|_| self.seconds > 0.0)?;
        let Some(dir) = maze.move_between(self.cell, next) else {
            self.seconds = 0.0;
            self.ahead.clear();
            return None;
        };
        let cost = maze.move_cost(dir, next);
        let duration = cost as f32 / self.speed;
        let needed = (1.0 - self.progress) * duration;
        if self.seconds < needed {
            self.progress += std::mem::take(&mut self.seconds) / duration;
            return None;
        }
        (self.cell, self.progress, self.seconds) = (next, 0.0, self.seconds - needed);
        (self.moves, self.cost) = (self.moves + 1, self.cost + cost);
        self.ahead.pop_front()
    }
}
