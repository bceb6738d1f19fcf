//! The input plugin: turns the window's events, in the order that they came, into actions.

mod keys;
mod pointer;
mod surface;

use bevy::prelude::*;
use bevy::window::WindowEvent;

use keys::Keyboard;
use pointer::Pointer;
use surface::Surface;

use super::Phase;
use super::awake::Awake;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, read.in_set(Phase::Input));
    #[cfg(not(target_arch = "wasm32"))]
    app.add_systems(Update, take_dropped_file);
}

fn read(
    mut events: MessageReader<WindowEvent>,
    mut keyboard: Local<Keyboard>,
    mut pointer: Local<Pointer>,
    mut surface: Surface,
    mut awake: ResMut<Awake>,
    time: Res<Time<Real>>,
) {
    let now = time.elapsed();
    for event in events.read() {
        keyboard.take(event, now, &mut surface);
        pointer.take(event, &mut surface);
    }
    keyboard.pass_time(now, &mut surface, &mut awake);
    pointer.pass_time(time.delta_secs(), &mut surface, &mut awake);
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
