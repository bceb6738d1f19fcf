//! Lays out everything beside the side panel: a screen's card, the panes, and the bar below them.

use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::{Id, Rect};

use super::annotations::annotate;
use super::bar::show_bar;
use super::notices::floating_notices;
use super::pane::{pane_cards, place_panes};
use super::search_tree::search_trees;
use super::sheet;
use super::slots::show_slot;
use super::tables::heuristic_tables;
use super::value_field::value_field;
use crate::game::board::Board;
use crate::game::pathfinding::PaneViewport;
use crate::game::prelude::*;
use crate::game::view::stage::StageCamera;
use crate::game::widgets::{
    CARD_RADIUS, Describe, GAP, PADDING, Slot, add_card, describe_text, is_described, maze_stop,
    show_section, within,
};

pub(super) fn show(ui: &mut Ui, world: &mut World, room: Rect) {
    let mut room = room.shrink(if world.resource::<Layout>().is_presenting { 1.0 } else { GAP });
    if room.size().min_elem() < 100.0 {
        world.query::<&mut PaneViewport>().iter_mut(world).for_each(|mut pane| pane.0 = None);
        return;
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
    if is_described(ui) {
        show_section(centre, world, heuristic_tables);
    }
    show_section(centre, world, search_trees);
    show_section(centre, world, annotate);
    show_slot(centre, world, Slot::Centre);
    show_section(centre, world, value_field);
    last_tab_stop(ui, world, room);
}

/// The same, for a screen with a stage.
pub(super) fn show_stage(ui: &mut Ui, world: &mut World) {
    if ui.max_rect().size().min_elem() < 100.0 {
        return;
    }
    show_slot(ui, world, Slot::Centre);
    let room = world.query::<&StageCamera>().single(world).map_or(default(), |camera| camera.room);
    let room = world.resource::<Layout>().to_points(room);
    show_section(&mut within(ui, room, "centre"), world, floating_notices);
    if is_described(ui) {
        let Status { text, details, .. } = world.resource();
        [text].into_iter().chain(details).for_each(|sentence| describe_text(ui, room, sentence));
    }
    last_tab_stop(ui, world, room);
}

/// To a screen reader this is all that Bevy draws. It is told which keys work there.
fn last_tab_stop(ui: &Ui, world: &World, room: Rect) {
    let stop = ui.interact(room, maze_stop(), Sense::focusable_noninteractive());
    stop.described(|node| {
        let kind = match **world.resource::<State<Screen>>() {
            Screen::Level => "level",
            Screen::Hedges => "hedges",
            Screen::Map | Screen::Ending => "map",
            Screen::Study => "study",
            Screen::Edit | Screen::Crowd => "editor",
            _ if world.resource::<Presentation>().names_contestants => "search",
            _ => "walk",
        };
        let things = places_of(&world.resource::<Board>().map());
        node.set_role(Role::Canvas);
        node.set_label(t!(format!("canvas-{kind}"), things));
        node.set_description(t!(format!("canvas-{kind}-keys"), things));
    });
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
