//! The stage on which the adventure is drawn: scenery, cut-out figures and darkness.
//!
//! Screens spawn plain components. Only `sprites` and `backdrop` turn them into anything that needs a GPU.

mod backdrop;
mod cutout;
mod darkness;
mod dusk;
mod scenery;
mod sprites;
mod theme;
mod view;

pub(crate) use cutout::{ClearStage, Cutout, KeptInView, Layer, OnStage};
pub(crate) use darkness::Darkness;
pub(crate) use dusk::Dusk;
pub(crate) use scenery::Scenery;
pub(crate) use theme::Theme;
pub(crate) use view::{Followed, StageView, ToggleWholeView};

use crate::game::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(view::plugin).add_observer(cutout::clear);
}

pub(super) fn gpu_plugin(app: &mut App) {
    app.add_plugins((backdrop::plugin, sprites::plugin));
}
