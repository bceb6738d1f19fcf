//! The keyboard. Movement goes by a key's position, and everything else by its letter.

use std::time::Duration;

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::Clicks;
use crate::game::action::Action;
use crate::game::awake::Awake;
use crate::game::board::Board;
use crate::game::files::Purpose;
use crate::game::mode::{Dialog, Mode};
use crate::game::player::Heading;
use crate::game::view::{Camera, Layout};
use crate::maze::{Diagonals, Dir};

/// How long a direction key waits for a second one, where the two could mean a diagonal.
const CHORD_TIME: Duration = Duration::from_millis(60);

#[derive(Default)]
pub(super) struct Keyboard {
    /// Every key that is down, oldest first.
    down: Vec<KeyCode>,
    /// A direction that was pressed at this time, and has not moved the player yet.
    pending: Option<(Dir, Duration)>,
    held: Option<Heading>,
}

fn direction(key: KeyCode) -> Option<Dir> {
    match key {
        KeyCode::ArrowRight | KeyCode::KeyD => Some(Dir::RIGHT),
        KeyCode::ArrowLeft | KeyCode::KeyA => Some(Dir::LEFT),
        KeyCode::ArrowDown | KeyCode::KeyS => Some(Dir::DOWN),
        KeyCode::ArrowUp | KeyCode::KeyW => Some(Dir::UP),
        _ => None,
    }
}

fn at_right_angles(one: Dir, other: Dir) -> bool {
    one != other && one != other.opposite()
}

/// The character on a key or, on a layout without Latin letters, the one at that place in English.
fn character(input: &KeyboardInput) -> Option<char> {
    let Key::Character(text) = &input.logical_key else { return None };
    let by_place = || format!("{:?}", input.key_code).strip_prefix("Key")?.chars().next();
    text.chars().next().filter(char::is_ascii).or_else(by_place).map(|c| c.to_ascii_lowercase())
}

impl Keyboard {
    fn holds(&self, keys: &[KeyCode]) -> bool {
        self.down.iter().any(|key| keys.contains(key))
    }

    fn holds_command(&self) -> bool {
        use KeyCode::*;
        self.holds(&[ControlLeft, ControlRight, SuperLeft, SuperRight, AltLeft])
    }

    fn holds_shift(&self) -> bool {
        self.holds(&[KeyCode::ShiftLeft, KeyCode::ShiftRight])
    }

    fn heading(&self) -> Option<Heading> {
        let mut newest_first = self.down.iter().rev().copied().filter_map(direction);
        let latest =
            newest_first.next().filter(|_| !self.holds_command() && !self.holds_shift())?;
        Some(Heading { latest, earlier: newest_first.find(|&dir| at_right_angles(dir, latest)) })
    }

    fn flush(&mut self) -> Option<Action> {
        self.pending.take().map(|(dir, _)| Action::Move(dir.into()))
    }

    fn press_direction(&mut self, latest: Dir, now: Duration) -> Option<Action> {
        if let Some((earlier, _)) = self.pending.take_if(|(dir, _)| at_right_angles(*dir, latest)) {
            return Some(Action::Move(Heading { latest, earlier: Some(earlier) }));
        }
        let earlier = self.flush();
        self.pending = Some((latest, now));
        earlier
    }

    fn command(&self, input: &KeyboardInput) -> Option<Action> {
        Some(match character(input)? {
            'z' if self.holds_shift() => Action::Redo,
            'z' => Action::Undo,
            'y' => Action::Redo,
            _ if input.repeat => return None,
            'q' => Action::Quit,
            'v' => Action::Paste,
            'o' => Action::ChooseFile(Purpose::Maze),
            's' => Action::ToggleDialog(Dialog::Save),
            _ => return None,
        })
    }
}

fn shortcut(input: &KeyboardInput, layout: &Layout, centre: Vec2) -> Option<Action> {
    Some(match (&input.logical_key, character(input)) {
        (_, Some(',')) => Action::StepBack,
        (_, Some('.')) => Action::StepOn,
        (_, Some('+' | '=')) => Action::Zoom { factor: 1.5, about: centre },
        (_, Some('-')) => Action::Zoom { factor: 1.0 / 1.5, about: centre },
        _ if input.repeat => return None,
        (Key::Enter, _) if !layout.has_focus => Action::Finish,
        (Key::Space, _) if !layout.has_focus => Action::ToggleSolution,
        (Key::Escape, _) => Action::Dismiss,
        (Key::Home, _) => Action::Restart,
        (Key::F1, _) | (_, Some('?')) => Action::ToggleDialog(Dialog::Help),
        (_, Some('r')) => Action::NewMaze,
        (_, Some('v')) => Action::ToggleArrows,
        (_, Some('c')) => Action::ToggleCompare,
        (_, Some('p')) => Action::TogglePause,
        (_, Some('e')) => Action::TakePortal,
        (_, Some('h')) => Action::Hint,
        (_, Some('f')) => Action::Fit,
        _ => return None,
    })
}

pub(super) fn read(
    mut events: MessageReader<WindowEvent>,
    mut actions: MessageWriter<Action>,
    mut keyboard: Local<Keyboard>,
    mut awake: ResMut<Awake>,
    (layout, camera): (Res<Layout>, Res<Camera>),
    (board, mode, clicks): (Res<Board>, Res<Mode>, Clicks),
    time: Res<Time<Real>>,
) {
    let moves_player = !layout.is_typing && !layout.has_menu && mode.dialog.is_none();
    for event in events.read() {
        let input = match event {
            WindowEvent::KeyboardInput(input) => input,
            WindowEvent::WindowFocused(focus) if !focus.focused => {
                keyboard.down.clear();
                actions.write(Action::Suspend);
                continue;
            }
            _ => continue,
        };
        if !input.repeat {
            keyboard.down.retain(|&key| key != input.key_code);
            keyboard.down.extend(input.state.is_pressed().then_some(input.key_code));
        }
        let action = match direction(input.key_code) {
            Some(_) if !input.state.is_pressed() => keyboard.flush(),
            _ if !input.state.is_pressed() || layout.is_typing || layout.has_menu => None,
            _ if keyboard.holds_command() => keyboard.command(input),
            Some(dir) if moves_player && (keyboard.holds_shift() || !clicks.player.is_out) => {
                Some(Action::MoveCursor(dir))
            }
            None if character(input) == Some('g') => {
                let button =
                    if keyboard.holds_shift() { MouseButton::Right } else { MouseButton::Left };
                camera.pointer.and_then(|place| clicks.at(place, button))
            }
            Some(dir) if moves_player && !input.repeat => {
                keyboard.press_direction(dir, time.elapsed())
            }
            Some(_) => None,
            None => {
                actions.write_batch(keyboard.flush());
                shortcut(input, &layout, camera.centre(board.maze.grid()))
            }
        };
        actions.write_batch(action);
    }
    if let Some((_, since)) = keyboard.pending {
        awake.keep();
        let has_only_four_ways =
            board.maze.grid().is_square() && board.maze.diagonals() == Diagonals::Never;
        if has_only_four_ways || time.elapsed() - since > CHORD_TIME {
            actions.write_batch(keyboard.flush());
        }
    }
    let held = keyboard.heading().filter(|_| moves_player);
    if std::mem::replace(&mut keyboard.held, held) != held {
        actions.write(Action::Hold(held));
    }
}
