//! The ground floor: states, the order of a frame, the action queue, time, jobs and words.

mod actions;
mod awake;
mod book_choices;
mod calendar;
pub(crate) mod devices;
mod inbox;
mod job;
mod layout;
mod notices;
mod pace;
mod palette;
mod phase;
mod preferences;
mod presentation;
mod states;
mod status;
mod words;

use bevy::prelude::*;

pub(crate) use actions::*;
pub(crate) use awake::*;
pub(crate) use book_choices::*;
pub(crate) use calendar::*;
pub(crate) use inbox::*;
pub(crate) use job::*;
pub(crate) use layout::*;
pub(crate) use notices::*;
pub(crate) use pace::*;
pub(crate) use palette::*;
pub(crate) use phase::*;
pub(crate) use preferences::*;
pub(crate) use presentation::*;
pub(crate) use states::*;
pub(crate) use status::*;
pub(crate) use words::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((phase::plugin, states::plugin, actions::plugin, awake::plugin, inbox::plugin))
        .add_plugins((layout::plugin, notices::plugin, pace::plugin, palette::plugin))
        .add_plugins((preferences::plugin, presentation::plugin, status::plugin));
}
