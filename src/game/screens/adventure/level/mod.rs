//! A level of the adventure. The rules are in `crate::adventure`; this shows them and keeps score.

mod cursor;
mod dogs;
mod gates;
mod hint;
mod lantern;
mod narration;
mod overlay;
mod paw_prints;
mod pickups;
mod playthrough;
mod resume;
mod score;
mod setting_up;
mod status;
mod turns;
mod unwinnable;

#[cfg(test)]
pub(crate) use dogs::Dog;
#[cfg(test)]
pub(crate) use hint::Hint;
#[cfg(test)]
pub(crate) use playthrough::Par;
pub(crate) use playthrough::Playthrough;
pub(crate) use score::Score;

use crate::game::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((setting_up::plugin, turns::plugin, hint::plugin, score::plugin))
        .add_plugins((dogs::plugin, pickups::plugin, gates::plugin, paw_prints::plugin))
        .add_plugins((
            cursor::plugin,
            narration::plugin,
            lantern::plugin,
            status::plugin,
            overlay::plugin,
            resume::plugin,
            unwinnable::plugin,
        ));
}
