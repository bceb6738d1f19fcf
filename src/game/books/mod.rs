//! Puzzle books: their settings, their dialog with its preview, and saving one. What they share
//! with any printed maze is here too. Their words are in `book.ftl`.

mod dialog;
mod making;
mod preview;
mod printing;
mod save;
mod settings;

pub(crate) use dialog::book_shortcuts;
#[cfg(test)]
pub(crate) use preview::{BookPreview, ChangeBookPreview};
pub(crate) use printing::{PrintSettings, choose_paper};
pub(crate) use settings::BookSettings;

use crate::game::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_settings::<BookSettings>().add_settings::<PrintSettings>().add_plugins((
        dialog::plugin,
        preview::plugin,
        save::plugin,
    ));
}
