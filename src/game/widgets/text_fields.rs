//! Fields that take typing.

use bevy_egui::egui::accesskit::Invalid;
use bevy_egui::egui::text::CCursorRange;
use bevy_egui::egui::text_edit::TextEditOutput;
use bevy_egui::egui::{Id, TextEdit};

use super::basic::paragraph;
use super::describing::Describe;
use super::theme::finger_size;
use crate::game::prelude::*;

/// In points: the height of a line of typed text.
const LINE: f32 = 15.0;

/// The text of a field while it has the focus, which the game may not have taken over yet.
pub(crate) fn draft(ui: &Ui, id: Id) -> Option<String> {
    if ui.memory(|memory| memory.has_focus(id)) { ui.data(|data| data.get_temp(id)) } else { None }
}

/// A line of text as wide as there is room for. `style` may change how it looks.
pub(crate) fn text_field(
    ui: &mut Ui,
    id: Id,
    text: &mut String,
    style: impl FnOnce(TextEdit) -> TextEdit,
) -> TextEditOutput {
    let output = show(ui, id, style(TextEdit::singleline(text)));
    ui.data_mut(|data| data.insert_temp(id, text.clone()));
    output
}

/// The same for several lines, up to so many characters.
pub(crate) fn text_area(
    ui: &mut Ui,
    id: Id,
    text: &mut String,
    rows: usize,
    longest: usize,
) -> Response {
    let output = show(ui, id, TextEdit::multiline(text).desired_rows(rows).char_limit(longest));
    ui.data_mut(|data| data.insert_temp(id, text.clone()));
    output.response.response
}

/// The same for code, of any length.
pub(crate) fn code_area(ui: &mut Ui, id: Id, text: &mut String) -> Response {
    show(ui, id, TextEdit::multiline(text).font(FontId::monospace(10.5)).desired_rows(6))
        .response
        .response
}

fn show(ui: &mut Ui, id: Id, field: TextEdit) -> TextEditOutput {
    let margin = vec2(8.0, ((finger_size(ui) - LINE) / 2.0).ceil().max(4.0));
    field.id(id).margin(margin).desired_width(f32::INFINITY).show(ui)
}

/// Says under a field what is wrong with its text. A screen reader gives that with the field.
pub(crate) fn mistake(ui: &mut Ui, field: Response, cause: &str) {
    mark_invalid(field, cause);
    paragraph(ui, RichText::new(cause).size(12.0).color(ui.visuals().error_fg_color));
}

fn mark_invalid(field: Response, cause: &str) -> Response {
    field.described(|node| {
        node.set_invalid(Invalid::True);
        node.set_description(cause);
    })
}

/// Makes typing replace what is there.
pub(crate) fn select_all_on_focus(mut output: TextEditOutput) -> Response {
    let response = output.response.response;
    if response.gained_focus() {
        output.state.cursor.set_char_range(Some(CCursorRange::select_all(&output.galley)));
        output.state.store(&response.ctx, response.id);
    }
    response
}

/// A seed has more digits than egui's number field can hold, so it is typed as text.
pub(crate) fn seed_field(ui: &mut Ui, seed: &mut Option<u64>) -> Response {
    let id = ui.id().with("seed");
    let mut text = draft(ui, id).or(seed.map(|seed| seed.to_string())).unwrap_or_default();
    let is_valid = text.trim().parse::<u64>().is_ok() || text.is_empty();
    let colour = (!is_valid).then(|| ui.visuals().error_fg_color);
    let field =
        text_field(ui, id, &mut text, |it| it.hint_text(t!("seed-none")).text_color_opt(colour));
    let response = select_all_on_focus(field);
    if !is_valid {
        let why = t!("seed-invalid", most = u64::MAX.to_string());
        mark_invalid(response.clone(), &why).show_tooltip_text(why);
    }
    if response.changed() {
        *seed = text.trim().parse().ok().or(*seed);
    }
    response
}
