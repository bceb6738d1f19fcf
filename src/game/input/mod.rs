//! The input plugin: turns the window's events, in the order that they came, into actions.

mod keys;
mod pointer;

use bevy::prelude::*;

use super::Phase;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (keys::read, pointer::read).chain().in_set(Phase::Input));
    #[cfg(not(target_arch = "wasm32"))]
    app.add_systems(Update, take_dropped_file);
}

#[cfg(not(target_arch = "wasm32"))]
fn take_dropped_file(
    mut drops: MessageReader<FileDragAndDrop>,
    mailbox: Res<super::files::Mailbox>,
) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            super::files::platform::read_file(path_buf.clone(), mailbox.post.clone());
        }
    }
}
