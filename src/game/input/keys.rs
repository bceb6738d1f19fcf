//! The keyboard. Movement goes by a key's position, and everything else by its letter.

use std::time::Duration;

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::Surface;
use crate::game::action::Action;
use crate::game::awake::Awake;
use crate::game::files::Purpose;
use crate::game::mode::Dialog;
use crate::game::player::Heading;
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

fn is_modifier(key: KeyCode) -> bool {
    use KeyCode::*;
    [ShiftLeft, ShiftRight, ControlLeft, ControlRight, SuperLeft, SuperRight, AltLeft]
        .contains(&key)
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

fn shortcut(input: &KeyboardInput, surface: &Surface) -> Option<Action> {
    let (layout, centre) = (&surface.layout, surface.camera.centre(surface.board.maze.grid()));
    Some(match (&input.logical_key, character(input)) {
        (_, Some(',' | '<')) => Action::StepBack,
        (_, Some('.' | '>')) => Action::StepOn,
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
        (_, Some('e')) if surface.player.is_out => Action::TakePortal,
        (_, Some('m')) => Action::ToggleDialog(Dialog::MyMazes),
        (_, Some('h')) => Action::Hint,
        (_, Some('f')) => Action::Fit,
        _ => return None,
    })
}

/// Whether a key may do this while that dialog is open. Nothing may change the maze behind one.
fn is_allowed_under(dialog: Option<Dialog>, action: &Action) -> bool {
    match (dialog, action) {
        (None | Some(Dialog::Drawer), _) | (_, Action::Dismiss | Action::Quit) => true,
        (Some(Dialog::Open), Action::Paste | Action::ChooseFile(_)) => true,
        (Some(open), &Action::ToggleDialog(asked)) => open == asked,
        _ => false,
    }
}

fn moves_player(surface: &Surface) -> bool {
    !surface.layout.is_typing && !surface.layout.has_menu && surface.mode.dialog.is_none()
}

impl Keyboard {
    pub fn take(&mut self, event: &WindowEvent, now: Duration, surface: &mut Surface) {
        match event {
            WindowEvent::KeyboardInput(input) => {
                self.note(input);
                let action = self.action(input, now, surface);
                let dialog = surface.mode.dialog;
                surface.send(action.filter(|action| is_allowed_under(dialog, action)));
            }
            WindowEvent::WindowFocused(focus) if !focus.focused => {
                self.down.clear();
                surface.send(Action::Suspend);
            }
            _ => {}
        }
    }

    /// Keeps track of which keys are down.
    fn note(&mut self, input: &KeyboardInput) {
        let (key, is_pressed) = (input.key_code, input.state.is_pressed());
        if !input.repeat {
            self.down.retain(|&down| down != key);
            // The letter of a command is not a direction, even if it is released last.
            self.down
                .extend((is_pressed && (is_modifier(key) || !self.holds_command())).then_some(key));
        }
        // Browsers on macOS report no release of another key while Cmd is held.
        if matches!(key, KeyCode::SuperLeft | KeyCode::SuperRight) {
            self.down.retain(|&down| is_modifier(down));
        }
    }

    fn action(
        &mut self,
        input: &KeyboardInput,
        now: Duration,
        surface: &mut Surface,
    ) -> Option<Action> {
        let moves_cursor = self.holds_shift() || !surface.player.is_out;
        let shortcut = shortcut(input, surface);
        // Some layouts have a shortcut's letter where WASD is. Only walking wins that clash.
        match direction(input.key_code).filter(|_| !(moves_cursor && shortcut.is_some())) {
            Some(_) if !input.state.is_pressed() => self.flush(),
            _ if !input.state.is_pressed()
                || surface.layout.is_typing
                || surface.layout.has_menu =>
            {
                None
            }
            _ if self.holds_command() => self.command(input),
            Some(_) if !moves_player(surface) => None,
            Some(dir) if moves_cursor => Some(Action::MoveCursor(dir)),
            Some(_) if input.repeat => None,
            Some(dir) => self.press_direction(dir, now),
            None if character(input) == Some('g') => {
                let button =
                    if self.holds_shift() { MouseButton::Right } else { MouseButton::Left };
                surface.camera.pointer.and_then(|place| surface.click_at(place, button))
            }
            None => {
                surface.send(self.flush());
                shortcut
            }
        }
    }

    pub fn pass_time(&mut self, now: Duration, surface: &mut Surface, awake: &mut Awake) {
        if let Some((_, since)) = self.pending {
            awake.keep();
            let maze = &surface.board.maze;
            let has_only_four_ways =
                maze.grid().is_square() && maze.diagonals() == Diagonals::Never;
            if has_only_four_ways || now - since > CHORD_TIME {
                surface.send(self.flush());
            }
        }
        let held = self.heading().filter(|_| moves_player(surface));
        if std::mem::replace(&mut self.held, held) != held {
            surface.send(Action::Hold(held));
        }
    }
}
