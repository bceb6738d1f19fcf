//! The input plugin: turns the window's events, in the order that they came, into actions.

mod keys;
mod pointer;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::Phase;
use super::action::Action;
use super::board::Board;
use super::classroom::Quiz;
use super::player::Player;
use super::view::cell_under;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (keys::read, pointer::read).chain().in_set(Phase::Input));
    #[cfg(not(target_arch = "wasm32"))]
    app.add_systems(Update, take_dropped_file);
}

/// What a click on the maze means, whether by mouse, finger or key.
#[derive(SystemParam)]
struct Clicks<'w> {
    board: Res<'w, Board>,
    quiz: Res<'w, Quiz>,
    player: Res<'w, Player>,
}

impl Clicks<'_> {
    fn at(&self, place: Vec2, button: MouseButton) -> Option<Action> {
        let id = cell_under(&self.board.maze, place).filter(|&id| self.player.may_see(id))?;
        let cell = self.board.maze.grid().cell(id);
        match button {
            MouseButton::Left if self.quiz.is_on => Some(Action::Guess(cell)),
            MouseButton::Left => Some(Action::SetGoal(cell)),
            MouseButton::Right => Some(Action::SetStart(cell)),
            _ => None,
        }
    }
}

#[cfg(not(target_arch = "wasm32"))]
fn take_dropped_file(
    mut drops: MessageReader<FileDragAndDrop>,
    mailbox: Res<super::files::Mailbox>,
) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            super::files::platform::read_file(
                path_buf.clone(),
                mailbox.post.clone(),
                super::files::Purpose::Maze,
            );
        }
    }
}
