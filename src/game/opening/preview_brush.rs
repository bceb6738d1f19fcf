//! The brush in the preview, which mends a wall or a leak of a picture.

use bevy_egui::egui::emath::RectTransform;
use bevy_egui::egui::{CursorIcon, Shape};

use super::input::Reading;
use crate::game::prelude::*;
use crate::game::widgets::{button, heading, note, share_of_row, unless};
use crate::import::{BrushStroke, Placement};

/// In corridor widths: the brush's radius for a wall, and for floor.
const RADII: [f32; 2] = [0.1, 0.3];
/// In points on the screen: the largest radius, for a picture whose corridors were not found.
const LARGEST_RADIUS: f32 = 8.0;
/// In points on the screen: how far the pointer moves before a stroke gets another corner.
const SPACING: f32 = 2.0;

#[derive(Clone, Default)]
struct Brush {
    /// Whether it paints wall or floor, if it has been taken up.
    paints_wall: Option<bool>,
    /// The stroke that is being drawn, in the picture's pixels.
    points: Vec<Pos2>,
    /// When it was last shown. Each preview begins with the brush put down.
    frame: u64,
}

impl Brush {
    fn load(ui: &Ui) -> Self {
        let frame = ui.ctx().cumulative_frame_nr();
        let known = ui.data(|data| data.get_temp::<Self>(egui::Id::NULL));
        Self { frame, ..known.filter(|it| it.frame + 1 >= frame).unwrap_or_default() }
    }

    fn store(self, ui: &Ui) {
        ui.data_mut(|data| data.insert_temp(egui::Id::NULL, self));
    }
}

pub(super) fn is_in_hand(ui: &Ui) -> bool {
    Brush::load(ui).paints_wall.is_some()
}

pub(super) fn controls(ui: &mut Ui, reading: &mut Reading, palette: &Palette) {
    let mut brush = Brush::load(ui);
    heading(ui, t!("preview-brush"));
    ui.horizontal(|ui| {
        let width = share_of_row(ui, 3);
        for (is_wall, label) in
            [(true, t!("preview-brush-wall")), (false, t!("preview-brush-floor"))]
        {
            let is_chosen = brush.paints_wall == Some(is_wall);
            if button(ui, label, "", is_chosen.then_some(palette.accent), width).clicked() {
                brush.paints_wall = (!is_chosen).then_some(is_wall);
            }
        }
        let obstacle = reading.strokes.is_empty().then(|| t!("preview-brush-unused"));
        if unless(ui, obstacle, |ui| button(ui, t!("preview-brush-undo"), "", None, width))
            .clicked()
        {
            reading.strokes.pop();
        }
    });
    note(
        ui,
        t!(if brush.paints_wall.is_some() {
            "preview-brush-in-hand"
        } else {
            "preview-brush-about"
        }),
    );
    brush.store(ui);
}

/// Lets the pointer paint on the picture, and shows the strokes.
pub(super) fn paint(
    ui: &Ui,
    to_screen: RectTransform,
    placement: &Placement,
    reading: &mut Reading,
    palette: &Palette,
) {
    let mut brush = Brush::load(ui);
    let Some(is_wall) = brush.paints_wall else { return };
    let (rect, zoom) = (*to_screen.to(), to_screen.scale().x);
    let response = ui.interact(rect, ui.id().with("brush"), Sense::DRAG);
    let response = response.on_hover_cursor(CursorIcon::Crosshair);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Other, true, t!("preview-brush")));
    if let Some(pointer) = response.interact_pointer_pos() {
        // In a slow frame the pointer has already left the place where it was pressed.
        let pressed =
            ui.input(|input| input.pointer.press_origin()).filter(|_| brush.points.is_empty());
        for point in pressed.into_iter().chain([pointer]) {
            let point = to_screen.inverse() * rect.clamp(point);
            if brush.points.last().is_none_or(|last| last.distance(point) * zoom >= SPACING) {
                brush.points.push(point);
            }
        }
    }
    let corridor = placement.corridor * placement.framing.scale;
    let radius = (RADII[usize::from(!is_wall)] * corridor).min(LARGEST_RADIUS / zoom).max(0.5);
    let points = brush.points.iter().map(|&point| point.into()).collect();
    let current = BrushStroke { is_wall, radius, points };

    let painter = ui.painter_at(rect);
    for stroke in reading.strokes.iter().chain([&current]) {
        let colour = if stroke.is_wall { palette.problem } else { palette.start };
        let (radius, points) = ((stroke.radius * zoom).max(1.0), stroke.points.iter());
        let points: Vec<Pos2> = points.map(|&point| to_screen * Pos2::from(point)).collect();
        painter.extend(points.iter().map(|&point| Shape::circle_filled(point, radius, colour)));
        let line = |pair: &[Pos2]| Shape::line_segment([pair[0], pair[1]], (2.0 * radius, colour));
        painter.extend(points.windows(2).map(line));
    }
    if !response.is_pointer_button_down_on() && !brush.points.is_empty() {
        brush.points.clear();
        reading.strokes.push(current);
    }
    brush.store(ui);
}
