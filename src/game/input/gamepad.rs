//! A gamepad's buttons stand for keys, so they hold, repeat and combine just as those do.

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput, NativeKeyCode};

use crate::game::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(press_key);
}

pub(super) fn listen(inbox: Res<Inbox>) {
    let inbox = inbox.sender();
    devices::watch_gamepads(move |number, is_down| {
        inbox.send(Action::unordered(PadButton { number, is_down }));
    });
}

/// By its number on the web's standard gamepad.
#[derive(Event, Clone, Debug)]
pub(crate) struct PadButton {
    pub number: u8,
    pub is_down: bool,
}

fn press_key(
    button: On<PadButton>,
    screen: Res<State<Screen>>,
    dialog: Res<State<Dialog>>,
    windows: Query<&Window>,
    mut events: MessageWriter<WindowEvent>,
) {
    // Unlike a keyboard, a gamepad speaks to every program at once.
    if button.is_down && windows.iter().any(|window| !window.focused) {
        return;
    }
    let named = |key| (KeyCode::Unidentified(NativeKeyCode::Unidentified), key);
    let letter = |text: &str| named(Key::Character(text.into()));
    let (key_code, logical_key) = match (button.number, screen.is_adventure()) {
        (12, _) => (KeyCode::ArrowUp, Key::ArrowUp),
        (13, _) => (KeyCode::ArrowDown, Key::ArrowDown),
        (14, _) => (KeyCode::ArrowLeft, Key::ArrowLeft),
        (15, _) => (KeyCode::ArrowRight, Key::ArrowRight),
        (0, _) => named(Key::Enter),
        (1, true) if matches!(**dialog, Dialog::None | Dialog::Pause) => named(Key::Backspace),
        (2, true) => named(Key::Space),
        (2, false) => letter("e"),
        (3, _) => letter("h"),
        (4, _) => letter(","),
        (5, _) => letter("."),
        (6, _) => letter("f"),
        (7, _) => letter("v"),
        (8, _) => letter("r"),
        (9, false) if *dialog == Dialog::None => letter("l"),
        (1 | 9, _) => named(Key::Escape),
        _ => return,
    };
    let state = if button.is_down { ButtonState::Pressed } else { ButtonState::Released };
    let window = Entity::PLACEHOLDER;
    events.write(
        KeyboardInput { key_code, logical_key, state, text: None, repeat: false, window }.into(),
    );
}
