//! The player plugin: a walker that keys, a finger or the pointer steer, with a clock and a goal.

mod fog;
mod lead;
mod look;
mod moves;
mod state;
mod steering;

pub(crate) use fog::Fog;
pub(crate) use moves::{PlayerSettings, SECONDS_BEFORE_REPEAT, Walk};
pub(crate) use state::{Guide, Lead, MOVES_A_SECOND, Player, Suspend};
pub(crate) use steering::{Heading, way_towards};

use crate::game::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((state::plugin, moves::plugin, lead::plugin, look::plugin));
}
