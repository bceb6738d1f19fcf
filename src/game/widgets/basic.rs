//! The few widgets that the whole interface is built from.

use std::ops::RangeInclusive;
use std::panic::Location;

use bevy_egui::egui::emath::Numeric;
use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{
    CollapsingHeader, Layout, Rect, SliderClamping, TextFormat, TextWrapMode, UiBuilder, Vec2,
};

use super::describing::Describe;
use super::focus::take_arrows;
use super::fonts::plain;
use super::theme::{finger_size, has_letter_keys};
use crate::game::core::contrast;
use crate::game::prelude::*;

const LABEL_WIDTH: f32 = 70.0;
const NUMBER_WIDTH: f32 = 52.0;
/// What the slider of a maze's side covers. Over all sizes it would be too coarse, so those are typed.
const USUAL_SIDES: RangeInclusive<f64> = 4.0..=200.0;

pub(crate) fn heading(ui: &mut Ui, text: String) {
    ui.add_space(8.0);
    ui.label(RichText::new(text.to_uppercase()).small().weak().extra_letter_spacing(1.0))
        .into_heading(&text);
}

pub(crate) fn paragraph(ui: &mut Ui, text: impl Into<egui::WidgetText>) {
    ui.add(Label::new(text).wrap());
}

pub(crate) fn note(ui: &mut Ui, text: String) {
    paragraph(ui, RichText::new(text).size(11.5).weak());
}

pub(crate) fn text_width(painter: &Painter, text: String, font: FontId) -> f32 {
    painter.layout_no_wrap(text, font, Color32::WHITE).size().x
}

/// A section that is closed until it is wanted, and then names whatever is `set` in it. It is known
/// by its place in the code, not by its title, so that it stays open when the language changes.
#[track_caller]
pub(crate) fn fold(
    ui: &mut Ui,
    title: String,
    set: impl IntoIterator<Item = Option<String>>,
    contents: impl FnOnce(&mut Ui),
) {
    let title = RichText::new(title).size(12.5).weak();
    let header = CollapsingHeader::new(title).id_salt(Location::caller());
    let set: Vec<String> = set.into_iter().flatten().collect();
    ui.scope(|ui| {
        let (spacing, height) = (ui.spacing().clone(), finger_size(ui).max(18.0));
        let own = ui.spacing_mut();
        (own.interact_size.y, own.button_padding, own.indent) = (height, vec2(0.0, 0.0), 14.0);
        let shown = header.show_unindented(ui, |ui| {
            *ui.spacing_mut() = spacing;
            contents(ui);
        });
        shown.header_response.clone().described(|node| node.set_expanded(!shown.fully_closed()));
        if shown.fully_closed() && !set.is_empty() {
            ui.add_space(-ui.spacing().item_spacing.y - (height - 18.0) / 4.0);
            ui.horizontal_top(|ui| {
                ui.spacing_mut().interact_size.y = 0.0;
                ui.add_space(ui.spacing().indent);
                let text = RichText::new(set.join(&t!("list-comma"))).size(11.5);
                ui.add(Label::new(text.color(ui.visuals().hyperlink_color)).truncate());
            });
        }
    });
}

/// A child that stays inside `rect`, whatever is put in it. Its widgets keep their ids, and so the
/// focus, when others come and go before it.
pub(crate) fn within(ui: &mut Ui, rect: Rect, salt: impl std::hash::Hash + std::fmt::Debug) -> Ui {
    let builder = UiBuilder::new().id(ui.id().with(salt)).max_rect(rect);
    let mut child = ui.new_child(builder.layout(Layout::top_down(Align::Min)));
    child.shrink_clip_rect(rect.expand(2.0));
    child
}

/// A row that wraps. Its widgets keep their ids, and so the focus, while lines above it come and go.
pub(crate) fn steady_row(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui)) {
    let size = vec2(ui.available_width(), ui.spacing().interact_size.y);
    let row = UiBuilder::new()
        .id(ui.id().with(name))
        .max_rect(Rect::from_min_size(ui.cursor().min, size))
        .layout(Layout::left_to_right(Align::Center).with_main_wrap(true));
    ui.scope_builder(row, contents);
}

/// A label with its control, which gets the rest of the width.
pub(crate) fn row(ui: &mut Ui, label: String, add: impl FnOnce(&mut Ui) -> Response) -> Response {
    ui.horizontal(|ui| {
        let size = vec2(LABEL_WIDTH, ui.spacing().interact_size.y);
        let label = ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
            ui.set_min_width(LABEL_WIDTH);
            ui.add(Label::new(RichText::new(label).weak()).truncate())
        });
        add(ui).labelled_by(label.inner.id)
    })
    .inner
}

/// Adds a slider that has a thin rail and a solid knob, and is called by the message with this name.
pub(crate) fn rail(ui: &mut Ui, name: &str, width: f32, slider: Slider) -> Response {
    ui.scope(|ui| {
        let height = finger_size(ui).max(16.0);
        ui.spacing_mut().slider_width = width.max(height);
        ui.spacing_mut().interact_size.y = height;
        let knob = ui.visuals().text_color();
        // A large outline is round only with some radius inside it.
        let hole = if finger_size(ui) > 0.0 { 3.0 } else { 0.5 };
        let widgets = &mut ui.visuals_mut().widgets;
        for state in [&mut widgets.inactive, &mut widgets.hovered, &mut widgets.active] {
            // egui fills the knob with the rail's colour, so its outline is made to cover it.
            state.fg_stroke = (6.0, knob).into();
            state.expansion = hole - height / 2.5;
        }
        let slider = ui.add(slider.show_value(false).clamping(SliderClamping::Edits));
        take_arrows(&slider);
        slider.described(|node| node.set_label(t!(name)))
    })
    .inner
}

/// The message with this name, a slider, and a number that can be typed. Gives the number's response.
pub(crate) fn slider_row<N: Numeric>(
    ui: &mut Ui,
    name: &str,
    value: &mut N,
    range: RangeInclusive<N>,
    suffix: &str,
) -> Response {
    row(ui, t!(name), |ui| {
        let is_wide = range.end().to_f64() > 100.0;
        let is_side = matches!(name, "width" | "height");
        let usual = N::from_f64(*USUAL_SIDES.start())..=N::from_f64(*USUAL_SIDES.end());
        let slider = Slider::new(value, if is_side { usual } else { range.clone() })
            .logarithmic(is_wide)
            .smallest_positive(1.0);
        let slider = if N::INTEGRAL { slider } else { slider.step_by(0.1) };
        let number_width = NUMBER_WIDTH.max(finger_size(ui));
        rail(ui, name, ui.available_width() - number_width - ui.spacing().item_spacing.x, slider);
        // A side is written as in a size, 2048×2048.
        let shown = |value: f64, _| if is_side { value.to_string() } else { amount(value) };
        let typed = number_field(value, range).custom_formatter(shown);
        let typed = typed.suffix(suffix).max_decimals(if N::INTEGRAL { 0 } else { 2 });
        ui.spacing_mut().button_padding.x = 4.0;
        ui.add_sized([number_width, ui.spacing().interact_size.y], typed)
    })
}

pub(crate) fn number_field<N: Numeric>(value: &mut N, range: RangeInclusive<N>) -> DragValue<'_> {
    let field = DragValue::new(value).range(range).clamp_existing_to_range(false);
    field.update_while_editing(false).custom_parser(|text| typed_number(text, N::INTEGRAL))
}

/// A button that shows its key, if it has one. `fill` makes it stand out.
pub(crate) fn button(
    ui: &mut Ui,
    label: String,
    key: &str,
    fill: Option<Color32>,
    width: f32,
) -> Response {
    let ink = if fill.is_some() { Color32::WHITE } else { ui.visuals().text_color() };
    let mut text = LayoutJob::default();
    let format =
        |size, ink| TextFormat { valign: Align::Center, ..TextFormat::simple(plain(size), ink) };
    text.append(&label, 0.0, format(13.0, ink));
    if !key.is_empty() && !is_touch() && (key.chars().count() > 1 || has_letter_keys(ui)) {
        let faint = if fill.is_some() { ink } else { ui.visuals().weak_text_color() };
        text.append(key, 6.0, format(10.5, faint));
    }
    let size = vec2(width, 28.0).max(Vec2::splat(finger_size(ui)));
    let button =
        fill.into_iter().fold(Button::new(text).min_size(size), Button::fill).stroke(Stroke::NONE);
    let response = if width > 0.0 {
        // The label is centred anyway, and a long translation needs the room.
        let padding = std::mem::replace(&mut ui.spacing_mut().button_padding.x, 2.0);
        let response = ui.add_sized(size, button.truncate());
        ui.spacing_mut().button_padding.x = padding;
        response
    } else {
        ui.add(button.wrap_mode(TextWrapMode::Extend))
    };
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, ui.is_enabled(), &label));
    response
}

pub(crate) const ICON_BUTTON: Vec2 = vec2(32.0, 28.0);

/// A button whose face is painted by `face`, in a small square and in the text's colour.
pub(crate) fn icon_button(
    ui: &mut Ui,
    size: Vec2,
    label: String,
    face: impl FnOnce(&Ui, Rect, Color32),
) -> Response {
    let (rect, response) =
        ui.allocate_exact_size(size.max(Vec2::splat(finger_size(ui))), Sense::click());
    let look = ui.style().interact(&response);
    ui.painter().rect_filled(rect, look.corner_radius, look.weak_bg_fill);
    face(ui, Rect::from_center_size(rect.center(), vec2(10.0, 10.0)), look.text_color());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, ui.is_enabled(), &label));
    response.explained(label)
}

/// A button with round ends.
pub(crate) fn round_button(ui: &mut Ui, label: RichText, fill: Option<Color32>) -> Response {
    let button = match fill {
        Some(fill) => Button::new(label.color(ink_on(fill))).fill(fill),
        None => Button::new(label),
    };
    let least = finger_size(ui);
    let button = button.min_size(Vec2::splat(least)).stroke(Stroke::NONE);
    ui.add(button.corner_radius((least / 2.0).max(12.0)))
}

/// A pill that is on or off. It is on when it has a `colour`.
pub(crate) fn chip(ui: &mut Ui, label: impl Into<RichText>, colour: Option<Color32>) -> Response {
    round_button(ui, label.into(), colour).toggled(colour.is_some())
}

/// As wide as there is room for.
pub(crate) fn progress_bar(ui: &mut Ui, share: f32) {
    let bar =
        egui::ProgressBar::new(share).desired_height(6.0).fill(ui.visuals().selection.bg_fill);
    ui.add(bar).described(|node| {
        node.set_label(t!("progress"));
        node.set_min_numeric_value(0.0);
        node.set_max_numeric_value(100.0);
    });
}

/// Black or white, whichever can be read on `fill`.
pub(crate) fn ink_on(fill: Color32) -> Color32 {
    if contrast(Color32::BLACK, fill) > contrast(Color32::WHITE, fill) {
        Color32::BLACK
    } else {
        Color32::WHITE
    }
}

/// Disables what `add` adds unless there is no `obstacle`, which is then its tooltip.
pub(crate) fn unless(
    ui: &mut Ui,
    obstacle: Option<String>,
    add: impl FnOnce(&mut Ui) -> Response,
) -> Response {
    // Not in a `Ui` of its own, which a wrapping row could not move to the next line.
    let response = ui.add_enabled(obstacle.is_none(), add);
    let Some(why) = obstacle else { return response };
    response.described(|node| node.set_description(why.as_str())).on_disabled_hover_text(why)
}

/// The width of each of `count` equal widgets that fill a row.
pub(crate) fn share_of_row(ui: &Ui, count: usize) -> f32 {
    (ui.available_width() - ui.spacing().item_spacing.x * (count - 1) as f32) / count as f32
}

/// A small card that floats at one side of `room`, and keeps the pointer from the panes under it.
pub(crate) fn floating(ui: &Ui, name: &str, room: Rect, at: Align2, add: impl FnOnce(&mut Ui)) {
    let area = Area::new(egui::Id::new(name)).order(Order::Middle).pivot(at).constrain_to(room);
    area.fixed_pos(at.pos_in_rect(&room.shrink(6.0))).show(ui.ctx(), |ui| {
        ui.set_max_width((room.width() - 24.0).clamp(40.0, 560.0));
        add(ui);
    });
}
