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

pub(crate) use actions::{Action, ActionQueue, Intercept, Quit};
pub(crate) use awake::{Awake, clock_plugin, seconds_held};
use bevy::prelude::*;
pub(crate) use book_choices::BookChoices;
pub(crate) use calendar::{date_and_time, local_time, unix_seconds};
pub(crate) use inbox::{Inbox, InboxSender};
pub(crate) use job::{Job, stopwatch};
pub(crate) use layout::{Layout, SetPresenting, ToggleSidePanel};
pub(crate) use notices::{Notice, Notices};
pub(crate) use pace::{Pace, Playback};
pub(crate) use palette::{Palette, hex};
pub(crate) use phase::Phase;
pub(crate) use preferences::{
    CROWD_UNITS, MOST_PANES, Prefer, Preferences, RivalKind, RivalSpeed, SPEEDS, STUDY_SEEDS,
    TEXT_SIZES, ToggleArrows, WORKSHEET_MAZES,
};
pub(crate) use presentation::{Presentation, SharedSettings, TimelineMode};
pub(crate) use states::{Dialog, Dismiss, Screen, ShowScreen, ToggleDialog};
pub(crate) use status::Status;
#[cfg(test)]
pub(crate) use words::message_in;
pub(crate) use words::{
    Args, amount, cell_name, in_words, is_touch, listed, message, number, order_in_words,
    refusal_reason, seconds, sentences, short_cost, short_time, size_in_words, size_name,
    solver_label, solver_name, solver_subtitle, t, translated, typed_number, use_touch_wording,
};

pub(crate) use crate::teach::Language;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((phase::plugin, states::plugin, actions::plugin, awake::plugin, inbox::plugin))
        .add_plugins((layout::plugin, notices::plugin, pace::plugin, palette::plugin))
        .add_plugins((preferences::plugin, presentation::plugin, status::plugin));
}
