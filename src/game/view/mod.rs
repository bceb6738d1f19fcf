//! How the game is seen and heard. It has two looks: the laboratory's panes and the adventure's stage.

mod camera;
mod fog;
pub(crate) mod laboratory;
mod placement;
mod pointed;
mod sound;
pub(crate) mod stage;

pub(crate) use camera::MazeCamera;
#[cfg(test)]
pub(crate) use camera::Room;
pub(crate) use fog::Fog;
pub(crate) use placement::Placement;
pub(crate) use pointed::Pointed;
pub(crate) use sound::{Sound, SoundSettings};

use crate::game::prelude::*;

/// The part that needs no graphics adapter.
pub(super) fn plugin(app: &mut App) {
    app.add_plugins((pointed::plugin, laboratory::plugin, stage::plugin, sound::plugin));
}

pub(super) fn devices_plugin(app: &mut App) {
    app.add_plugins((laboratory::gpu_plugin, stage::gpu_plugin, sound::speaker_plugin));
}
