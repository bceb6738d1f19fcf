//! Anyone who glides from cell to cell: the player, a rival, the cat, a dog or one of a crowd.

use crate::game::board::{centre_of, curve_between};
use crate::game::prelude::*;

/// Whatever steers it queues moves, and `movement.rs` spends each frame's time on them.
#[derive(Component)]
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
    pub gait: Gait,
    /// Seconds until it sets off.
    pub delay: f32,
    /// The way that it last went.
    pub facing: Vec2,
}

/// The walker that the user steers. The view follows it, and fog lifts from what it sees.
#[derive(Component, Default)]
pub(crate) struct Protagonist;

/// How fast a walker goes.
#[derive(Clone, Copy)]
pub(crate) struct Gait {
    /// On plain floor.
    pub moves_a_second: f32,
    /// The share that it speeds up by for each further move that is waiting, so that it never
    /// trails far behind the keys.
    pub catch_up: f32,
    /// How many times as long mud, a tunnel or a portal takes. With `None`, as much as it costs.
    pub drag: Option<f32>,
}

impl Gait {
    pub const fn steady(moves_a_second: f32) -> Self {
        Self { moves_a_second, catch_up: 0.0, drag: None }
    }

    fn seconds_for(self, maze: &Maze, dir: Dir, entered: Id, waiting: usize) -> f32 {
        let weight = match self.drag {
            None => maze.move_cost(dir, entered) as f32,
            Some(drag) if dir.link().is_some() || maze.entry_cost(entered) > 1 => drag,
            Some(_) => 1.0,
        };
        weight / (self.moves_a_second * (1.0 + self.catch_up * waiting as f32))
    }
}

impl Walker {
    pub fn at(cell: Id, gait: Gait) -> Self {
        Self {
            cell,
            ahead: VecDeque::new(),
            progress: 0.0,
            seconds: 0.0,
            moves: 0,
            cost: 0.0,
            gait,
            delay: 0.0,
            facing: Vec2::Y,
        }
    }

    /// The cell last arrived in.
    pub fn cell(&self) -> Id {
        self.cell
    }

    pub fn ahead(&self) -> &VecDeque<Id> {
        &self.ahead
    }

    /// Where the queued moves lead.
    pub fn bound_for(&self) -> Id {
        self.ahead.back().copied().unwrap_or(self.cell)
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

    /// The bridge that it is passing under.
    pub fn bridge_above(&self, maze: &Maze) -> Option<Id> {
        maze.bridge_between(self.cell, *self.ahead.front()?)
    }

    pub fn moves(&self) -> usize {
        self.moves
    }

    pub fn has_set_off(&self) -> bool {
        self.moves > 0 || !self.is_at_rest()
    }

    pub fn is_at_rest(&self) -> bool {
        self.ahead.is_empty()
    }

    pub fn is_under_way(&self) -> bool {
        !self.is_at_rest() && self.delay <= 0.0
    }

    pub fn has_time_left(&self) -> bool {
        self.seconds > 0.0
    }

    /// Whether it has time left in this frame, and no move to spend it on.
    pub fn wants_move(&self) -> bool {
        self.is_at_rest() && self.has_time_left()
    }

    /// Queues a move if it is legal.
    pub fn go(&mut self, maze: &Maze, dir: Dir) -> bool {
        let from = self.bound_for();
        let is_legal = maze.ways_out(from).has(dir);
        if is_legal {
            self.ahead.push_back(maze.follow(from, dir));
        }
        is_legal
    }

    /// Queues the rest of a route that leads on from `bound_for`.
    pub fn follow(&mut self, route: impl IntoIterator<Item = Id>) {
        self.ahead.extend(route);
    }

    /// Forgets all but the move under way.
    pub fn stop(&mut self) {
        self.ahead.truncate(1);
    }

    /// Forgets that too, and is back in its cell.
    pub fn turn_back(&mut self) {
        self.ahead.clear();
        self.progress = 0.0;
    }

    /// What is left of this frame's time.
    pub fn time_left(&self) -> f32 {
        self.seconds
    }

    /// So that walkers who set off together in mid-frame keep in step.
    pub fn set_time_left(&mut self, seconds: f32) {
        self.seconds = seconds;
    }

    /// Spends time on the next move, and says whether it has arrived.
    pub(super) fn glide(&mut self, maze: &Maze) -> bool {
        let Some(&next) = self.ahead.front() else { return false };
        let waited = self.delay.min(self.seconds);
        self.delay -= waited;
        self.seconds -= waited;
        if !self.has_time_left() {
            return false;
        }
        let Some(dir) = maze.move_between(self.cell, next) else {
            self.turn_back();
            self.seconds = 0.0;
            return false;
        };
        if dir != Dir::PORTAL {
            self.facing =
                (centre_of(maze.grid(), next) - centre_of(maze.grid(), self.cell)).normalize();
        }
        let duration = self.gait.seconds_for(maze, dir, next, self.ahead.len() - 1);
        let needed = (1.0 - self.progress) * duration;
        if self.seconds < needed {
            self.progress += self.seconds / duration;
            self.seconds = 0.0;
            return false;
        }
        self.ahead.pop_front();
        self.cell = next;
        self.progress = 0.0;
        self.seconds -= needed;
        self.moves += 1;
        self.cost += maze.move_cost(dir, next);
        true
    }
}
