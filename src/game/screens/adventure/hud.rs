//! The dark pills and round buttons that float over the stage.

use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{Galley, Rect, TextFormat};

use super::commands::AdventureAction;
use crate::game::prelude::*;
use crate::game::view::stage::StageCamera;
use crate::game::view::{Placement, SoundSettings};
use crate::game::widgets::{Art, Describe, bold, finger_size, plain};

/// The least height of a pill.
const LEAST_HIGH: f32 = 44.0;
pub(super) const SPACE: f32 = 8.0;
pub(super) const INK: Color32 = hex(0xf4f7fa);
pub(super) const FAINT_INK: Color32 = hex(0xa9b8c4);
const PILL: Color32 = Color32::from_rgba_premultiplied(14, 20, 28, 242);
/// So that a pill stands out in the dark too.
const EDGE: Stroke = Stroke { width: 1.0, color: Color32::from_rgba_premultiplied(26, 26, 30, 26) };
const LIT_PILL: Color32 = hex(0x34445a);
const MAIN_PILL: Color32 = hex(0xffc93c);
/// In a narrower window, what would share a row gets two.
const NARROW: f32 = 700.0;
const DOUBLE_CLICK_SECONDS: f64 = 0.7;

pub(super) struct HudButton {
    /// Without one, it shows its label.
    icon: Option<Art>,
    pub is_highlighted: bool,
    /// One of a row, in which the highlighted one is chosen.
    is_tab: bool,
    label: String,
    key: String,
    action: Action,
}

impl HudButton {
    pub fn icon(art: Art, label: String, key: &str, action: impl Into<Action>) -> Self {
        Self { icon: Some(art), key: key.into(), ..Self::text(label, false, action) }
    }

    pub fn text(label: String, is_highlighted: bool, action: impl Into<Action>) -> Self {
        Self {
            icon: None,
            is_highlighted,
            is_tab: false,
            label,
            key: String::new(),
            action: action.into(),
        }
    }

    pub fn tab(label: String, is_chosen: bool, action: impl Into<Action>) -> Self {
        Self { is_tab: true, ..Self::text(label, is_chosen, action) }
    }

    /// The one that Enter presses.
    pub fn main(label: String) -> Self {
        Self { key: t!("key-enter"), ..Self::text(label, true, AdventureAction::Confirm) }
    }

    pub fn mute(sound: &SoundSettings) -> Self {
        match sound.mute {
            true => Self::icon(Art::SILENCE, t!("sound-on"), "M", AdventureAction::ToggleSound),
            false => Self::icon(Art::SOUND, t!("sound-off"), "M", AdventureAction::ToggleSound),
        }
    }

    fn ink(&self) -> Color32 {
        if self.is_highlighted { hex(0x2a1d00) } else { INK }
    }

    fn text_on_face(&self, ui: &Ui) -> Arc<Galley> {
        let (ink, key) = (self.ink(), if is_touch() { "" } else { &self.key });
        let size = if ui.max_rect().width() < NARROW { 14.0 } else { 15.0 };
        words(ui, &[(&self.label, bold(size), ink), (key, plain(11.0), ink.gamma_multiply(0.7))])
    }

    fn width(&self, ui: &Ui) -> f32 {
        if self.icon.is_some() {
            high(ui)
        } else {
            // Four tabs must fit across a phone.
            let padding = if self.is_tab && is_narrow(ui) { 18.0 } else { 28.0 };
            high(ui).max(self.text_on_face(ui).size().x + padding)
        }
    }
}

/// Pieces of text in a line, with a space between them.
pub(super) fn words(ui: &Ui, pieces: &[(&str, FontId, Color32)]) -> Arc<Galley> {
    let mut job = LayoutJob::default();
    for (text, font, ink) in pieces.iter().filter(|piece| !piece.0.is_empty()) {
        let format = TextFormat { valign: Align::Center, ..TextFormat::simple(font.clone(), *ink) };
        job.append(text, if job.is_empty() { 0.0 } else { SPACE }, format);
    }
    ui.painter().layout_job(job)
}

pub(super) fn blank_pill(ui: &Ui, rect: Rect) {
    ui.painter().rect(rect, high(ui) / 2.0, PILL, EDGE, StrokeKind::Outside);
}

/// Text on a pill whose `anchor` is at a point.
pub(super) fn pill(
    ui: &Ui,
    at: Pos2,
    anchor: Align2,
    text: Arc<Galley>,
    padding: egui::Vec2,
) -> Rect {
    let rect = anchor.anchor_size(at, text.size() + 2.0 * padding);
    blank_pill(ui, rect);
    ui.painter().galley(rect.min + padding - text.rect.min.to_vec2(), text, INK);
    rect
}

/// A pill as high as the buttons.
pub(super) fn tall_pill(ui: &Ui, at: Pos2, anchor: Align2, text: Arc<Galley>) -> Rect {
    let padding = vec2(if is_narrow(ui) { 12.0 } else { 20.0 }, (high(ui) - text.size().y) / 2.0);
    pill(ui, at, anchor, text, padding)
}

/// The height of a pill, which is enough for a finger.
pub(super) fn high(ui: &Ui) -> f32 {
    LEAST_HIGH.max(finger_size(ui))
}

/// As on a phone held sideways.
pub(super) fn is_low(ui: &Ui) -> bool {
    ui.max_rect().height() < 9.0 * high(ui)
}

pub(super) fn is_narrow(ui: &Ui) -> bool {
    ui.max_rect().width() < NARROW
}

/// The window without its margin.
pub(super) fn inside(ui: &Ui) -> Rect {
    ui.max_rect().shrink2(if is_narrow(ui) || is_low(ui) {
        vec2(8.0, 8.0)
    } else {
        vec2(22.0, 14.0)
    })
}

pub(super) fn row_width(ui: &Ui, buttons: &[HudButton]) -> f32 {
    buttons.iter().map(|button| button.width(ui) + SPACE).sum::<f32>() - SPACE
}

/// A button with a label may give its place to another, as Next level does to Hint. A double
/// click on the first must not press the second.
fn ends_double_click(clicked: &egui::Response, has_label: bool) -> bool {
    if !clicked.clicked_by(egui::PointerButton::Primary) {
        return false;
    }
    let (memory, now) = (egui::Id::new("hud-click"), clicked.ctx.input(|input| input.time));
    let last: Option<(egui::Id, Rect, f64)> = clicked.ctx.data(|data| data.get_temp(memory));
    if has_label {
        clicked.ctx.data_mut(|data| data.insert_temp(memory, (clicked.id, clicked.rect, now)));
    }
    last.is_some_and(|(id, rect, then)| {
        id != clicked.id && rect.intersects(clicked.rect) && now - then < DOUBLE_CLICK_SECONDS
    })
}

#[derive(SystemParam)]
pub(super) struct Hud<'w, 's> {
    pub queue: ResMut<'w, ActionQueue>,
    pub camera: Single<'w, 's, &'static mut StageCamera>,
    placement: Single<'w, 's, &'static Placement>,
    pub layout: Res<'w, Layout>,

    status: Res<'w, Status>,
    awake: ResMut<'w, Awake>,
}

impl Hud<'_, '_> {
    pub fn row(&mut self, ui: &Ui, at: Pos2, anchor: Align2, buttons: &[HudButton]) -> Rect {
        let row = anchor.anchor_size(at, vec2(row_width(ui, buttons), high(ui)));
        let mut corner = row.min;
        for button in buttons {
            let rect = Rect::from_min_size(corner, vec2(button.width(ui), high(ui)));
            corner.x = rect.right() + SPACE;
            self.button(ui, rect, button);
        }
        row
    }

    fn button(&mut self, ui: &Ui, rect: Rect, button: &HudButton) {
        let (painter, HudButton { icon, label, key, action, .. }) = (ui.painter(), button);
        let mut response = ui.interact(rect, egui::Id::new(("hud", label)), Sense::click());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, label));
        if button.is_tab {
            response = response.toggled(button.is_highlighted);
        }
        let fill = match button.is_highlighted {
            true => MAIN_PILL,
            false if response.hovered() => LIT_PILL,
            false => PILL,
        };
        painter.rect(rect, high(ui) / 2.0, fill, EDGE, StrokeKind::Outside);
        if let Some(art) = icon {
            art.paint(painter, rect.center(), 27.0, button.ink());
            if !is_touch() {
                response = response.explained(format!("{label}  {key}").trim());
            }
        } else {
            let text = button.text_on_face(ui);
            painter.galley(rect.center() - text.size() / 2.0, text, INK);
        }
        if response.clicked() && !ends_double_click(&response, icon.is_none()) {
            self.queue.send(action.clone());
        }
    }

    /// The status line and buttons along the bottom. Gives the height where they begin.
    pub fn footer(&mut self, ui: &Ui, buttons: &[HudButton]) -> f32 {
        let (inside, taken) = (inside(ui), row_width(ui, buttons) + SPACE);
        let (room, least_height) = if is_narrow(ui) && !is_low(ui) {
            let row = self.row(ui, inside.center_bottom(), Align2::CENTER_BOTTOM, buttons);
            (inside.with_max_y(row.top() - SPACE), 70.0)
        } else {
            self.row(ui, inside.right_bottom(), Align2::RIGHT_BOTTOM, buttons);
            (inside.with_max_x(inside.right() - taken), high(ui))
        };
        let (padding, size) = (vec2(18.0, 8.0), if is_narrow(ui) { 14.0 } else { 15.0 });
        let width = (room.width() - 2.0 * padding.x).max(40.0);
        let job = LayoutJob::simple(self.status.text.clone(), plain(size), INK, width);
        let text = ui.painter().layout_job(LayoutJob { halign: Align::Center, ..job });
        let size = text.size() + 2.0 * padding;
        // Room is kept for a longer sentence, so that the maze does not move when one comes.
        let height = size.y.max(least_height);
        let middle = inside.center().x.min(room.right() - size.x / 2.0);
        pill(ui, pos2(middle, room.bottom() - height / 2.0), Align2::CENTER_CENTER, text, padding);
        room.bottom() - height
    }

    /// Gives the stage the window between two heights.
    pub fn leave_room(&mut self, ui: &Ui, top: f32, bottom: f32) {
        let (sides, top) = (inside(ui).expand(4.0).x_range(), top + SPACE);
        let room = Rect::from_x_y_ranges(sides, top..=(bottom - SPACE).max(top));
        let room = self.layout.to_pixels(room);
        self.awake.keep_if(std::mem::replace(&mut self.camera.room, room) != room);
    }

    pub fn point_at(&self, place: Vec2) -> Pos2 {
        (self.placement.pixel_at(place) / self.layout.point_scale).to_array().into()
    }

    /// In points.
    pub fn cell_size(&self) -> f32 {
        self.placement.cell_size / self.layout.point_scale
    }
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::Color32;

    use super::{FAINT_INK, HudButton, INK, LIT_PILL, MAIN_PILL, PILL};
    use crate::game::core::contrast;

    #[test]
    fn text_on_a_pill_can_be_read_even_over_snow() {
        let (pill, main) = (Color32::WHITE.blend(PILL), HudButton::main(String::new()).ink());
        let key = MAIN_PILL.blend(main.gamma_multiply(0.7));
        let pairs =
            [(INK, pill), (FAINT_INK, pill), (INK, LIT_PILL), (main, MAIN_PILL), (key, MAIN_PILL)];
        for (ink, ground) in pairs {
            assert!(contrast(ink, ground) >= 4.5, "{ink:?} on {ground:?}");
        }
    }
}
