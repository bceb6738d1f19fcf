//! Opening a file, pasted text, a link or one of My mazes, with the dialogs for each.

mod arrival;
mod dialog;
mod input;
mod my_mazes_dialog;
mod open;
mod preview;
mod preview_brush;
mod preview_dialog;
mod preview_legend;
mod preview_sketch;
mod readings;
mod sketch;
#[cfg(not(target_arch = "wasm32"))]
mod watch;

pub(crate) use arrival::{AnswerOpened, Arrival, ClassOpened, CodeOpened};
pub(crate) use input::{Input, Reading};
pub(crate) use open::{MazeOpened, NotOpened, Opener, Opening};
#[cfg(test)]
pub(crate) use preview::{AcceptPreview, ChangeReading, Preview};

use crate::game::prelude::*;

pub(super) fn plugin(app: &mut App) {
    #[cfg(not(target_arch = "wasm32"))]
    app.add_plugins(watch::plugin);
    app.add_plugins((open::plugin, dialog::plugin, my_mazes_dialog::plugin))
        .add_plugins((preview::plugin, preview_dialog::plugin));
}
