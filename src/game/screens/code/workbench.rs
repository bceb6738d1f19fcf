//! Code's wide panel: the functions, the editor, the buttons, the tests and the prints.

use bevy_egui::egui::text::LayoutJob;

use super::editor;
use super::program::{ChangeProgram, FILE_NAME, OpenProgram};
use super::run::{CodeRun, RunCode};
use super::suite::CodeTests;
use crate::game::board::Board;
use crate::game::prelude::*;
use crate::game::python::Python;
use crate::game::storage::{Open, Purpose};
use crate::game::widgets::{
    CARD_RADIUS, Controls, Describe, chip, heading, menu, note, progress_bar, round_button,
    scroll_by_keys, show_section, within,
};
use crate::grading::Tried;

const LEAST_EDITOR: f32 = 180.0;

/// The editor gets the height that the rest left over the last time.
pub(super) fn show(InMut(ui): InMut<Ui>, world: &mut World, mut below: Local<f32>) {
    let (bottom, floor) = (ui.max_rect().bottom(), world.resource::<Palette>().floor);
    let height = ui.available_height();
    ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
        let top = ui.cursor().top();
        ui.horizontal_wrapped(|ui| show_section(ui, world, functions));
        let spare = height - (ui.cursor().top() - top) - *below - 1.0;
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), spare.max(LEAST_EDITOR)));
        ui.painter().rect_filled(rect, CARD_RADIUS, floor);
        show_section(&mut within(ui, rect, "editor"), world, editor::show);
        ui.horizontal_wrapped(|ui| show_section(ui, world, buttons));
        show_section(ui, world, tests);
        heading(ui, t!("code-prints"));
        let (_, shown) = ui.allocate_space(vec2(ui.available_width(), (0.14 * bottom).round()));
        ui.painter().rect_filled(shown, CARD_RADIUS, floor);
        show_section(&mut within(ui, shown.shrink(6.0), "prints"), world, prints);
        let needed = (shown.bottom() - rect.bottom()).round();
        if std::mem::replace(&mut *below, needed) != needed {
            ui.ctx().request_discard("the editor's height changed");
            ui.ctx().request_repaint();
        }
    });
}

fn functions(
    InMut(ui): InMut<Ui>,
    mut controls: Controls,
    open: Res<OpenProgram>,
    tests: Res<CodeTests>,
) {
    for algorithm in open.functions() {
        let has_passed = tests.of(algorithm).is_some_and(|(set, tried)| {
            tried.iter().filter(|it| it.is_passed()).count() == set.exercises().len()
        });
        let tick = if has_passed && tests.are_current(&open) { " ✓" } else { "" };
        let fill = (algorithm == open.algorithm).then_some(controls.palette.highlight);
        let chip = chip(ui, format!("{}{tick}", algorithm.function()), fill);
        controls.send_if(chip, ChangeProgram::Choose(algorithm));
    }
    menu(round_button(ui, t!("code-programs").into(), None), "code-programs", |ui| {
        ui.set_min_width(220.0);
        ScrollArea::vertical().max_height(240.0).show(ui, |ui| {
            for (file, kept) in &open.stored {
                let label = format!("{} · {}", kept.name, date_and_time(kept.saved));
                let entry = ui.selectable_label(*file == open.file, label);
                controls.send_if(entry, ChangeProgram::Open(file.clone()));
            }
        });
        let is_stored = open.stored.iter().any(|(file, _)| *file == open.file);
        for (label, is_possible, action) in [
            (t!("code-new"), true, Action::from(ChangeProgram::New)),
            (t!("code-start-again"), open.is_edited(), ChangeProgram::StartAgain.into()),
            (t!("code-open-file"), true, Open::ChooseFile(Purpose::Maze).into()),
            (t!("code-delete"), is_stored, ChangeProgram::Delete.into()),
        ] {
            controls.send_if(ui.add_enabled(is_possible, Button::new(label)), action);
        }
    });
}

fn buttons(
    InMut(ui): InMut<Ui>,
    mut controls: Controls,
    run: Res<CodeRun>,
    tests: Res<CodeTests>,
    board: Res<Board>,
) {
    let label = t!("code-run", things = places_of(&board.map()));
    controls.main_button(ui, label, "", RunCode::OnThisMaze);
    controls.button(ui, t!("code-run-tests"), "", RunCode::AllTests);
    let is_idle = !run.is_running() && !tests.is_running();
    controls.button_unless(
        ui,
        is_idle.then(|| t!("code-idle")),
        t!("code-stop"),
        "",
        RunCode::Stop,
    );
    controls.button(ui, t!("code-save", name = FILE_NAME), "", ChangeProgram::Download);
}

fn tests(
    InMut(ui): InMut<Ui>,
    mut controls: Controls,
    open: Res<OpenProgram>,
    tests: Res<CodeTests>,
    python: Res<Python>,
) {
    heading(ui, t!("code-tests"));
    if let Some(obstacle) = python.obstacle() {
        if let Python::Loading(share, _) = *python {
            progress_bar(ui, share);
        }
        return note(ui, obstacle);
    }
    let Some((set, tried)) = tests.of(open.algorithm) else {
        return note(ui, t!("code-tests-about"));
    };
    let is_current = tests.are_current(&open);
    ui.horizontal_wrapped(|ui| {
        (ui.spacing_mut().item_spacing, ui.spacing_mut().button_padding) =
            (vec2(4.0, 4.0), vec2(7.0, 2.0));
        for (index, exercise) in set.exercises().enumerate() {
            let (mark, ink, result) = match tried.get(index).map(Tried::is_passed) {
                Some(true) => ('✓', controls.palette.start, "test-passed"),
                Some(false) => ('×', controls.palette.problem, "test-failed"),
                None => ('·', controls.palette.muted, "test-not-run"),
            };
            let title = translated(&exercise.title());
            let label = format!("{mark} {title}");
            let ink = if is_current { ink } else { controls.palette.muted };
            let test = round_button(ui, RichText::new(label).size(12.0).color(ink), None);
            let test = test.described(|node| node.set_label(t!(result, title)));
            let test = test.explained(t!("code-test-about"));
            controls.send_if(test, RunCode::OnTest(exercise.clone()));
        }
    });
}

fn prints(InMut(ui): InMut<Ui>, run: Res<CodeRun>, palette: Res<Palette>) {
    // A crash says what it was in its traceback.
    let failure = run.failure.as_deref().filter(|_| run.line_of_error().is_none()).unwrap_or("");
    let parts =
        [(&*run.prints, palette.text), (&run.errors, palette.problem), (failure, palette.problem)];
    let mut text = LayoutJob::default();
    for (part, ink) in parts.into_iter().filter(|(part, _)| !part.trim().is_empty()) {
        let part = format!("{}{}", if text.is_empty() { "" } else { "\n" }, part.trim_end());
        text.append(&part, 0.0, egui::TextFormat::simple(FontId::monospace(11.5), ink));
    }
    let scrolled = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
    scroll_by_keys(ui, scrolled.stick_to_bottom(true), t!("code-prints"), |ui| {
        ui.add(Label::new(text).wrap().selectable(true));
    });
}
