//! The input plugin: turns the window's events, in the order that they came, into actions.

mod gamepad;
mod hit_test;
mod keys;
mod pointer;
mod shortcuts;

#[cfg(test)]
pub(crate) use gamepad::PadButton;

use self::hit_test::HitTest;
use self::keys::Keyboard;
use self::pointer::Pointer;

use crate::game::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(gamepad::plugin).add_systems(Update, read.in_set(Phase::Input));
    #[cfg(not(target_arch = "wasm32"))]
    app.add_systems(Update, take_dropped_file);
}

fn read(
    mut events: MessageReader<WindowEvent>,
    mut keyboard: Local<Keyboard>,
    mut pointer: Local<Pointer>,

    mut hit_test: HitTest,
    mut awake: ResMut<Awake>,
) {
    for event in events.read() {
        keyboard.take(event, &mut hit_test);
        pointer.take(event, &mut hit_test);
    }
    keyboard.pass_time(&mut hit_test, &mut awake);
    pointer.pass_time(&mut hit_test, &mut awake);
}

/// Listens to real gamepads.
pub(super) fn devices_plugin(app: &mut App) {
    app.add_systems(Startup, gamepad::listen);
}

#[cfg(not(target_arch = "wasm32"))]
fn take_dropped_file(mut drops: MessageReader<FileDragAndDrop>, inbox: Res<Inbox>) {
    use crate::game::storage::{Purpose, platform};
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            platform::read_file(path_buf.clone(), inbox.sender(), Purpose::Maze);
        }
    }
}
