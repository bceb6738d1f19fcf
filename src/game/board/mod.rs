//! The maze on screen: where it came from, undo, and the messages that say that it changed.

mod carving;
mod cell_texture;
mod changes;
mod current;
mod fingerprint;
mod geometry;
mod history;
mod paged;
mod snapshot;

pub(crate) use carving::*;
pub(crate) use cell_texture::*;
pub(crate) use changes::*;
pub(crate) use current::*;
pub(crate) use fingerprint::Fingerprint;
pub(crate) use geometry::*;
pub(crate) use paged::Paged;
pub(crate) use snapshot::*;

use crate::game::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(current::plugin).add_observer(change_maze);
}
