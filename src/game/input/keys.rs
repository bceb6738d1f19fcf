//! The keyboard. Movement goes by a key's position, and everything else by its letter.

use bevy::input::keyboard::{Key, KeyboardInput};

use super::hit_test::HitTest;
use super::stage;
use crate::game::actors::Restart;
use crate::game::board::ChangeMaze;
use crate::game::generation::MakeMaze;
use crate::game::player::{Heading, Suspend, Walk};
use crate::game::prelude::*;
use crate::game::screens::adventure::{AdventureAction, ShowLevels};
use crate::game::screens::compare::ToggleCompare;
use crate::game::screens::play::{AskForHint, ToggleSolution};
use crate::game::storage::{Open, Purpose};
use crate::game::view::laboratory::Look;

/// How long a direction key waits for a second one, where the two could mean a diagonal.
const CHORD_TIME: Duration = Duration::from_millis(60);

const LETTER_KEYS: [KeyCode; 26] = {
    use KeyCode::{
        KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM, KeyN, KeyO,
        KeyP, KeyQ, KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
    };
    [
        KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM, KeyN, KeyO,
        KeyP, KeyQ, KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
    ]
};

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
    use KeyCode::{
        AltLeft, ControlLeft, ControlRight, ShiftLeft, ShiftRight, SuperLeft, SuperRight,
    };
    [ShiftLeft, ShiftRight, ControlLeft, ControlRight, SuperLeft, SuperRight, AltLeft]
        .contains(&key)
}

fn at_right_angles(one: Dir, other: Dir) -> bool {
    one != other && one != other.opposite()
}

/// The character on a key or, on a layout without Latin letters, the one at that place in English.
fn character(input: &KeyboardInput) -> Option<char> {
    let Key::Character(text) = &input.logical_key else { return None };
    let by_place = || ('a'..='z').zip(LETTER_KEYS).find(|key| key.1 == input.key_code).unzip().0;
    text.chars().next().filter(char::is_ascii).or_else(by_place).map(|c| c.to_ascii_lowercase())
}

impl Keyboard {
    fn holds(&self, keys: &[KeyCode]) -> bool {
        self.down.iter().any(|key| keys.contains(key))
    }

    fn holds_command(&self) -> bool {
        use KeyCode::{AltLeft, ControlLeft, ControlRight, SuperLeft, SuperRight};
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
        self.pending.take().map(|(dir, _)| Walk::Move(dir.into()).into())
    }

    fn press_direction(&mut self, latest: Dir, now: Duration) -> Option<Action> {
        if let Some((earlier, _)) = self.pending.take_if(|(dir, _)| at_right_angles(*dir, latest)) {
            return Some(Walk::Move(Heading { latest, earlier: Some(earlier) }).into());
        }
        let earlier = self.flush();
        self.pending = Some((latest, now));
        earlier
    }

    fn command(&self, input: &KeyboardInput, is_adventure: bool) -> Option<Action> {
        Some(match character(input)? {
            'z' if is_adventure => AdventureAction::Undo.into(),
            // These would be about a maze that is not on screen.
            'y' | 's' if is_adventure => return None,
            'z' if self.holds_shift() => ChangeMaze::Redo.into(),
            'z' => ChangeMaze::Undo.into(),
            'y' => ChangeMaze::Redo.into(),
            _ if input.repeat => return None,
            'q' => Quit.into(),
            'v' => Open::Paste.into(),
            'o' => Open::ChooseFile(Purpose::Maze).into(),
            's' => ToggleDialog(Dialog::Save).into(),
            _ => return None,
        })
    }
}

fn shortcut(input: &KeyboardInput, hit_test: &HitTest) -> Option<Action> {
    let (layout, about) = (&hit_test.layout, hit_test.view.centre(hit_test.board.maze.grid()));
    let closes_something =
        *hit_test.dialog != Dialog::None || hit_test.notices.iter().any(Notice::is_problem);
    if hit_test.screen.is_adventure() && !(input.logical_key == Key::Escape && closes_something) {
        return stage::shortcut(
            &input.logical_key,
            character(input),
            input.repeat,
            layout.has_focus,
        );
    }
    Some(match (&input.logical_key, character(input)) {
        (Key::PageUp, _) | (_, Some(',' | '<')) => Playback::StepBack.into(),
        (Key::PageDown, _) | (_, Some('.' | '>')) => Playback::StepOn.into(),
        (_, Some('+' | '=')) => Look::Zoom { factor: 1.5, about }.into(),
        (_, Some('-')) => Look::Zoom { factor: 1.0 / 1.5, about }.into(),
        _ if input.repeat => return None,
        (Key::Enter, _) if !layout.has_focus => Playback::Finish.into(),
        (Key::Space, _) if !layout.has_focus => ToggleSolution.into(),
        (Key::Escape, _) if layout.is_presenting && !closes_something => {
            SetPresenting(false).into()
        }
        // A clicker's start button sends F5.
        (Key::F5, _) | (_, Some('t')) => SetPresenting(!layout.is_presenting).into(),
        (Key::Escape, _) => Dismiss.into(),
        (Key::Home, _) => Restart.into(),
        (Key::F1, _) | (_, Some('?')) => ToggleDialog(Dialog::Help).into(),
        (_, Some('r')) => MakeMaze::New.into(),
        (_, Some('v')) => ToggleArrows.into(),
        (_, Some('c')) => ToggleCompare.into(),
        (_, Some('p')) => Playback::TogglePause.into(),
        (_, Some('e')) if hit_test.player.is_some() => Walk::TakePortal.into(),
        (_, Some('m')) => ToggleDialog(Dialog::MyMazes).into(),
        (_, Some('l')) => ShowLevels.into(),
        (_, Some('h')) => AskForHint.into(),
        (_, Some('f')) => Look::Fit.into(),
        (_, Some('b')) => ToggleSidePanel.into(),
        _ => return None,
    })
}

/// Whether a key may do this while that dialog is open. Nothing may change the maze behind one.
fn is_allowed_under(dialog: Dialog, action: &Action) -> bool {
    matches!(dialog, Dialog::None | Dialog::Drawer)
        || action.is::<Dismiss>()
        || action.is::<Quit>()
        || (dialog == Dialog::Pause
            && (action.is::<AdventureAction>() || action.is::<ToggleDialog>()))
        || (matches!(dialog, Dialog::Open | Dialog::Preview) && action.is::<Open>())
        || action.get::<ToggleDialog>().is_some_and(|toggled| toggled.0 == dialog)
}

fn moves_player(hit_test: &HitTest) -> bool {
    !hit_test.layout.is_typing && !hit_test.layout.has_menu && *hit_test.dialog == Dialog::None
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
            self.down
                .extend((is_pressed && (is_modifier(key) || !self.holds_command())).then_some(key));
        }
        // Browsers on macOS report no release of another key while Cmd is held.
        if matches!(key, KeyCode::SuperLeft | KeyCode::SuperRight) {
            self.down.retain(|&down| is_modifier(down));
        }
    }

    fn action(&mut self, input: &KeyboardInput, hit_test: &mut HitTest) -> Option<Action> {
        let is_taken = hit_test.layout.is_typing || hit_test.layout.has_menu;
        let moves_cursor =
            !hit_test.screen.is_adventure() && (self.holds_shift() || hit_test.player.is_none());
        let shortcut = shortcut(input, hit_test);
        // Some layouts have a shortcut's letter where WASD is. Only walking wins that clash.
        match direction(input.key_code).filter(|_| !(moves_cursor && shortcut.is_some())) {
            Some(_) if !input.state.is_pressed() => self.flush(),
            _ if !input.state.is_pressed() || is_taken => None,
            _ if self.holds_command() => self.command(input, hit_test.screen.is_adventure()),
            Some(_) if !moves_player(hit_test) => None,
            Some(dir) if moves_cursor => Some(Action::unordered(Look::MoveCursor(dir))),
            Some(_) if input.repeat => None,
            Some(dir) => self.press_direction(dir, hit_test.time.elapsed()),
            None if character(input) == Some('g') && !hit_test.screen.is_adventure() => {
                let button =
                    if self.holds_shift() { MouseButton::Right } else { MouseButton::Left };
                hit_test.view.pointer.and_then(|place| hit_test.click_at(place, button))
            }
            None => {
                hit_test.send_some(self.flush());
                shortcut
            }
        }
    }

    pub fn pass_time(&mut self, hit_test: &mut HitTest, awake: &mut Awake) {
        if let Some((_, since)) = self.pending {
            awake.keep();
            if !hit_test.has_slanted_moves() || hit_test.time.elapsed() - since > CHORD_TIME {
                hit_test.send_some(self.flush());
            }
        }
        let held = self.heading().filter(|_| moves_player(hit_test));
        if std::mem::replace(&mut self.held, held) != held {
            hit_test.send(Walk::Hold(held));
        }
    }
}
