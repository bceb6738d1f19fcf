//! Files and links, and what is kept across restarts and shared by every open tab or window.

mod arrival;
mod autosave;
mod backup;
mod book;
mod export;
mod guard;
mod input;
mod kept_maze;
mod my_mazes;
mod open;
mod place;
#[cfg_attr(not(target_arch = "wasm32"), path = "desktop.rs")]
#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
pub(super) mod platform;
mod preview;
mod progress;
mod readings;
mod records;
mod requests;
mod seen;
mod settings;
mod sketch;
mod stored_board;
mod thumbnail;
mod view;
#[cfg(not(target_arch = "wasm32"))]
mod watch;

pub(crate) use arrival::{AnswerOpened, Arrival};
pub(crate) use autosave::Autosave;
pub(crate) use backup::UserData;
pub(crate) use book::{BookPreview, ChangeBookPreview};
#[cfg(test)]
pub(crate) use export::Exporter;
pub(crate) use export::{Export, ExportBackup};
pub(crate) use guard::Storage;
pub(crate) use input::{Input, Reading};
#[cfg(test)]
pub(crate) use kept_maze::KeptMaze;
pub(crate) use kept_maze::{LONGEST_NAME, MazeId};
pub(crate) use my_mazes::{ChangeKept, ListedMaze, MyMazes, Standing};
pub(crate) use open::{MazeOpened, NotOpened, Opener, Opening};
pub(crate) use place::{NotePlace, Part, Place, can_resume};
pub(crate) use platform::Store;
pub(crate) use preview::{AcceptPreview, ChangeReading, Preview, Shown};
pub(crate) use progress::{Progress, Record};
pub(crate) use requests::{Open, Purpose};
pub(crate) use seen::Seen;
#[cfg(test)]
pub(crate) use settings::Settings;
pub(crate) use sketch::Sketch;
pub(crate) use stored_board::StoredBoard;
pub(crate) use thumbnail::Thumbnail;
pub(crate) use view::ViewNow;

use crate::game::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let saving =
        (autosave::save, settings::save, records::save, place::save, guard::report_problems);
    let noting = NotePlace.run_if(place::is_due).after(autosave::save).before(place::save);
    #[cfg(not(target_arch = "wasm32"))]
    app.add_plugins(watch::plugin);
    app.add_plugins((
        open::plugin,
        preview::plugin,
        book::plugin,
        export::plugin,
        my_mazes::plugin,
    ))
    .init_resource::<Autosave>()
    .init_resource::<Progress>()
    .init_resource::<Place>()
    .configure_sets(Last, noting)
    .add_systems(Last, stored_board::note.in_set(NotePlace))
    .add_systems(Startup, |inbox: Res<Inbox>| platform::listen(inbox.sender()))
    .add_systems(Last, saving.chain().after(bevy::window::ExitSystems));
}
