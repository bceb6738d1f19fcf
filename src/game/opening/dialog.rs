//! The Open dialog.

use super::open::Opener;
use crate::game::board::Board;
use crate::game::prelude::*;
use crate::game::storage::{Open, Purpose};
use crate::game::widgets::{AddDialog, Controls, button, note, paragraph, share_of_row};

pub(super) fn plugin(app: &mut App) {
    app.add_dialog(Dialog::Open, "open-title", 380.0, open);
}

fn open(InMut(ui): InMut<Ui>, mut controls: Controls, opener: Res<Opener>, board: Res<Board>) {
    paragraph(ui, t!("open-about"));
    ui.horizontal(|ui| {
        let width = share_of_row(ui, 2);
        let choose = button(ui, t!("choose-file"), "", Some(controls.palette.accent), width);
        controls.send_if(choose, Open::ChooseFile(Purpose::Maze));
        controls.send_if(button(ui, t!("paste"), "", None, width), Open::Paste);
    });
    note(ui, t!("open-by-dropping"));
    let has_choices = opener.file(&board).is_some_and(|file| file.has_choices);
    let obstacle = (!has_choices).then(|| t!("no-reading-to-change"));
    controls.button_unless(ui, obstacle, t!("change-reading"), "", Open::Preview);
}
