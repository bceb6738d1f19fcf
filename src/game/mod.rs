//! The game: everything that knows Bevy or egui. `docs/architecture.md` shows its floors.

mod actors;
mod board;
mod core;
mod engine;
mod frame_stats;
mod generation;
mod gpu_failure;
mod input;
#[cfg(target_arch = "wasm32")]
mod page;
mod panel;
mod pathfinding;
mod player;
mod prelude;
mod render;
mod screens;
mod sound;
mod stage;
mod startup;
mod storage;
#[cfg(test)]
mod tests;
mod widgets;
mod window;

use self::input::devices_plugin;
use std::process::ExitCode;

use self::startup::Launching;
use self::storage::{Storage, Store};
use crate::cli::launch::Launch;
use crate::game::prelude::*;

pub(crate) fn run(launch: Launch) -> ExitCode {
    let mut app = App::new();
    app.add_plugins((window::plugin, clock_plugin));
    if launch.frame_stats {
        app.add_plugins(frame_stats::plugin);
    }
    add_rules(&mut app, launch, Store::of_user());
    app.add_plugins((render::gpu_plugin, stage::gpu_plugin, panel::plugin))
        .add_plugins((sound::plugin, devices_plugin));
    #[cfg(target_arch = "wasm32")]
    app.add_plugins(page::plugin);
    if app.run().is_success() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// All of the game that needs no window, which is what the headless tests run.
fn add_rules(app: &mut App, launch: Launch, store: Store) {
    app.insert_resource(Launching(launch))
        .insert_resource(Storage::new(store))
        .add_plugins((core::plugin, widgets::plugin, board::plugin, actors::plugin))
        .add_plugins((generation::plugin, pathfinding::plugin, player::plugin))
        .add_plugins((render::plugin, stage::plugin, storage::plugin, screens::plugin))
        .add_plugins((input::plugin, startup::plugin, gpu_failure::plugin));
}
