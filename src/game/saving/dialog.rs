//! The Save dialog.

use bevy_egui::egui::{Event, Id};

use super::export::{Export, SaveSettings};
use super::view_now::ViewNow;
use crate::export::{Format, HandoutFormat, handout};
use crate::game::board::Board;
use crate::game::books::{PrintSettings, book_shortcuts, choose_paper};
use crate::game::opening::Opener;
use crate::game::prelude::*;
use crate::game::widgets::{
    AddDialog, Controls, Describe, button, heading, note, row, share_of_row, text_field, unless,
};

pub(super) fn plugin(app: &mut App) {
    app.add_dialog(Dialog::Save, "save-title", 380.0, save)
        .add_dialog_buttons(Dialog::Save, buttons);
}

fn save(
    InMut(ui): InMut<Ui>,
    mut controls: Controls,
    board: Res<Board>,
    opener: Res<Opener>,
    view: ViewNow,
    mut printing: ResMut<Draft<PrintSettings>>,
    mut settings: ResMut<Draft<SaveSettings>>,
) {
    let controls = &mut controls;
    heading(ui, t!("save-to-open-again"));
    exports(
        ui,
        controls,
        &match board.graph {
            Some(_) => [("maze", Format::Maze), ("dot", Format::Dot), ("edges", Format::Edges)],
            None => [("maze", Format::Maze), ("text", Format::Text), ("map", Format::Map)],
        },
    );

    heading(ui, t!("save-to-print"));

    let title = Id::new("title");
    // Typing that has nowhere else to go is meant for the title, but not the S that opened this.
    let was_open = ui.ctx().read_response(title).is_some();
    let is_word = |event: &Event| matches!(event, Event::Text(text) if !text.trim().is_empty());
    let has_typed = ui.input(|input| input.events.iter().any(is_word));
    if was_open && has_typed && !ui.ctx().text_edit_focused() {
        ui.memory_mut(|memory| memory.request_focus(title));
    }
    row(ui, t!("title"), |ui| {
        text_field(ui, title, &mut printing.title, |it| it.char_limit(200)).response.response
    });
    ui.horizontal_wrapped(|ui| {
        ui.checkbox(&mut settings.save_solution, t!("with-solution"));
        if board.graph.is_none() {
            ui.checkbox(&mut printing.cat_and_fish, t!("with-cat-and-fish"));
        }
        choose_paper(ui, &mut printing);
    });
    exports(ui, controls, &[("svg", Format::Svg), ("png", Format::Png), ("pdf", Format::Pdf)]);
    if opener.file(&board).is_some_and(|file| file.placement.is_some()) {
        let obstacle = opener.picture(&board).is_none().then(|| t!("picture-resized"));
        let width = ui.available_width();
        let save = unless(ui, obstacle, |ui| button(ui, t!("save-on-picture"), "", None, width));
        controls.send_if(save, Export::OnPicture);
    }

    if board.graph.is_none() {
        books_and_animations(ui, controls, &board);
    }

    heading(ui, t!("save-for-class"));
    class_exports(ui, controls, &board, &view);
}

fn books_and_animations(ui: &mut Ui, controls: &mut Controls, board: &Board) {
    heading(ui, t!("book-title"));
    book_shortcuts(ui, controls);

    heading(ui, t!("save-animation"));
    ui.horizontal(|ui| {
        let width = share_of_row(ui, 2);
        let obstacle = (!board.follows_recipe()).then(|| t!("no-carving"));
        let carving =
            unless(ui, obstacle, |ui| button(ui, t!("save-carving-gif"), "", None, width));
        controls.send_if(carving, Export::Maze(Format::Gif));
        controls.send_if(button(ui, t!("save-search-gif"), "", None, width), Export::SearchGif);
    });
}

fn buttons(
    InMut(ui): InMut<Ui>,
    mut controls: Controls,
    mut printing: ResMut<Draft<PrintSettings>>,
) {
    ui.horizontal_wrapped(|ui| {
        controls.button(ui, t!("close"), &t!("key-escape"), Dismiss);
        // Here, since it goes with both the books and the handout.
        ui.checkbox(&mut printing.answers_apart, t!("answers-apart"))
            .explained(t!("answers-apart-about"));
    });
}

fn exports(ui: &mut Ui, controls: &mut Controls, formats: &[(&str, Format)]) {
    ui.horizontal(|ui| {
        let width = share_of_row(ui, formats.len());
        for &(name, format) in formats {
            let save = button(ui, t!(format!("format-{name}")), "", None, width);
            controls.send_if(save, Export::Maze(format));
        }
    });
}

/// The side panel has these too.
pub(crate) fn class_exports(ui: &mut Ui, controls: &mut Controls, board: &Board, view: &ViewNow) {
    let obstacle = if board.collects {
        Some(t!("handout-not-collecting"))
    } else if board.graph.is_some() && !handout::fits(&board.problem()) {
        Some(t!("handout-too-large-graph", most = handout::MOST_CELLS, edges = handout::MOST_EDGES))
    } else if !handout::fits(&board.problem()) {
        Some(t!("handout-too-large", most = handout::MOST_CELLS, side = handout::LONGEST_SIDE))
    } else {
        (!view.solvers(board).into_iter().any(handout::can_trace)).then(|| t!("handout-no-solver"))
    };
    ui.horizontal(|ui| {
        let width = share_of_row(ui, 2);
        for (format, label, about) in [
            (HandoutFormat::Pdf, t!("save-handout"), t!("save-handout-about")),
            (HandoutFormat::Html, t!("save-handout-html"), t!("save-handout-html-about")),
        ] {
            let sheet = unless(ui, obstacle.clone(), |ui| button(ui, label, "", None, width));
            controls.send_if(sheet.explained(about), Export::Handout(format));
        }
    });
    let width = ui.available_width();
    let problem = button(ui, t!("save-problem"), "", None, width);
    controls.send_if(problem.explained(t!("save-problem-about")), Export::Maze(Format::Json));
    // In words too, since a finger brings up no tooltip.
    obstacle.into_iter().for_each(|why| note(ui, why));
}
