//! Hedges: the player plants, and a dog comes. The rules are in `crate::adventure::hedges`.

mod controls;
mod dogs;
mod garden;
mod labels;
mod narration;
mod overlay;
mod plans;
mod planting;
mod previews;
mod proof;
mod release;
mod resume;
mod setting_up;
mod show_best;
mod sides;
mod status;
mod words;

pub(crate) use planting::Planting;
#[cfg(test)]
pub(crate) use previews::Previews;
#[cfg(test)]
pub(crate) use proof::Proof;
#[cfg(test)]
pub(crate) use release::Release;
pub(crate) use words::{score_in_words, why_unfit};

use crate::game::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((setting_up::plugin, resume::plugin, proof::plugin, controls::plugin))
        .add_plugins((previews::plugin, release::plugin, show_best::plugin, dogs::plugin))
        .add_plugins((garden::plugin, plans::plugin, labels::plugin, overlay::plugin))
        .add_plugins((status::plugin, narration::plugin));
}
