//! The storage plugin: what is kept across restarts, and shared by every open tab or window.

mod autosave;
mod backup;
mod guard;
mod kept_maze;
mod my_mazes;
mod records;
mod settings;
mod thumbnail;

use bevy::prelude::*;

pub(super) use autosave::Autosave;
pub(super) use backup::{Backup, Belongings};
pub(super) use guard::Storage;
pub(super) use kept_maze::{KeptMaze, LONGEST_NAME, MazeId};
pub(super) use my_mazes::{Entry, MyMazes, Standing};
pub(super) use settings::Settings;
#[cfg(target_arch = "wasm32")]
pub(super) use settings::StoredRecipe;
pub(super) use thumbnail::Thumbnail;

use super::Phase;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MyMazes>()
        .init_resource::<Autosave>()
        .add_systems(Update, my_mazes::manage.in_set(Phase::Follow))
        .add_systems(
            Last,
            (autosave::save, settings::save, records::save)
                .chain()
                .after(bevy::window::ExitSystems),
        );
}
