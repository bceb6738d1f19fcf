//! The game: everything that knows Bevy or egui. `docs/architecture.md` has a tour of it.

mod actors;
mod app;
mod board;
mod books;
mod core;
mod generation;
mod input;
mod opening;
mod panel;
mod pathfinding;
mod player;
mod prelude;
mod python;
mod saving;
mod screens;
mod storage;
#[cfg(test)]
mod tests;
mod view;
mod widgets;

use std::process::ExitCode;

use self::app::Launching;
use self::prelude::*;
use self::storage::{Storage, Store};
use crate::cli::launch::Launch;

pub(crate) fn run(launch: Launch) -> ExitCode {
    let exit = App::new()
        .insert_resource(Launching(launch))
        .insert_resource(Storage::new(Store::of_user()).following_system())
        .add_plugins((app::window_plugin, rules_plugin))
        .add_plugins((view::devices_plugin, panel::egui_plugin, input::devices_plugin))
        .run();
    if exit.is_success() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// All of the game that needs no window, which is what the headless tests run.
fn rules_plugin(app: &mut App) {
    app.add_plugins((core::plugin, widgets::plugin, board::plugin, actors::plugin))
        .add_plugins((generation::plugin, pathfinding::plugin, player::plugin, python::plugin))
        .add_plugins((view::plugin, storage::plugin))
        .add_plugins((opening::plugin, books::plugin, saving::plugin))
        .add_plugins((screens::plugin, panel::plugin, input::plugin, app::plugin));
}
