//! The player plugin: a walker that keys, a finger or the pointer steer, with a clock and a goal.

mod heading;
mod key_repeat;
mod lead;
mod look;
mod moves;
mod state;
mod walk;

pub(crate) use heading::{Heading, key_for, way_towards};
pub(crate) use key_repeat::HeldKeys;
pub(crate) use moves::{Bumped, PlayerSettings};
pub(crate) use state::{Guide, Lead, Player, Suspend};
pub(crate) use walk::Walk;

use crate::game::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((state::plugin, moves::plugin, key_repeat::plugin, lead::plugin, look::plugin));
}
