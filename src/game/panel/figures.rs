//! The things that stand in a maze: start, goals and portals, and the cat and its fish.

use bevy_egui::egui::ecolor::Hsva;
use bevy_egui::egui::{Align2, Color32, Pos2, Shape, Stroke, Vec2, vec2};

use super::Panel;
use super::canvas::{Canvas, star};
use super::theme::bold;
use crate::game::view::cell_under;
use crate::maze::Id;
use crate::preset::Preset;

/// More marks of one kind than this would hide the maze.
const MOST_MARKS: usize = 1000;

/// A, B, … Z, AA, AB, …
fn portal_letters(pair: usize) -> String {
    let letter = char::from(b'A' + (pair % 26) as u8);
    if pair < 26 { letter.into() } else { format!("{}{letter}", portal_letters(pair / 26 - 1)) }
}

pub(super) fn polygon(centre: Pos2, radius: f32, corners: &[(f32, f32)], fill: Color32) -> Shape {
    let corners = corners.iter().map(|&(x, y)| centre + radius * vec2(x, y)).collect();
    Shape::convex_polygon(corners, fill, Stroke::NONE)
}

fn fish(centre: Pos2, radius: f32, colour: Color32) -> Shape {
    Shape::Vec(vec![
        polygon(centre, radius, &[(0.3, 0.0), (1.0, -0.55), (1.0, 0.55)], colour),
        Shape::ellipse_filled(centre - vec2(0.22 * radius, 0.0), radius * vec2(0.75, 0.48), colour),
        Shape::circle_filled(centre + radius * vec2(-0.58, -0.1), 0.1 * radius, Color32::BLACK),
    ])
}

pub(super) fn cat(centre: Pos2, radius: f32, fur: Color32) -> Shape {
    let at = |x: f32, y: f32| centre + radius * vec2(x, y);
    let mut parts = vec![Shape::ellipse_filled(at(0.0, 0.1), radius * vec2(1.0, 0.85), fur)];
    parts.push(polygon(centre, radius, &[(-0.95, -0.1), (-0.85, -1.15), (-0.1, -0.65)], fur));
    parts.push(polygon(centre, radius, &[(0.1, -0.65), (0.85, -1.15), (0.95, -0.1)], fur));
    for side in [-1.0, 1.0] {
        parts.push(Shape::circle_filled(at(0.4 * side, -0.05), 0.2 * radius, Color32::WHITE));
        parts.push(Shape::ellipse_filled(
            at(0.4 * side, -0.05),
            radius * vec2(0.07, 0.16),
            Color32::BLACK,
        ));
        for droop in [0.25, 0.6] {
            let whisker = [at(0.35 * side, 0.4), at(1.2 * side, droop)];
            parts.push(Shape::line_segment(whisker, (1.0, Color32::WHITE)));
        }
    }
    parts.push(polygon(
        centre,
        radius,
        &[(-0.14, 0.25), (0.14, 0.25), (0.0, 0.45)],
        Color32::LIGHT_RED,
    ));
    Shape::Vec(parts)
}

impl Panel<'_> {
    pub(super) fn has_cat(&self) -> bool {
        self.scene.board.preset == Some(Preset::CatAndFish)
    }

    pub(super) fn portals(&self, canvas: &Canvas) {
        let pairs = canvas.maze.portals().iter().enumerate();
        let loose = self.scene.editor.loose_portal.map(|cell| (canvas.maze.portals().len(), cell));
        let ends = pairs.flat_map(|(pair, ends)| ends.map(|cell| (pair, cell))).chain(loose);
        let radius = canvas.size(0.46, 4.0);
        for (pair, cell) in ends
            .filter(|&(_, cell)| canvas.is_visible(cell) && self.scene.player.may_see(cell))
            .take(MOST_MARKS)
        {
            let colour =
                Color32::from(Hsva::new((0.78 + 0.723 * pair as f32).fract(), 0.75, 0.95, 1.0));
            let corners = [(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)];
            canvas.painter.add(polygon(
                canvas.centre(cell),
                radius.max(6.5) * 1.1,
                &corners,
                colour,
            ));
            let letters = portal_letters(pair);
            let font = bold((radius.max(6.5) * 1.25 / (letters.len() as f32).sqrt()).round());
            canvas.painter.text(
                canvas.centre(cell),
                Align2::CENTER_CENTER,
                letters,
                font,
                Color32::BLACK,
            );
        }
    }

    /// Where cells show numbers, the marks are smaller and keep to a corner.
    pub(super) fn ends(&self, canvas: &Canvas, in_corner: bool) {
        let (maze, palette) = (canvas.maze, self.palette);
        let (shrink, shift) =
            if in_corner { (0.4, vec2(0.0, -0.3 * canvas.cell_size())) } else { (1.0, Vec2::ZERO) };
        let edge = Stroke::new(1.5, palette.floor);
        let radius = canvas.size(0.32 * shrink, 4.5);
        let start =
            Shape::circle_filled(canvas.centre(maze.start_id()) + shift, radius, palette.start);
        let rim = Shape::circle_stroke(canvas.centre(maze.start_id()) + shift, radius, edge);
        canvas.mark(canvas.centre(maze.start_id()), Shape::Vec(vec![start, rim]));
        let radius = canvas.size(0.44 * shrink, 7.0);
        let edge = Stroke::new(
            2.5,
            if self.preferences.light_theme { palette.wall } else { palette.floor },
        );
        for &goal in
            maze.goal_ids().iter().filter(|&&goal| canvas.is_visible(goal)).take(MOST_MARKS)
        {
            let centre = canvas.centre(goal) + shift;
            canvas.mark(
                centre,
                match self.has_cat() {
                    true => fish(centre, radius, palette.goal),
                    false => star(centre, radius, palette.goal, edge),
                },
            );
        }
    }

    pub(super) fn pointed_cell(&self) -> Option<Id> {
        cell_under(&self.scene.board.maze, self.scene.camera.pointer?)
    }
}
