//! The side panel's part for a teacher.

use crate::game::board::Board;
use crate::game::prelude::*;
use crate::game::saving::{ViewNow, class_exports};
use crate::game::storage::{Open, Purpose};
use crate::game::widgets::{Controls, Describe, button, fold};

pub(super) fn teaching(
    InMut(ui): InMut<Ui>,
    mut controls: Controls,
    board: Res<Board>,
    view: ViewNow,
) {
    fold(ui, t!("teaching"), [], |ui| {
        let present = button(ui, t!("present"), "T", None, ui.available_width());
        controls.send_if(present.explained(t!("present-about")), SetPresenting(true));
        let write = button(ui, t!("write-lesson"), "", None, ui.available_width());
        controls.send_if(write, ToggleDialog(Dialog::WriteLesson));
        class_exports(ui, &mut controls, &board, &view);
        let mark = button(ui, t!("class-mark-one"), "", None, ui.available_width());
        controls.send_if(mark, ShowScreen(Screen::Class));
        let open = button(ui, t!("open-answer"), "", None, ui.available_width());
        controls.send_if(open.explained(t!("open-answer-about")), Open::ChooseFile(Purpose::Maze));
    });
}
