//! The few widgets that the whole interface is built from.

use std::ops::RangeInclusive;
use std::panic::Location;

use bevy_egui::egui::emath::Numeric;
use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{
    Align, Button, CollapsingHeader, Color32, ComboBox, DragValue, Label, Layout, Rect, Response,
    RichText, Sense, Slider, SliderClamping, TextFormat, TextWrapMode, Ui, UiBuilder, WidgetInfo,
    WidgetType, vec2,
};

use super::text_fields::TextFields;
use super::theme::plain;
use crate::game::words::{self, is_touch, typed_number};

const LABEL_WIDTH: f32 = 70.0;
const NUMBER_WIDTH: f32 = 52.0;

pub(super) fn heading(ui: &mut Ui, text: String) {
    ui.add_space(5.0);
    ui.label(RichText::new(text.to_uppercase()).small().weak().extra_letter_spacing(1.0));
}

pub(super) fn note(ui: &mut Ui, text: String) {
    ui.add(Label::new(RichText::new(text).size(11.5).weak()).wrap());
}

/// A section that is closed until it is wanted. It is known by its place in the code, not by its
/// title, so that it stays open when the language changes.
#[track_caller]
pub(super) fn fold(ui: &mut Ui, title: String, contents: impl FnOnce(&mut Ui)) {
    let header = CollapsingHeader::new(RichText::new(title).weak()).id_salt(Location::caller());
    ui.scope(|ui| {
        let spacing = ui.spacing().clone();
        (ui.spacing_mut().interact_size.y, ui.spacing_mut().button_padding.y) = (18.0, 0.0);
        header.show_unindented(ui, |ui| {
            *ui.spacing_mut() = spacing;
            contents(ui);
        });
    });
}

/// A child that stays inside `rect`, whatever is put in it.
pub(super) fn within(ui: &mut Ui, rect: Rect, salt: impl std::hash::Hash + std::fmt::Debug) -> Ui {
    let mut child = ui.new_child(
        UiBuilder::new().id_salt(salt).max_rect(rect).layout(Layout::top_down(Align::Min)),
    );
    child.shrink_clip_rect(rect.expand(2.0));
    child
}

/// A label with its control, which gets the rest of the width.
pub(super) fn row(
    ui: &mut Ui,
    label: String,
    control: impl FnOnce(&mut Ui) -> Response,
) -> Response {
    ui.horizontal(|ui| {
        let size = vec2(LABEL_WIDTH, ui.spacing().interact_size.y);
        let label = ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
            ui.set_min_width(LABEL_WIDTH);
            ui.add(Label::new(RichText::new(label).weak()).truncate())
        });
        control(ui).labelled_by(label.inner.id)
    })
    .inner
}

/// Adds a slider that has a thin rail and a solid knob.
pub(super) fn rail(ui: &mut Ui, width: f32, slider: Slider) -> Response {
    ui.scope(|ui| {
        ui.spacing_mut().slider_width = width.max(16.0);
        ui.spacing_mut().interact_size.y = 12.0;
        let knob = ui.visuals().text_color();
        let widgets = &mut ui.visuals_mut().widgets;
        for state in [&mut widgets.inactive, &mut widgets.hovered, &mut widgets.active] {
            // egui fills the knob with the rail's colour, so its outline is made to cover it.
            state.fg_stroke = (6.0, knob).into();
            state.expansion = -5.9;
        }
        ui.add(slider.show_value(false).clamping(SliderClamping::Edits))
    })
    .inner
}

/// A slider beside a number that can be typed. Gives the number's response.
pub(super) fn amount<N: Numeric>(
    ui: &mut Ui,
    value: &mut N,
    range: RangeInclusive<N>,
    suffix: &str,
) -> Response {
    let is_wide = range.end().to_f64() > 100.0;
    let slider = Slider::new(value, range.clone()).logarithmic(is_wide).smallest_positive(1.0);
    let slider = if N::INTEGRAL { slider } else { slider.step_by(0.1) };
    rail(ui, ui.available_width() - NUMBER_WIDTH - ui.spacing().item_spacing.x, slider);
    let typed = DragValue::new(value).range(range).clamp_existing_to_range(false);
    let typed = typed.custom_parser(|text| typed_number(text, N::INTEGRAL));
    let typed =
        typed.custom_formatter(
            |value, _| if N::INTEGRAL { value.to_string() } else { words::amount(value) },
        );
    let typed = typed.suffix(suffix).update_while_editing(false).max_decimals(if N::INTEGRAL {
        0
    } else {
        2
    });
    ui.spacing_mut().button_padding.x = 4.0;
    TextFields::add(ui.add_sized([NUMBER_WIDTH, ui.spacing().interact_size.y], typed))
}

/// One entry of a drop-down list.
pub(super) struct Choice<T> {
    value: T,
    label: String,
    about: Option<String>,
    obstacle: Option<String>,
}

impl<T> Choice<T> {
    pub fn new(value: T, label: String) -> Self {
        Self { value, label, about: None, obstacle: None }
    }

    pub fn about(self, about: impl Into<Option<String>>) -> Self {
        Self { about: about.into(), ..self }
    }

    /// Disables it for that reason, if there is one.
    pub fn unless(self, obstacle: Option<String>) -> Self {
        Self { obstacle, ..self }
    }
}

/// A drop-down list as wide as there is room for. Sets `chosen` when an entry is clicked.
pub(super) fn drop_down<T: PartialEq + Copy>(
    ui: &mut Ui,
    shown: String,
    current: Option<T>,
    choices: impl Iterator<Item = Choice<T>>,
    chosen: &mut Option<T>,
) -> Response {
    let list = ComboBox::from_id_salt(ui.next_auto_id()).selected_text(shown);
    let shown = list.width(ui.available_width()).truncate().show_ui(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for Choice { value, label, about, obstacle } in choices {
            let mut entry =
                unless(ui, obstacle, |ui| ui.selectable_label(Some(value) == current, label));
            if let Some(about) = about {
                entry = entry.on_hover_text(about);
            }
            if entry.clicked() {
                *chosen = Some(value);
                ui.close();
            }
        }
    });
    shown.response
}

/// A button that shows its key, if it has one. `fill` makes it stand out.
pub(super) fn button(
    ui: &mut Ui,
    label: String,
    key: &str,
    fill: Option<Color32>,
    width: f32,
) -> Response {
    let ink = if fill.is_some() { Color32::WHITE } else { ui.visuals().text_color() };
    let mut text = LayoutJob::default();
    let format = |size, color| TextFormat {
        font_id: plain(size),
        color,
        valign: Align::Center,
        ..Default::default()
    };
    text.append(&label, 0.0, format(13.0, ink));
    if !key.is_empty() && !is_touch() {
        let ground = fill.unwrap_or(ui.visuals().widgets.inactive.weak_bg_fill);
        text.append(key, 6.0, format(10.5, ground.lerp_to_gamma(ink, 0.7)));
    }
    let mut button = Button::new(text).min_size(vec2(width, 28.0));
    if let Some(fill) = fill {
        button = button.fill(fill);
    }
    let response = if width > 0.0 {
        // The label is centred anyway, and a long translation needs the room.
        let padding = std::mem::replace(&mut ui.spacing_mut().button_padding.x, 2.0);
        let response = ui.add_sized([width, 28.0], button.truncate());
        ui.spacing_mut().button_padding.x = padding;
        response
    } else {
        ui.add(button.wrap_mode(TextWrapMode::Extend))
    };
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, ui.is_enabled(), &label));
    response
}

/// A button whose face is painted by `face`, in a small square and in the text's colour.
pub(super) fn icon_button(
    ui: &mut Ui,
    label: String,
    face: impl FnOnce(&Ui, Rect, Color32),
) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(32.0, 28.0), Sense::click());
    let look = ui.style().interact(&response);
    ui.painter().rect(
        rect,
        look.corner_radius,
        look.weak_bg_fill,
        look.bg_stroke,
        bevy_egui::egui::StrokeKind::Inside,
    );
    face(ui, Rect::from_center_size(rect.center(), vec2(10.0, 10.0)), look.text_color());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, ui.is_enabled(), &label));
    response.on_hover_text(label)
}

/// A pill that is filled with `colour` when it is on.
pub(super) fn chip(ui: &mut Ui, label: String, colour: Option<Color32>) -> Response {
    let is_light = |colour: Color32| colour.intensity() > 0.5;
    let button = match colour {
        Some(fill) if is_light(fill) => {
            Button::new(RichText::new(label).color(Color32::BLACK)).fill(fill)
        }
        Some(fill) => Button::new(RichText::new(label).color(Color32::WHITE)).fill(fill),
        None => Button::new(label),
    };
    ui.add(button.corner_radius(12))
}

/// Disables what `add` adds unless there is no `obstacle`, which is then its tooltip.
pub(super) fn unless(
    ui: &mut Ui,
    obstacle: Option<String>,
    add: impl FnOnce(&mut Ui) -> Response,
) -> Response {
    // Not in a `Ui` of its own, which a wrapping row could not move to the next line.
    let response = ui.add_enabled(obstacle.is_none(), add);
    obstacle.into_iter().fold(response, Response::on_disabled_hover_text)
}

/// The width of each of `count` equal widgets that fill a row.
pub(super) fn share_of_row(ui: &Ui, count: usize) -> f32 {
    (ui.available_width() - ui.spacing().item_spacing.x * (count - 1) as f32) / count as f32
}

/// Call this last in a scroll area, so that Tab never lands on something out of sight.
pub(super) fn reveal_focus(ui: &Ui) {
    let focused = ui.memory(|memory| memory.focused()).and_then(|id| ui.ctx().read_response(id));
    if let Some(widget) =
        focused.filter(|widget| widget.gained_focus() && ui.min_rect().intersects(widget.rect))
    {
        ui.scroll_to_rect(widget.rect, None);
    }
}
