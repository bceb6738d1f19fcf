//! The side panel's part for a teacher, and the buttons that it shares with Save.

use crate::export::{Format, handout};
use crate::game::board::Board;
use crate::game::prelude::*;
use crate::game::storage::{Export, Open, Purpose, ViewNow};
use crate::game::widgets::{Controls, button, fold, note, share_of_row, unless};

pub(super) fn teaching(
    InMut(ui): InMut<Ui>,
    mut controls: Controls,
    board: Res<Board>,
    view: ViewNow,
) {
    fold(ui, t!("teaching"), |ui| {
        ui.horizontal(|ui| {
            let width = share_of_row(ui, 2);
            let present = button(ui, t!("present"), "T", None, width);
            controls.send_if(present.on_hover_text(t!("present-about")), SetPresenting(true));
            let write = button(ui, t!("write-lesson"), "", None, width);
            controls.send_if(write, ToggleDialog(Dialog::WriteLesson));
        });
        class_exports(ui, &mut controls, &board, &view);
        let open = button(ui, t!("open-answer"), "", None, ui.available_width());
        controls
            .send_if(open.on_hover_text(t!("open-answer-about")), Open::ChooseFile(Purpose::Maze));
    });
}

pub(super) fn class_exports(ui: &mut Ui, controls: &mut Controls, board: &Board, view: &ViewNow) {
    let obstacle = if !handout::fits(&board.maze) {
        Some(t!("handout-too-large", most = handout::MOST_CELLS, side = handout::LONGEST_SIDE))
    } else {
        (!view.solvers(board).into_iter().any(handout::can_trace)).then(|| t!("handout-no-solver"))
    };
    ui.horizontal(|ui| {
        let width = share_of_row(ui, 2);
        let sheet =
            unless(ui, obstacle.clone(), |ui| button(ui, t!("save-handout"), "", None, width));
        controls.send_if(sheet.on_hover_text(t!("save-handout-about")), Export::Handout);
        let problem = button(ui, t!("save-problem"), "", None, width);
        controls
            .send_if(problem.on_hover_text(t!("save-problem-about")), Export::Maze(Format::Json));
    });
    // In words too, since a finger brings up no tooltip.
    obstacle.into_iter().for_each(|why| note(ui, why));
}
