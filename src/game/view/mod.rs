//! How the game is seen and heard. It has two looks: the laboratory's panes and the adventure's stage.

mod arrow_choice;
mod camera;
mod cursor;
mod fog;
pub(crate) mod laboratory;
pub(crate) mod narration;
mod placement;
mod pointed;
mod sound;
pub(crate) mod stage;
mod value_editor;

pub(crate) use arrow_choice::{ArrowChosen, AwaitsArrow, UseTool};
pub(crate) use camera::MazeCamera;
#[cfg(test)]
pub(crate) use camera::Room;
pub(crate) use cursor::{Cursor, CursorMoved, JumpCursor, MoveCursor};
pub(crate) use fog::Fog;
pub(crate) use placement::Placement;
pub(crate) use pointed::{Carry, Inspect, Pointed, Studying};
pub(crate) use sound::{Sound, SoundSettings};
pub(crate) use value_editor::{ClickSetsH, EditValue, ValueEditor};

use crate::game::prelude::*;
use bevy::asset::{load_internal_asset, uuid_handle};

/// The part that needs no graphics adapter.
pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        pointed::plugin,
        cursor::plugin,
        arrow_choice::plugin,
        narration::plugin,
        value_editor::plugin,
        laboratory::plugin,
        stage::plugin,
        sound::plugin,
    ));
}

const COLOUR_SHADER: Handle<Shader> = uuid_handle!("6d617a65-7772-4967-a874-70616e650005");

pub(super) fn devices_plugin(app: &mut App) {
    load_internal_asset!(
        app,
        COLOUR_SHADER,
        "../../../assets/shaders/colour.wgsl",
        Shader::from_wgsl
    );

    app.add_plugins((laboratory::gpu_plugin, stage::gpu_plugin, sound::speaker_plugin));
}
