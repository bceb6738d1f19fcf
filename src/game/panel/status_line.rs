//! The status line, as the bar and the sheet show it.

use crate::game::prelude::*;
use crate::game::widgets::{is_low, paragraph};

/// Up to this width it is on a phone, where a sentence takes twice the lines.
const NARROW: f32 = 440.0;

/// It has room for a verdict from the first, so that the panes do not jump when that comes.
pub(super) fn status_line(
    InMut(ui): InMut<Ui>,
    status: Res<Status>,
    shown: Res<Presentation>,
    layout: Res<Layout>,
) {
    let lines = if shown.names_contestants && !is_low(ui) { 2.0 } else { 1.0 };
    let is_narrow = ui.available_width() <= NARROW;
    status_text(ui, &status, if is_narrow { 2.0 * lines } else { lines }, layout.text_scale);
}

pub(super) fn status_text(ui: &mut Ui, status: &Status, least_lines: f32, text_scale: f32) {
    let size = if ui.available_width() <= NARROW { 13.0 } else { 14.0 * text_scale };
    ui.scope(|ui| {
        ui.set_min_height(least_lines * (1.21 * size).round());
        paragraph(ui, RichText::new(&status.text).size(size));
    });
}
