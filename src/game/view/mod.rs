//! The view plugin: where the panes look, and the textures that their shader draws from.

mod camera;
mod geometry;
mod ground;
mod layout;
mod quads;
mod sheet;

use bevy::prelude::*;

pub(super) use camera::{Camera, Lens};
pub(super) use geometry::{cell_under, centre_of, extent, places_between};
#[cfg(test)]
pub(super) use ground::Ground;
pub(super) use layout::Layout;
pub(super) use quads::plugin as render_plugin;
pub(super) use sheet::Sheet;

use super::Phase;

/// The part that needs no graphics adapter.
pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Camera>()
        .init_resource::<Layout>()
        .init_resource::<ground::Ground>()
        .add_systems(Update, (camera::steer, ground::repaint).chain().in_set(Phase::Paint));
}
