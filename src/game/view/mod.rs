//! The view plugin: where the panes look, and the textures that their shader draws from.

mod camera;
mod cell_word;
mod geometry;
mod ground;
mod layout;
mod lens;
mod quads;
mod sheet;

use bevy::prelude::*;

pub(super) use camera::Camera;
pub(super) use geometry::{cell_under, centre_of, extent, places_between, side_line};
#[cfg(test)]
pub(super) use ground::Ground;
pub(super) use layout::Layout;
pub(super) use lens::Lens;
pub(super) use quads::plugin as render_plugin;
pub(super) use sheet::Sheet;

use super::Phase;

/// The part that needs no graphics adapter.
pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Camera>()
        .init_resource::<Layout>()
        .init_resource::<ground::Ground>()
        .add_systems(
            Update,
            (camera::steer, camera::follow, ground::repaint).chain().in_set(Phase::Paint),
        );
}
