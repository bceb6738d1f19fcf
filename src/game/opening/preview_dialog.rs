//! The dialog that shows how a file was read, and lets that be changed.

use bevy_egui::egui::Key;

use super::input::Reading;
use super::preview::{AcceptPreview, ChangeReading, Preview, Shown};
use super::{preview_brush, preview_legend, preview_sketch};
use crate::document::{Choices, Role};
use crate::game::prelude::*;
use crate::game::widgets::{
    AddDialog, Choice, Controls, button, choose, heading, note, paragraph, unless,
};
use crate::import::Opened;

pub(super) fn plugin(app: &mut App) {
    app.add_dialog(Dialog::Preview, "preview-title", 860.0, show)
        .add_dialog_buttons(Dialog::Preview, buttons);
}

const CHOICES_WIDTH: f32 = 290.0;
/// In a dialog that is narrower, the choices are below the maze.
const LEAST_WIDTH_FOR_TWO: f32 = 600.0;

fn show(InMut(ui): InMut<Ui>, mut controls: Controls, If(preview): If<Res<Preview>>) {
    let mut reading = preview.input.reading.clone();
    let (width, height) =
        (ui.available_width(), (ui.ctx().content_rect().height() - 150.0).clamp(60.0, 560.0));
    if width < LEAST_WIDTH_FOR_TWO {
        let size = vec2(width - 12.0, width.min(height / 2.0));
        preview_sketch::show(ui, size, &preview, &mut reading, &controls.palette);
        choices(ui, &preview, &mut reading, &controls.palette);
    } else {
        ui.horizontal_top(|ui| {
            preview_sketch::show(
                ui,
                vec2(width - CHOICES_WIDTH - 16.0, height),
                &preview,
                &mut reading,
                &controls.palette,
            );
            ui.vertical(|ui| {
                ScrollArea::vertical()
                    .id_salt("choices")
                    .max_height(height)
                    .min_scrolled_height(height)
                    .show(ui, |ui| {
                        ui.set_width(CHOICES_WIDTH - 12.0);
                        choices(ui, &preview, &mut reading, &controls.palette);
                    });
            });
        });
    }
    if reading != preview.input.reading {
        controls.queue.send(ChangeReading(reading));
    }
}

fn buttons(InMut(ui): InMut<Ui>, mut controls: Controls, If(preview): If<Res<Preview>>) {
    let is_free = ui.memory(|memory| memory.focused().is_none()) && !ui.ctx().any_popup_open();
    if is_free && ui.input(|input| input.key_pressed(Key::Enter)) {
        controls.queue.send(AcceptPreview);
    }
    ui.horizontal(|ui| {
        let accent = Some(controls.palette.accent);
        let open = unless(ui, preview.obstacle(), |ui| {
            button(ui, t!("open"), &t!("key-enter"), accent, 0.0)
        });
        controls.send_if(open, AcceptPreview);
        controls.button(ui, t!("cancel"), &t!("key-escape"), Dismiss);
        let obstacle = (preview.input.reading == default()).then(|| t!("preview-unchanged"));
        controls.button_unless(ui, obstacle, t!("preview-reset"), "", ChangeReading(default()));
    });
}

fn choices(ui: &mut Ui, preview: &Preview, reading: &mut Reading, palette: &Palette) {
    ui.add(Label::new(RichText::new(preview.input.short_name()).strong()).truncate());
    let summary = if preview.is_answered() { preview.summary() } else { None };
    let is_sound = summary.is_some() && preview.shown.as_ref().is_some_and(|it| it.route.is_some());
    let colour = if is_sound || preview.is_reading() { palette.text } else { palette.problem };
    paragraph(ui, RichText::new(summary.or(preview.obstacle()).unwrap_or_default()).color(colour));

    if preview.choices.layers.len() > 1 {
        layer(ui, &preview.choices, reading);
    }
    if preview.backdrop.is_some() {
        picture(ui, preview, reading);
        preview_brush::controls(ui, reading, palette);
    }
    preview_legend::show(ui, &preview.choices, reading);
    if preview.is_answered()
        && let Some(Shown { opened, .. }) = &preview.shown
    {
        ends_and_notes(ui, preview, opened, reading);
    }
}

fn ends_and_notes(ui: &mut Ui, preview: &Preview, opened: &Opened, reading: &mut Reading) {
    heading(ui, t!("preview-ends"));
    note(
        ui,
        if preview.backdrop.is_some() { t!("preview-drag-picture") } else { t!("preview-drag") },
    );
    if let Some(ends) = opened.possible_ends {
        let swapped = ends.map(|[y, x]| [x, y]);
        for (label, [start, goal]) in
            [(t!("preview-ends-xy"), ends), (t!("preview-ends-row-column"), swapped)]
        {
            let is_open = |[x, y]: [u32; 2]| {
                opened.document.maze().is_ok_and(|it| it.cost(Cell::new(x, y)).is_some())
            };
            let obstacle = (!is_open(start) || !is_open(goal)).then(|| t!("preview-ends-in-wall"));
            if unless(ui, obstacle, |ui| button(ui, label, "", None, ui.available_width()))
                .clicked()
            {
                (reading.start, reading.goals) = (Some(start), vec![goal]);
            }
        }
    }
    if !opened.notes.is_empty() {
        heading(ui, t!("preview-assumed"));
        opened.notes.iter().for_each(|it| note(ui, sentences(std::slice::from_ref(it))));
    }
}

fn layer(ui: &mut Ui, choices: &Choices, reading: &mut Reading) {
    let shown = choices.layer.as_ref().or(reading.layer.as_ref());
    let mut current = choices.layers.iter().position(|name| Some(name) == shown);
    let each =
        choices.layers.iter().enumerate().map(|(at, name)| Choice::new(Some(at), name.clone()));
    let all = Choice::new(None, t!("preview-all-layers"));
    if choose(ui, t!("preview-layer"), &mut current, [all].into_iter().chain(each)).inner {
        // Another layer has other tiles.
        *reading = Reading { layer: current.map(|at| choices.layers[at].clone()), ..default() };
    }
}

fn picture(ui: &mut Ui, preview: &Preview, reading: &mut Reading) {
    heading(ui, t!("preview-picture"));
    let placement = preview.shown.as_ref().and_then(|it| it.opened.placement.as_ref());
    let has_no_grid = placement.is_some_and(|it| it.is_by_pixel && it.cells_on_offer.is_none());
    let (before, is_by_pixel) = (reading.clone(), reading.by_pixel || has_no_grid);
    ui.horizontal_wrapped(|ui| {
        let cells = unless(ui, has_no_grid.then(|| t!("preview-no-grid")), |ui| {
            ui.radio(!is_by_pixel, t!("preview-cells"))
        });
        let pixels = ui.radio(is_by_pixel, t!("preview-pixels"));
        reading.by_pixel =
            (reading.by_pixel || pixels.clicked() && !has_no_grid) && !cells.clicked();
        let mut is_inverted = reading.invert.unwrap_or(placement.is_some_and(|it| it.is_inverted));
        if ui.checkbox(&mut is_inverted, t!("preview-invert")).changed() {
            reading.invert = Some(is_inverted);
            reading.legend.retain(|_, role| !matches!(role, Role::Wall | Role::Floor));
        }
    });
    if *reading != before {
        *reading = reading.clone().without_ends();
    }
}
