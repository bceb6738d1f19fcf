//! The player and the rival, with their trails, and what happens round them.

use std::f32::consts::{PI, TAU};

use bevy_egui::egui::{Color32, Pos2, Shape, Stroke, Vec2, vec2};

use super::Panel;
use super::canvas::Canvas;
use super::figures::{cat, polygon};
use crate::game::player::{Walker, on_screen};

const SPARKS: u32 = 28;

impl Panel<'_> {
    /// Where a walker is drawn, and its size from 0 to 1: it shrinks into a portal and grows out.
    fn stance(&self, canvas: &Canvas, walker: &Walker) -> (Pos2, f32) {
        let grid = canvas.maze.grid();
        match walker.stride() {
            _ if self.preferences.reduced_motion => (canvas.centre(walker.cell()), 1.0),
            Some((next, progress)) if grid.touching(walker.cell(), next).is_none() => {
                (canvas.point(walker.place(grid)), (2.0 * progress - 1.0).abs())
            }
            _ => (canvas.point(walker.place(grid)), 1.0),
        }
    }

    /// `aside` moves the trail off the centre line, to run beside a route.
    pub(super) fn trail(&self, canvas: &Canvas, aside: f32) {
        let (walker, colour) = (&self.scene.player.walker, self.palette.accent);
        let stroke = Stroke::new(canvas.size(0.16, 1.5).min(7.0), colour);
        let faded = Stroke { color: self.palette.floor.lerp_to_gamma(colour, 0.4), ..stroke };
        for branch in walker.trail.abandoned() {
            canvas.line(branch, faded, aside);
        }
        canvas.line(walker.trail.thread(), stroke, aside);
        if let (at, 1.0) = self.stance(canvas, walker) {
            let shift = Vec2::splat(aside * canvas.cell_size());
            canvas.painter.line_segment([canvas.centre(walker.cell()) + shift, at + shift], stroke);
        }
    }

    pub(super) fn walkers(&self, canvas: &Canvas) {
        for (index, &cell) in self.scene.hint.cells.iter().enumerate() {
            let colour = self.palette.goal.gamma_multiply(1.0 - 0.14 * index as f32);
            canvas.painter.circle_filled(canvas.centre(cell), canvas.size(0.14, 2.5), colour);
        }
        self.rival(canvas);
        self.player(canvas);
        if let Some(done) =
            self.scene.player.celebration.filter(|_| !self.preferences.reduced_motion)
        {
            self.celebration(canvas, done);
        }
    }

    fn rival(&self, canvas: &Canvas) {
        let Some(rival) = &self.scene.race.rival else { return };
        // Its moves would give away walls that the player has not seen.
        let next = rival.walker.stride().map(|(next, _)| next);
        if [rival.walker.cell()].into_iter().chain(next).all(|cell| self.scene.player.may_see(cell))
        {
            let (at, size) = self.stance(canvas, &rival.walker);
            let corners = [(0.0, -1.0), (0.95, 0.7), (-0.95, 0.7)];
            canvas.mark(
                at,
                polygon(at, canvas.size(0.46, 7.0) * size, &corners, self.palette.problem),
            );
        }
    }

    fn player(&self, canvas: &Canvas) {
        let player = self.scene.player;
        let (mut at, size) = self.stance(canvas, &player.walker);
        if let Some((dir, done)) = player.bump.filter(|_| !self.preferences.reduced_motion) {
            let push = on_screen(dir) * canvas.size(0.14, 2.0) * (done * PI).sin();
            at += vec2(push.x, push.y);
        }
        let radius = canvas.size(0.33, 5.0) * size;
        if self.scene.lead.is_leading {
            canvas.painter.circle_filled(
                at,
                radius * 1.7,
                self.palette.accent.gamma_multiply(0.35),
            );
        }
        if self.has_cat() {
            return canvas.mark(at, cat(at, radius, self.palette.accent));
        }
        canvas.mark(at, Shape::circle_filled(at, radius, self.palette.accent));
        canvas.mark(
            at,
            Shape::circle_stroke(at, radius, ((radius * 0.14).clamp(1.0, 3.0), self.palette.text)),
        );
    }

    fn celebration(&self, canvas: &Canvas, done: f32) {
        let (centre, flight) =
            (canvas.centre(self.scene.player.walker.cell()), 1.0 - (1.0 - done).powi(3));
        let colours: Vec<Color32> =
            self.palette.solvers.into_iter().chain([self.palette.goal]).collect();
        for spark in 0..SPARKS {
            let reach = (40.0 + 70.0 * (spark as f32 * 0.618).fract()) * flight;
            let at = centre + reach * Vec2::angled(TAU * spark as f32 / SPARKS as f32);
            canvas.painter.circle_filled(
                at,
                5.0 * (1.0 - done),
                colours[spark as usize % colours.len()],
            );
        }
    }
}
