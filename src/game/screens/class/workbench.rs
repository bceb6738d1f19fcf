//! Class's wide panel: what to mark, the progress, and the table.

use super::marking::{ChangeClass, Choices, Class};
use super::saving::SaveClass;
use super::status::progress_in_words;
use super::table::table;
use crate::game::prelude::*;
use crate::game::python::Python;
use crate::game::storage::{Open, Purpose};
use crate::game::widgets::{
    Controls, Describe, bold, button, chip, draft, fold, heading, note, paragraph, progress_bar,
    row, seed_field, show_section, text_field, unless,
};
use crate::teach::homework::Algorithm;

pub(super) fn show(InMut(ui): InMut<Ui>, world: &mut World) {
    ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
        show_section(ui, world, controls);
        show_section(ui, world, table);
    });
}

fn controls(InMut(ui): InMut<Ui>, mut controls: Controls, class: Res<Class>, python: Res<Python>) {
    let title = class.download.as_ref().map_or_else(|| t!("class-mark-one"), |it| it.name.clone());
    ui.add(Label::new(RichText::new(title).font(bold(17.0))).truncate());
    let Some(download) = &class.download else {
        paragraph(ui, t!("class-about"));
        return controls.main_button(ui, t!("class-choose"), "", Open::ChooseFile(Purpose::Maze));
    };
    if !download.notes.is_empty() {
        note(ui, sentences(&download.notes));
    }
    let mut choices = class.choices.clone();
    choose(ui, &mut choices, &controls.palette);
    if choices != class.choices {
        controls.queue.send(ChangeClass::Choose(choices));
    }
    ui.horizontal_wrapped(|ui| buttons(ui, &mut controls, &class));
    if let Some(marking) = &class.marking {
        let (done, all) = marking.marker.progress();
        match *python {
            Python::Loading(share, _) => progress_bar(ui, share),
            _ if class.is_marking() => progress_bar(ui, done as f32 / all.max(1) as f32),
            _ => {}
        }
        if marking.choices != class.choices {
            note(ui, t!("class-choices-changed"));
        }
    }
    note(ui, progress_in_words(&class, &python));
}

fn choose(ui: &mut Ui, choices: &mut Choices, palette: &Palette) {
    heading(ui, t!("class-functions"));
    // Dijkstra is `ucs` by another name.
    let all = || Algorithm::all().filter(|&it| it != Algorithm::Dijkstra);
    ui.horizontal_wrapped(|ui| {
        for algorithm in all() {
            let was_on = |it| choices.algorithms.contains(&it);
            let fill = was_on(algorithm).then_some(palette.highlight);
            if chip(ui, algorithm.function(), fill).clicked() {
                choices.algorithms = all().filter(|&it| was_on(it) != (it == algorithm)).collect();
            }
        }
    });
    let set = [Some(t!("class-seed", seed = choices.seed.to_string()))];
    fold(ui, t!("class-more"), set, |ui| {
        let mut seed = Some(choices.seed);
        row(ui, t!("seed"), |ui| seed_field(ui, &mut seed));
        choices.seed = seed.unwrap_or(choices.seed);
        let id = egui::Id::new("entry");
        choices.entry = draft(ui, id).unwrap_or(choices.entry.clone());
        let entry = row(ui, t!("class-entry"), |ui| {
            text_field(ui, id, &mut choices.entry, |it| it.hint_text("search.py")).response.response
        });
        entry.explained(t!("class-entry-about"));
    });
}

fn buttons(ui: &mut Ui, controls: &mut Controls, class: &Class) {
    if class.is_marking() {
        controls.button(ui, t!("code-stop"), "", ChangeClass::Stop);
    } else {
        let obstacle = class.choices.algorithms.is_empty().then(|| t!("class-no-function"));
        let fill = class.finished().is_none().then_some(controls.palette.accent);
        let run = unless(ui, obstacle, |ui| button(ui, t!("class-run"), "", fill, 0.0));
        controls.send_if(run, ChangeClass::Mark);
    }
    let obstacle = class.finished().is_none().then(|| t!("class-not-marked"));
    controls.button_unless(ui, obstacle.clone(), t!("class-save-marks"), "", SaveClass::Marks);
    controls.button_unless(ui, obstacle, t!("class-save-feedback"), "", SaveClass::Feedback);
}
