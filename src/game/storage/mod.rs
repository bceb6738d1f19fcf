//! What is kept across restarts and shared by every open tab or window, and the platform's files.

mod autosave;
mod backup;
mod guard;
mod kept_maze;
mod my_mazes;
mod place;
#[cfg_attr(not(target_arch = "wasm32"), path = "desktop.rs")]
#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
pub(crate) mod platform;
mod programs;
mod progress;
mod records;
mod requests;
mod seen;
mod settings;
mod thumbnail;
mod writing;

pub(crate) use autosave::Autosave;
pub(crate) use backup::{Backup, BackupImported, ExportBackup, UserData};
pub(crate) use guard::{Storage, parse_versioned};
pub(crate) use kept_maze::{KeptMaze, LONGEST_NAME, MazeId};
pub(crate) use my_mazes::{ChangeKept, ListedMaze, MyMazes, Standing};
pub(crate) use place::{NotePlace, Part, Place, can_resume};
pub(crate) use platform::Store;
pub(crate) use programs::{KeptProgram, ProgramFile};
pub(crate) use progress::{Progress, Record};
pub(crate) use requests::{Open, Purpose};
pub(crate) use seen::Seen;
#[cfg(test)]
pub(crate) use settings::StoredSettings;
pub(crate) use settings::{StoredRecipe, check_size};
pub(crate) use thumbnail::Thumbnail;
pub(crate) use writing::{SaveAs, Writing, file_stem};

use crate::game::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let saving =
        (autosave::save, settings::save, records::save, place::save, guard::report_problems);
    app.add_plugins((backup::plugin, my_mazes::plugin, writing::plugin))
        .init_resource::<Autosave>()
        .init_resource::<Progress>()
        .init_resource::<Place>()
        .configure_sets(Last, NotePlace.after(autosave::save).before(place::save))
        .add_systems(Startup, |inbox: Res<Inbox>| platform::listen(inbox.sender()))
        .add_systems(Last, saving.chain().after(bevy::window::ExitSystems));
}
