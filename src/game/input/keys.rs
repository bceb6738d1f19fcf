//! The keyboard. The keys that move go by their position, so WASD works on any layout.

use bevy::input::keyboard::{Key, KeyboardInput};

use super::hit_test::HitTest;
use super::shortcuts::{command, is_allowed_under, shortcut, without_looking};
use crate::game::player::{Heading, Suspend, Walk};
use crate::game::prelude::*;
use crate::game::view::MoveCursor;

/// How long a direction key waits for a second one, where the two could mean a diagonal.
const CHORD_TIME: Duration = Duration::from_millis(60);

const SHIFT_KEYS: [KeyCode; 2] = [KeyCode::ShiftLeft, KeyCode::ShiftRight];
const COMMAND_KEYS: [KeyCode; 5] = [
    KeyCode::ControlLeft,
    KeyCode::ControlRight,
    KeyCode::SuperLeft,
    KeyCode::SuperRight,
    KeyCode::AltLeft,
];

#[derive(Default)]
pub(super) struct Keyboard {
    /// Every key that is down, oldest first.
    down: Vec<KeyCode>,
    /// A direction that was pressed at this time, and has not moved the player yet.
    pending: Option<(Dir, Duration)>,
    held: Option<Heading>,
}

impl Keyboard {
    pub fn take(&mut self, event: &WindowEvent, hit_test: &mut HitTest) {
        match event {
            WindowEvent::KeyboardInput(input) => {
                self.note(input);
                let action = self.action(input, hit_test);
                let dialog = **hit_test.dialog;
                hit_test.send_some(action.filter(|action| is_allowed_under(dialog, action)));
            }
            WindowEvent::WindowFocused(focus) if !focus.focused => {
                self.down.clear();
                hit_test.send(Suspend);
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
            if is_pressed && (is_modifier(key) || !self.holds(&COMMAND_KEYS)) {
                self.down.push(key);
            }
        }
        // Browsers on macOS report no release of another key while Cmd is held.
        if matches!(key, KeyCode::SuperLeft | KeyCode::SuperRight) {
            self.down.retain(|&down| is_modifier(down));
        }
    }

    fn action(&mut self, input: &KeyboardInput, hit_test: &mut HitTest) -> Option<Action> {
        let is_adventure = hit_test.screen.is_adventure();
        let is_taken = hit_test.layout.is_typing || hit_test.layout.has_menu;
        let holds_shift = self.holds(&SHIFT_KEYS);
        let moves_cursor = match **hit_test.screen {
            Screen::Level => holds_shift,
            Screen::Hedges => true,
            _ => !is_adventure && (holds_shift || hit_test.player.is_none()),
        };
        let is_letter = matches!(input.logical_key, Key::Character(_));
        if is_letter && !hit_test.preferences.letter_keys && !self.holds(&COMMAND_KEYS) {
            self.down.retain(|&down| down != input.key_code);
            return None;
        }
        let shortcut = shortcut(input, hit_test);
        // Some layouts have a shortcut's letter where WASD is. Only walking wins that clash.
        let dir = if moves_cursor && shortcut.is_some() { None } else { direction(input.key_code) };
        match dir {
            Some(_) if !input.state.is_pressed() => self.pending_move(),
            _ if !input.state.is_pressed() || is_taken => None,
            _ if self.holds(&COMMAND_KEYS) => command(input, holds_shift, is_adventure),
            Some(_) if !can_move(hit_test) => None,
            Some(dir) if moves_cursor => Some(Action::unordered(MoveCursor(dir))),
            // The game repeats a held key itself, at the walker's pace.
            Some(_) if input.repeat => None,
            Some(dir) => self.press_direction(dir, hit_test.time.elapsed()),
            None => {
                hit_test.send_some(self.pending_move());
                without_looking(input, holds_shift, hit_test).or(shortcut)
            }
        }
    }

    fn press_direction(&mut self, latest: Dir, now: Duration) -> Option<Action> {
        if let Some((earlier, _)) = self.pending.take_if(|(dir, _)| at_right_angles(*dir, latest)) {
            return Some(Walk::Move(Heading { latest, earlier: Some(earlier) }).into());
        }
        let earlier = self.pending_move();
        self.pending = Some((latest, now));
        earlier
    }

    /// Sends a move that has waited long enough, and says when the held keys have changed.
    pub fn pass_time(&mut self, hit_test: &mut HitTest, awake: &mut Awake) {
        if let Some((_, since)) = self.pending {
            awake.keep();
            if !hit_test.has_slanted_moves() || hit_test.time.elapsed() - since > CHORD_TIME {
                hit_test.send_some(self.pending_move());
            }
        }
        let held = if can_move(hit_test) { self.heading() } else { None };
        if held != self.held {
            self.held = held;
            hit_test.send(Walk::Hold(held));
        }
    }

    fn pending_move(&mut self) -> Option<Action> {
        self.pending.take().map(|(dir, _)| Walk::Move(dir.into()).into())
    }

    fn heading(&self) -> Option<Heading> {
        if self.holds(&COMMAND_KEYS) || self.holds(&SHIFT_KEYS) {
            return None;
        }
        let mut newest_first = self.down.iter().rev().copied().filter_map(direction);
        let latest = newest_first.next()?;
        Some(Heading { latest, earlier: newest_first.find(|&dir| at_right_angles(dir, latest)) })
    }

    fn holds(&self, keys: &[KeyCode]) -> bool {
        self.down.iter().any(|key| keys.contains(key))
    }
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

fn can_move(hit_test: &HitTest) -> bool {
    let Layout { is_typing, has_menu, control_has_arrows, .. } = *hit_test.layout;
    !is_typing && !has_menu && !control_has_arrows && *hit_test.dialog == Dialog::None
}

fn is_modifier(key: KeyCode) -> bool {
    SHIFT_KEYS.contains(&key) || COMMAND_KEYS.contains(&key)
}
