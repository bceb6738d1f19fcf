//! The ground floor: states, the order of a frame, the action queue, time, jobs and words.

mod actions;
mod awake;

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
mod settings;
mod speech;
mod states;
mod status;
mod words;

pub(crate) use actions::{Action, ActionQueue, Intercept};
pub(crate) use awake::{Awake, clock_plugin, seconds_held};
use bevy::prelude::*;

pub(crate) use calendar::{date_and_time, local_time, unix_seconds};
pub(crate) use inbox::{Inbox, InboxSender};
pub(crate) use job::{Job, stopwatch};
pub(crate) use layout::{Layout, SetPresenting, ShowPanes, ToggleSidePanel};
pub(crate) use notices::{CloseNotice, Notice, Notices};
pub(crate) use pace::{Pace, Playback, TimelineMode};
pub(crate) use palette::{Palette, contrast, hex};
pub(crate) use phase::Phase;
pub(crate) use preferences::{
    MOST_PANES, Preferences, SPEEDS, TEXT_CORRIDORS, TEXT_SIZES, ToggleArrows,
};
pub(crate) use presentation::{Presentation, SharedSettings};
#[cfg(test)]
pub(crate) use settings::Prefer;
pub(crate) use settings::{
    AddSettings, AllSettings, Draft, LoadSettings, Settings, SettingsFields, clamp_to,
};
pub(crate) use speech::{Speech, Topic};
pub(crate) use states::{Dialog, Dismiss, Quit, Screen, ShowScreen, ToggleDialog};
pub(crate) use status::Status;
#[cfg(test)]
pub(crate) use words::message_in;
pub(crate) use words::{
    Args, amount, cell_name, conventions_in_words, difficulty_name, heuristic_message, in_words,
    is_touch, listed, map_size_name, message, number, order_in_words, places_of, refusal_reason,
    seconds, sentences, short_time, size_in_words, size_name, solver_label, solver_label_in,
    solver_name, solver_subtitle, t, things_in, translated, typed_number, use_touch_wording,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((phase::plugin, states::plugin, actions::plugin, awake::plugin, inbox::plugin))
        .add_plugins((layout::plugin, notices::plugin, pace::plugin, palette::plugin))
        .add_plugins((settings::plugin, preferences::plugin, presentation::plugin, status::plugin))
        .add_plugins(speech::plugin);
}
