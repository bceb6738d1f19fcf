//! The stage on which the adventure is drawn: scenery, sprites and darkness.
//!
//! Screens spawn plain components. Only `sprites` and `backdrop` turn them into anything that needs a GPU.

mod backdrop;
mod darkness;
mod dusk;
mod scenery;
mod sprites;
mod stage_camera;
mod stage_sprite;
mod theme;
mod walkers;

pub(crate) use darkness::Darkness;
pub(crate) use dusk::Dusk;
pub(crate) use scenery::Scenery;
pub(crate) use stage_camera::{ShownWhole, StageCamera, ToggleWholeView};
pub(crate) use stage_sprite::{ClearStage, KeptInView, Layer, OnStage, StageSprite};
pub(crate) use theme::Theme;

use crate::game::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((stage_camera::plugin, walkers::plugin)).add_observer(stage_sprite::clear);
}

pub(super) fn gpu_plugin(app: &mut App) {
    app.add_plugins((backdrop::plugin, sprites::plugin));
}
