//! Sizes, spacing and the look of egui's widgets.

use bevy_egui::egui::style::HandleShape;
use bevy_egui::egui::{CornerRadius, TextStyle, Theme, Vec2};

use super::fonts::{bold, plain, set_fonts};
use crate::game::prelude::*;

pub(crate) const CARD_RADIUS: u8 = 8;
/// Between cards, and between a card's side and its contents.
pub(crate) const GAP: f32 = 8.0;
pub(crate) const PADDING: f32 = 10.0;

/// In points: the least window in which every screen has room for its mazes. Controls for a mouse
/// are lower, so text can double in a laptop's window.
const LEAST_ROOM: Vec2 = vec2(320.0, 300.0);
const LEAST_ROOM_FOR_FINGERS: Vec2 = vec2(320.0, 480.0);
/// In logical pixels: the least that a finger can be sure to hit.
const FINGER: f32 = 44.0;
/// In points: the least control where there is a mouse.
const LEAST_CONTROL: Vec2 = vec2(40.0, 24.0);
const SMALLEST_TEXT: u32 = 75;

/// Brings the context in line with the preferences, and says whether it is ready to draw with.
/// New fonts take effect only in the next pass.
pub(crate) fn apply_theme(ctx: &Context, world: &World, window: Vec2) -> bool {
    let (chosen, palette) = (world.resource::<Preferences>(), world.resource::<Palette>());
    let (id, light) = (egui::Id::new("theme"), chosen.light_theme);
    let applied = ctx.data(|data| data.get_temp::<bool>(id));
    if applied.is_none() {
        set_fonts(ctx);
        ctx.options_mut(|options| {
            options.zoom_with_keyboard = false;
            // A slow frame between a press and its release must not lose the click.
            options.input_options.max_click_duration = f64::INFINITY;
        });
        ctx.request_repaint();
    }
    if applied != Some(light) {
        let theme = if light { Theme::Light } else { Theme::Dark };
        ctx.set_theme(theme);
        ctx.style_mut_of(theme, |style| restyle(style, palette));
        ctx.data_mut(|data| data.insert_temp(id, light));
        ctx.request_repaint();
    }
    let animation_time = if chosen.reduced_motion { 0.0 } else { 0.1 };
    let layout = world.resource::<Layout>();
    let is_zoomed_page = layout.has_mouse && window.y < LEAST_ROOM_FOR_FINGERS.y;
    let is_for_fingers = is_touch() || (layout.is_phone() && !is_zoomed_page);
    let finger = if is_for_fingers { (FINGER / ctx.zoom_factor()).ceil() } else { 0.0 };
    ctx.data_mut(|data| {
        data.insert_temp(egui::Id::new("finger"), finger);
        data.insert_temp(egui::Id::new("letter keys"), chosen.letter_keys);
    });
    ctx.global_style_mut(|style| {
        style.animation_time = animation_time;
        style.spacing.interact_size = LEAST_CONTROL.max(Vec2::splat(finger));
    });
    let least_room = if is_for_fingers { LEAST_ROOM_FOR_FINGERS } else { LEAST_ROOM };
    ctx.set_zoom_factor(zoom(chosen.text_size, window / least_room));
    ctx.fonts(|fonts| fonts.families().contains(&bold(1.0).family))
}

/// In points: the least width and height of anything that can be pressed. It is 0 for a mouse.
pub(crate) fn finger_size(ui: &Ui) -> f32 {
    ui.data(|data| data.get_temp(egui::Id::new("finger"))).unwrap_or(0.0)
}

/// As a laptop's window is at twice the size. The mazes then need the height more than anything else.
pub(crate) fn is_low(ui: &Ui) -> bool {
    finger_size(ui) == 0.0 && ui.ctx().viewport_rect().height() < LEAST_ROOM_FOR_FINGERS.y
}

pub(super) fn has_letter_keys(ui: &Ui) -> bool {
    ui.data(|data| data.get_temp(egui::Id::new("letter keys"))).unwrap_or(true)
}

/// The chosen text size, or less where the bars would crowd out the maze, as on a phone held sideways.
fn zoom(text_size: u32, times_the_least_room: Vec2) -> f32 {
    // In steps, because each size has its glyphs drawn anew.
    // 100.01, so that an exact fit is not rounded down a step in some frames.
    let fitting = (100.01 * times_the_least_room.min_elem()) as u32 / 5 * 5;
    text_size.min(fitting).max(SMALLEST_TEXT) as f32 / 100.0
}

fn restyle(style: &mut egui::Style, palette: &Palette) {
    style.text_styles = [
        (TextStyle::Small, plain(11.0)),
        (TextStyle::Body, plain(13.0)),
        (TextStyle::Button, plain(13.0)),
        (TextStyle::Heading, bold(17.0)),
        (TextStyle::Monospace, FontId::monospace(11.0)),
    ]
    .into();
    style.spacing.item_spacing = vec2(6.0, 5.0);
    style.spacing.button_padding = vec2(9.0, 4.0);
    style.spacing.slider_rail_height = 4.0;
    style.spacing.combo_height = 520.0;
    style.spacing.tooltip_width = 280.0;
    style.interaction.selectable_labels = false;

    let visuals = &mut style.visuals;
    // bevy_egui blends in linear light, where dark text needs this heavier edge too.
    visuals.text_options = egui::Visuals::dark().text_options;
    visuals.panel_fill = palette.surface;
    visuals.window_fill = palette.surface;
    visuals.window_stroke = Stroke::new(1.0, palette.hovered);
    visuals.window_corner_radius = CornerRadius::same(CARD_RADIUS);
    visuals.extreme_bg_color = palette.background;
    visuals.text_edit_bg_color = Some(palette.raised);
    visuals.hyperlink_color = palette.highlight;
    visuals.error_fg_color = palette.problem;
    visuals.weak_text_color = Some(palette.muted);
    visuals.selection.bg_fill = palette.accent;
    visuals.selection.stroke = Stroke::new(1.0, Color32::WHITE);
    visuals.slider_trailing_fill = true;
    visuals.handle_shape = HandleShape::Circle;
    visuals.text_cursor.blink = false;
    let widgets = &mut visuals.widgets;
    for (state, fill) in [
        (&mut widgets.noninteractive, palette.surface),
        (&mut widgets.inactive, palette.raised),
        (&mut widgets.hovered, palette.hovered),
        (&mut widgets.active, palette.hovered),
        (&mut widgets.open, palette.hovered),
    ] {
        (state.weak_bg_fill, state.bg_fill) = (fill, palette.hovered);
        state.bg_stroke = Stroke::new(1.0, palette.edge);
        state.fg_stroke = Stroke::new(1.5, palette.text);
        (state.corner_radius, state.expansion) = (CornerRadius::same(4), 0.0);
    }
    widgets.noninteractive.bg_stroke = Stroke::new(1.0, palette.raised);
}
