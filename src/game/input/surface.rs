//! The screen as the keys and the pointer meet it: what lies where, and what a click there means.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::game::action::{Action, ActionQueue};
use crate::game::board::Board;
use crate::game::classroom::Quiz;
use crate::game::mode::Mode;
use crate::game::player::Player;
use crate::game::view::{Camera, Layout, Lens, cell_under, centre_of};

/// Positions are in the window's logical pixels.
#[derive(SystemParam)]
pub(super) struct Surface<'w> {
    queue: ResMut<'w, ActionQueue>,
    pub layout: Res<'w, Layout>,
    pub camera: Res<'w, Camera>,
    pub board: Res<'w, Board>,
    pub mode: Res<'w, Mode>,
    pub player: Res<'w, Player>,
    quiz: Res<'w, Quiz>,
}

impl Surface<'_> {
    pub fn send(&mut self, action: impl Into<Option<Action>>) {
        self.queue.extend(action.into());
    }

    fn lens(&self, pane: usize) -> Option<Lens> {
        Some(self.camera.lens(&self.board.maze, *self.layout.panes.get(pane)?, &self.layout))
    }

    pub fn place(&self, pane: usize, position: Vec2) -> Option<Vec2> {
        Some(self.lens(pane)?.place_at(position * self.layout.window_scale))
    }

    pub fn place_under(&self, position: Vec2) -> Option<Vec2> {
        self.place(self.layout.pane_at(position)?, position)
    }

    pub fn pan(&mut self, by: Vec2) {
        let cells = self.lens(0).map(|lens| by * self.layout.window_scale / lens.cell_size);
        self.send(cells.map(Action::Pan));
    }

    pub fn zoom(&mut self, factor: f32, position: Vec2) {
        self.send(self.place_under(position).map(|about| Action::Zoom { factor, about }));
    }

    /// What a click on the maze means, whether by mouse, finger or key.
    pub fn click_at(&self, place: Vec2, button: MouseButton) -> Option<Action> {
        let id = cell_under(&self.board.maze, place).filter(|&id| self.player.may_see(id))?;
        let cell = self.board.maze.grid().cell(id);
        match button {
            MouseButton::Left if self.quiz.is_on => Some(Action::Guess(cell)),
            MouseButton::Left => Some(Action::SetGoal(cell)),
            MouseButton::Right => Some(Action::SetStart(cell)),
            _ => None,
        }
    }

    /// Whether `position` is on the player, allowing `slop` for a finger.
    pub fn is_on_player(&self, pane: usize, position: Vec2, slop: f32) -> bool {
        let Some((lens, place)) = self.lens(pane).zip(self.place(pane, position)) else {
            return false;
        };
        let player = centre_of(self.board.maze.grid(), self.player.walker.bound_for());
        let reach = (slop * self.layout.window_scale / lens.cell_size).max(0.5);
        self.player.is_out && !self.player.has_won && place.distance(player) <= reach
    }
}
