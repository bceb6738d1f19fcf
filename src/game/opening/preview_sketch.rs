//! The maze in the preview, with its ends and the corners of the crop to drag.

use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::emath::RectTransform;
use bevy_egui::egui::{CursorIcon, Rect, Shape, TextureHandle, TextureOptions};

use super::input::Reading;
use super::preview::{Preview, Shown};
use super::preview_brush;
use super::sketch::Sketch;
use crate::game::board::Stamp;
use crate::game::prelude::*;
use crate::game::widgets::{Describe, star, take_arrows};
use crate::import::Doubt;

/// More could not be told apart, to be dragged.
const MOST_GOALS: usize = 64;
/// A longer route is drawn through only so many of its cells.
const MOST_POINTS: usize = 20_000;
/// In points: a shorter piece of the route may be rounded away, and leave the line dotted.
const SHORTEST_SEGMENT: f32 = 2.0;
/// Room for a handle at the very edge.
const MARGIN: f32 = 10.0;
/// In points: how far an arrow key moves a handle, unless a cell is larger.
const LEAST_STEP: f32 = 4.0;

pub(super) fn show(
    ui: &mut Ui,
    size: egui::Vec2,
    preview: &Preview,
    reading: &mut Reading,
    palette: &Palette,
) {
    let (room, _) = ui.allocate_exact_size(size.max(vec2(40.0, 40.0)), Sense::hover());
    ui.painter().rect_filled(room, 6, palette.background);
    let Some(shown @ Shown { sketch, .. }) = &preview.shown else { return };
    let (extent, inner) = (vec2(sketch.extent.x, sketch.extent.y), room.shrink(MARGIN));
    let rect = Rect::from_center_size(inner.center(), extent * (inner.size() / extent).min_elem());
    let whole = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
    let fade = if preview.problem.is_some() { 0.3 } else { 1.0 };
    let is_brushing = preview_brush::is_in_hand(ui);
    let texture = texture(ui, sketch, is_brushing);
    ui.painter().image(texture.id(), rect, whole, Color32::WHITE.gamma_multiply(fade));
    let to_screen = RectTransform::from_to(Rect::from_min_size(Pos2::ZERO, extent), rect);
    if is_brushing {
        preview_brush::paint(ui, to_screen, &sketch.placement, reading, palette);
    } else if preview.backdrop.is_some() {
        crop(ui, to_screen, reading, palette);
    } else {
        // A map with no outer wall would otherwise have no edge.
        ui.painter().rect_stroke(rect, 0, (1.0, palette.muted), StrokeKind::Outside);
    }
    if preview.is_answered() {
        route_and_ends(ui, shown, to_screen, reading, palette);
    }
    if let Some(Doubt::Crossing(pixel)) = shown.doubt {
        let centre = to_screen * Pos2::from(pixel.map(|it| it as f32));
        for stroke in [(5.0, palette.background), (2.5, palette.problem)] {
            ui.painter().circle_stroke(centre, 16.0, stroke);
        }
    }
}

fn texture(ui: &Ui, sketch: &Sketch, is_brushing: bool) -> TextureHandle {
    let (key, wanted) = (egui::Id::new("sketch"), (sketch.stamp, is_brushing));
    let known = ui.data(|data| data.get_temp::<((Stamp, bool), TextureHandle)>(key));
    known.filter(|it| it.0 == wanted).map(|it| it.1).unwrap_or_else(|| {
        let image = sketch.tracing.as_ref().filter(|_| is_brushing).unwrap_or(&sketch.image);
        let texture = ui.ctx().load_texture("sketch", image.clone(), TextureOptions::LINEAR);
        ui.data_mut(|data| data.insert_temp(key, (wanted, texture.clone())));
        texture
    })
}

/// Where a thing that can be dragged is now, and whether it has just been dropped there. An arrow
/// key moves it by `step`, and drops it.
fn handle(ui: &Ui, name: String, index: usize, at: Pos2, bounds: Rect, step: f32) -> (Pos2, bool) {
    if preview_brush::is_in_hand(ui) {
        return (at, false);
    }
    let grip = Rect::from_center_size(at, egui::Vec2::splat(if is_touch() { 36.0 } else { 22.0 }));
    let response = ui
        .interact(grip, ui.id().with((&name, index)), Sense::drag())
        .on_hover_cursor(CursorIcon::Grab);
    let response = response.named(name).described(|node| node.set_role(Role::Application));
    let response = response.explained(t!("preview-handle-keys"));
    let pressed = take_arrows(&response);
    if pressed != egui::Vec2::ZERO {
        return (bounds.clamp(at + step * pressed), true);
    }
    let now = match response.interact_pointer_pos() {
        Some(pointer) if response.dragged() || response.drag_stopped() => bounds.clamp(pointer),
        _ => at,
    };
    // A click is no drag.
    (now, response.drag_stopped() && !ui.input(|input| input.pointer.any_click()))
}

fn route_and_ends(
    ui: &Ui,
    Shown { opened, sketch, route, .. }: &Shown,
    to_screen: RectTransform,
    reading: &mut Reading,
    palette: &Palette,
) {
    let Ok(maze) = opened.document.maze() else { return };
    let (placement, painter) = (&sketch.placement, ui.painter());
    let centre = |cell: Cell| to_screen * Pos2::from(placement.centre(cell));
    if let Some(ids) = route.as_ref().map(Route::ids) {
        let ids = ids.iter().step_by(ids.len() / MOST_POINTS + 1);
        let mut points: Vec<Pos2> = ids.map(|&id| centre(maze.grid().cell(id))).collect();
        points.dedup_by(|next, last| next.distance(*last) < SHORTEST_SEGMENT);
        painter.extend(
            points
                .windows(2)
                .map(|pair| Shape::line_segment([pair[0], pair[1]], (2.0, palette.accent))),
        );
    }
    let step = centre(Cell::new(0, 0)).distance(centre(Cell::new(1, 0))).max(LEAST_STEP);
    let dropped_on = |at: Pos2| {
        let Cell { x, y } =
            maze.grid().cell(placement.open_cell_at(maze, (to_screen.inverse() * at).into())?);
        Some([x, y])
    };
    let goals: Vec<[u32; 2]> = maze.goals().map(|Cell { x, y }| [x, y]).collect();
    for (index, &[x, y]) in goals.iter().enumerate().take(MOST_GOALS) {
        let (at, is_dropped) =
            handle(ui, t!("role-goal"), index, centre(Cell::new(x, y)), *to_screen.to(), step);
        painter.add(star(at, 10.0, palette.goal, Stroke::new(2.5, palette.goal_edge)));
        if is_dropped && let Some(cell) = dropped_on(at) {
            reading.goals.clone_from(&goals);
            reading.goals[index] = cell;
        }
    }
    let (at, is_dropped) =
        handle(ui, t!("role-start"), 0, centre(maze.start()), *to_screen.to(), step);
    painter.circle(at, 7.0, palette.start, (1.5, palette.floor));
    if is_dropped {
        reading.start = dropped_on(at).or(reading.start);
    }
}

fn crop(ui: &Ui, to_screen: RectTransform, reading: &mut Reading, palette: &Palette) {
    let corners = reading.crop.map(|it| it.map(|at| at as f32));
    let kept = corners
        .map_or(*to_screen.from(), |[l, t, r, b]| Rect::from_min_max(pos2(l, t), pos2(r, b)));
    // The handles stand just outside the corners, clear of a start that is in one.
    let (now, bounds) = (to_screen.transform_rect(kept).expand(4.0), to_screen.to().expand(4.0));
    let [(min, moved_min), (max, moved_max)] = [0, 1]
        .map(|it| handle(ui, t!("preview-crop"), it, [now.min, now.max][it], bounds, LEAST_STEP));
    let frame = Rect::from_two_pos(min, max);
    ui.painter().rect_stroke(frame, 0, (1.0, palette.muted), StrokeKind::Middle);
    for corner in [min, max] {
        ui.painter().rect_filled(
            Rect::from_center_size(corner, vec2(10.0, 10.0)),
            2,
            palette.highlight,
        );
    }
    if moved_min || moved_max {
        let Rect { min, max } = to_screen.inverse().transform_rect(frame.shrink(4.0));
        let crop = Some([min.x, min.y, max.x, max.y].map(|at| at.round() as u32));
        *reading = Reading { crop, ..reading.clone().without_ends() };
    }
}
