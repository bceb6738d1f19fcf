//! A level of the adventure. The rules are in `crate::adventure`; this shows them and keeps score.

mod cursor;
mod dogs;
mod gates;
mod hint;
mod lantern;
mod loading;
mod menu;
mod narration;
mod overlay;
mod paw_prints;
mod pickups;
mod playthrough;
mod resume;
mod score;
mod status;
mod turns;
mod unwinnable;

#[cfg(test)]
pub(crate) use dogs::Dog;
#[cfg(test)]
pub(crate) use hint::Hint;
#[cfg(test)]
pub(crate) use menu::OpenInEdit;
#[cfg(test)]
pub(crate) use playthrough::{Par, Playthrough};
#[cfg(test)]
pub(crate) use score::Score;

use crate::game::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((loading::plugin, turns::plugin, hint::plugin, score::plugin, menu::plugin))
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
