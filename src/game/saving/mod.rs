//! Saving the maze as a file or a link, and noting the user's place.

mod dialog;
mod export;
mod place_timing;
mod stored_board;
mod view_now;

pub(crate) use dialog::class_exports;
pub(crate) use export::Export;
pub(crate) use stored_board::StoredBoard;
pub(crate) use view_now::{SharedAs, ViewNow};

use crate::game::prelude::*;
use crate::game::storage::NotePlace;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((export::plugin, dialog::plugin, place_timing::plugin))
        .add_systems(Last, stored_board::note.in_set(NotePlace));
}
