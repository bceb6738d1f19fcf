//! The game: everything that knows Bevy or egui.

mod action;
mod arcade;
mod awake;
mod board;
mod classroom;
mod editor;
mod files;
mod frame_stats;
mod generation;
mod history;
mod input;
mod job;
mod mode;
mod notices;
mod pace;
#[cfg(target_arch = "wasm32")]
mod page;
mod panel;
mod pathfinding;
mod player;
mod preferences;
mod scene;
mod storage;
#[cfg(test)]
mod tests;
mod view;
mod window;
mod words;

use std::process::ExitCode;

use bevy::prelude::*;

use crate::launch::Launch;
use files::Launching;
use files::platform::Store;
use storage::Storage;

pub(crate) fn run(launch: Launch) -> ExitCode {
    let mut app = App::new();
    app.add_plugins((window::plugin, awake::clock_plugin));
    if launch.frame_stats {
        app.add_plugins(frame_stats::plugin);
    }
    add_rules(&mut app, launch, Store::of_user());
    app.add_plugins((view::render_plugin, panel::plugin));
    #[cfg(target_arch = "wasm32")]
    app.add_plugins(page::plugin);
    if app.run().is_success() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// The order of a frame's `Update`. Each phase sees what the ones before it did.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Phase {
    /// Window events become actions.
    Input,
    /// What must see the game as it was before those actions, such as the time that has passed.
    Prepare,
    /// The screen and the preferences.
    Choose,
    /// A screen with a maze of its own swaps it in.
    Enter,
    /// New mazes.
    Replace,
    /// Changes to the maze.
    Change,
    Search,
    /// All that depends on the maze and its searches.
    Follow,
    /// All that depends on the player.
    Judge,
    /// The camera and the textures.
    Paint,
}

/// All of the game that needs no window, which is what the headless tests run.
fn add_rules(app: &mut App, launch: Launch, store: Store) {
    use Phase::*;
    let phases = (Input, Prepare, Choose, Enter, Replace, Change, Search, Follow, Judge, Paint);
    app.configure_sets(Update, phases.chain())
        .insert_resource(Launching(launch))
        .insert_resource(Storage::new(store))
        .add_plugins((generation::plugin, player::plugin, pathfinding::plugin))
        .add_plugins((
            editor::plugin,
            classroom::plugin,
            files::plugin,
            input::plugin,
            view::plugin,
        ))
        .add_plugins((awake::plugin, board::plugin, mode::plugin, notices::plugin, pace::plugin))
        .add_plugins((action::plugin, arcade::plugin, preferences::plugin, storage::plugin));
}
