//! Lays out everything beside the side panel: a screen's card, the panes, and the bar below them.

use bevy_egui::egui::{Id, Rect};

use super::annotations::annotate;
use super::bar::show_bar;
use super::notices::floating_notices;
use super::pane::{pane_cards, place_panes};
use super::search_tree::search_trees;
use super::sheet;
use super::slots::show_slot;
use super::value_field::value_field;
use crate::game::pathfinding::PaneViewport;
use crate::game::prelude::*;
use crate::game::view::stage::StageCamera;
use crate::game::widgets::{CARD_RADIUS, GAP, PADDING, Slot, add_card, show_section, within};

/// Says whether Tab has come to the mazes.
pub(super) fn show(ui: &mut Ui, world: &mut World, room: Rect) -> bool {
    let mut room = room.shrink(if world.resource::<Layout>().is_presenting { 1.0 } else { GAP });
    if room.size().min_elem() < 100.0 {
        world.query::<&mut PaneViewport>().iter_mut(world).for_each(|mut pane| pane.0 = None);
        return false;
    }
    let sheet = sheet::show(ui, world, room);
    if sheet.is_none() {
        let above =
            card(ui, "above", room, Align2::CENTER_TOP, |ui| show_slot(ui, world, Slot::Above));
        room.min.y = if above.height() > 0.0 { above.bottom() + GAP } else { room.top() };
    }
    let bar = || card(ui, "bar", room, Align2::CENTER_BOTTOM, |ui| show_bar(ui, world));
    room.max.y = sheet.unwrap_or_else(bar).top() - GAP;

    let centre = &mut within(ui, room, "centre");
    show_section(centre, world, place_panes);
    show_section(centre, world, pane_cards);
    show_section(centre, world, search_trees);
    show_section(centre, world, annotate);
    show_slot(centre, world, Slot::Centre);
    show_section(centre, world, value_field);
    last_tab_stop(ui, room)
}

/// The same, for a screen with a stage.
pub(super) fn show_stage(ui: &mut Ui, world: &mut World) -> bool {
    if ui.max_rect().size().min_elem() < 100.0 {
        return false;
    }
    show_slot(ui, world, Slot::Centre);
    let room = world.query::<&StageCamera>().single(world).map_or(default(), |camera| camera.room);
    let room = world.resource::<Layout>().to_points(room);
    show_section(&mut within(ui, room, "centre"), world, floating_notices);
    last_tab_stop(ui, room)
}

/// Here Enter and Space are the game's again, and in a browser the next Tab leaves the page.
fn last_tab_stop(ui: &Ui, room: Rect) -> bool {
    let stop = ui.interact(room, Id::new("maze"), Sense::focusable_noninteractive());
    if stop.has_focus() {
        let stroke = (1.0, ui.visuals().text_color());
        ui.painter().rect_stroke(room, CARD_RADIUS, stroke, StrokeKind::Outside);
    }
    ui.memory(|memory| memory.has_focus(stop.id))
}

/// A card along the top or bottom of `room`, as high as its contents were the last time. With
/// none it has no height.
fn card(ui: &mut Ui, name: &str, room: Rect, edge: Align2, contents: impl FnOnce(&mut Ui)) -> Rect {
    let (id, padding) = (Id::new(name), vec2(PADDING, 5.0));
    let height = ui.data(|data| data.get_temp(id)).unwrap_or(0.0);
    let card = edge.align_size_within_rect(vec2(room.width(), height), room);
    if height > 0.0 {
        add_card(ui, card);
    }
    if height > room.height() {
        // It sticks out, and must hide what it lies over.
        ui.painter().rect_filled(card, CARD_RADIUS, ui.visuals().panel_fill);
    }
    let inner = card.shrink2(padding);
    let mut inside = within(ui, inner.with_max_y(inner.bottom().max(inner.top())), name);
    contents(&mut inside);
    let filled = inside.min_rect().height().round();
    let needed = if filled > 0.0 { filled + 2.0 * padding.y } else { 0.0 };
    if needed != height {
        ui.data_mut(|data| data.insert_temp(id, needed));
        ui.ctx().request_discard("a card's height changed");
        ui.ctx().request_repaint();
    }
    card
}
