//! In an upright window the inspector is a sheet, which slides up over the bar.

use bevy_egui::egui::{Id, Rect};

use super::arrangement::wants_inspector;
use super::inspector::Inspector;
use super::notices::notices_in_bar;
use super::status_line::status_text;
use super::timeline::{carving_controls, timeline_controls};
use crate::game::board::Board;
use crate::game::pathfinding::{Contestant, Pane, Searches};
use crate::game::prelude::*;
use crate::game::widgets::{
    CARD_RADIUS, Controls, ICON_BUTTON, PADDING, button, chip, finger_size, icon_button,
    show_section,
};

/// In points: enough for the longest pseudocode and a few cells of the list.
const INSPECTOR_HEIGHT: f32 = 250.0;
/// A drag down of the sheet's top by this much closes it.
const DRAG_TO_CLOSE: f32 = 30.0;

/// Gives its place, once it is all the way up.
pub(super) fn show(ui: &Ui, world: &mut World, room: Rect) -> Option<Rect> {
    // A lesson may want the inspector, but must not hide its own text behind it.
    let is_up = world.resource::<Layout>().has_sheet
        && world.resource::<Preferences>().inspector
        && wants_inspector(world.resource(), world.resource())
        && world.query::<&Pane>().iter(world).len() > 0;
    let id = Id::new("sheet");
    let risen = ui.ctx().animate_bool_with_time(id, is_up, 2.0 * ui.style().animation_time);
    if risen == 0.0 {
        return None;
    }
    let height = ui.memory(|memory| memory.area_rect(id)).map_or(room.height(), |it| it.height());
    let corner = room.left_bottom() - vec2(0.0, risen * height);
    let area = Area::new(id).order(Order::Middle).constrain(false).fade_in(false).fixed_pos(corner);
    let sheet = area.show(ui.ctx(), |ui| {
        ui.set_clip_rect(room);
        let frame = Frame::new().fill(ui.visuals().panel_fill).corner_radius(CARD_RADIUS);
        frame.inner_margin(vec2(PADDING, 6.0)).show(ui, |ui| {
            ui.set_width(room.width() - 2.0 * PADDING);
            show_section(ui, world, inspector);
            status_text(ui, world.resource(), 2.0, 1.0);
            show_section(ui, world, notices_in_bar);
            let is_carving = world.resource::<Board>().carving.is_some();
            ui.horizontal_wrapped(|ui| match is_carving {
                true => show_section(ui, world, carving_controls),
                false => show_section(ui, world, timeline_controls),
            });
        });
    });
    if sheet.response.rect.height() != height {
        ui.ctx().request_repaint();
    }
    (risen == 1.0).then_some(sheet.response.rect)
}

/// The button in the bar that brings it up.
pub(super) fn sheet_button(
    InMut(ui): InMut<Ui>,
    mut preferences: ResMut<Draft<Preferences>>,
    layout: Res<Layout>,
    shown: Res<Presentation>,
) {
    if layout.has_sheet && shown.search {
        preferences.inspector |= button(ui, t!("show-inspector"), "", None, 0.0).clicked();
    }
}

/// That of one pane, which its chips choose.
fn inspector(
    InMut(ui): InMut<Ui>,
    mut controls: Controls,
    panes: Query<(&Pane, &Contestant)>,
    board: Res<Board>,
    searches: Res<Searches>,
    mut chosen: Local<usize>,
) {
    let top =
        Rect::from_min_size(ui.cursor().min, vec2(ui.available_width(), finger_size(ui).max(28.0)));
    let grip = ui.interact(top, ui.id().with("grip"), Sense::DRAG);
    let is_pulled_down = grip.total_drag_delta().is_some_and(|drag| drag.y > DRAG_TO_CLOSE);
    *chosen = (*chosen).min(panes.count().saturating_sub(1));
    ui.horizontal_wrapped(|ui| {
        let close = icon_button(ui, ICON_BUTTON, t!("close-inspector"), |ui, face, ink| {
            let corners = [vec2(-6.0, -3.0), vec2(0.0, 3.0), vec2(6.0, -3.0)];
            ui.painter().line(corners.map(|corner| face.center() + corner).into(), (1.5, ink));
        });
        controls.preferences.inspector &= !close.clicked() && !is_pulled_down;
        for (pane, contestant) in
            panes.iter().sort::<&Pane>().filter(|pane| *pane.1 != Contestant::Nobody)
        {
            let fill = (pane.0 == *chosen).then(|| contestant.colour(&controls.palette));
            if chip(ui, contestant.name(), fill).clicked() {
                *chosen = pane.0;
            }
        }
    });
    let height = INSPECTOR_HEIGHT.min(0.35 * ui.ctx().content_rect().height());
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    let inspector = Inspector { board: &board, palette: &controls.palette, text_scale: 1.0 };
    inspector.show(ui, rect, searches.runs.get(*chosen));
}
