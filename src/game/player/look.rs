//! How the player looks: a disc or a cat, with a halo while it is led, and sparks when it wins.

use std::f32::consts::{PI, TAU};

use bevy_egui::egui::Shape;

use super::state::{Lead, Player};
use crate::game::actors::{Depth, Figure, Pen};
use crate::game::board::{Board, on_screen};
use crate::game::prelude::*;
use crate::game::widgets::polygon;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, choose_figure.in_set(Phase::Paint));
}

const SPARKS: u32 = 28;

fn choose_figure(
    player: Single<(Entity, &Player, &Lead)>,
    board: Res<Board>,
    preferences: Res<Preferences>,
    mut commands: Commands,
) {
    let (entity, player, &Lead { is_leading, .. }) = *player;
    let (moves, is_cat) = (!preferences.reduced_motion, board.has_cat_and_fish());
    let bump = if moves { player.bump.as_ref() } else { None };
    let push =
        bump.map_or(Vec2::ZERO, |(dir, timer)| on_screen(*dir) * (timer.fraction() * PI).sin());
    let celebration = if moves { player.celebration.as_ref().map(Timer::fraction) } else { None };
    commands.entity(entity).insert(Figure::new(Depth::Player, move |pen| {
        let (at, radius) =
            (pen.at + vec2(push.x, push.y) * pen.size(0.14, 2.0), pen.size(0.33, 5.0));
        let Palette { accent, text, .. } = *pen.palette;
        let halo =
            is_leading.then(|| Shape::circle_filled(at, radius * 1.7, accent.gamma_multiply(0.35)));
        let rim = Shape::circle_stroke(at, radius, ((radius * 0.14).clamp(1.0, 3.0), text));
        let body = match is_cat {
            true => cat(at, radius, accent),
            false => vec![Shape::circle_filled(at, radius, accent), rim],
        };
        let sparks = celebration.into_iter().flat_map(|done| sparks(pen, done));
        Shape::Vec(halo.into_iter().chain(body).chain(sparks).collect())
    }));
}

fn sparks(pen: &Pen, done: f32) -> impl Iterator<Item = Shape> {
    let (centre, flight) = (pen.at, 1.0 - (1.0 - done).powi(3));
    let colours = Solver::all().take(4).map(|it| pen.palette.solver(it)).chain([pen.palette.goal]);
    (0..SPARKS).zip(colours.cycle()).map(move |(spark, colour)| {
        let reach = (40.0 + 70.0 * (spark as f32 * 0.618).fract()) * flight;
        let at = centre + reach * egui::Vec2::angled(TAU * spark as f32 / SPARKS as f32);
        Shape::circle_filled(at, 5.0 * (1.0 - done), colour)
    })
}

fn cat(centre: Pos2, radius: f32, fur: Color32) -> Vec<Shape> {
    let at = |x: f32, y: f32| centre + radius * vec2(x, y);
    let mut parts = vec![Shape::ellipse_filled(at(0.0, 0.1), radius * vec2(1.0, 0.85), fur)];
    parts.push(polygon(centre, radius, &[[-0.95, -0.1], [-0.85, -1.15], [-0.1, -0.65]], fur));
    parts.push(polygon(centre, radius, &[[0.1, -0.65], [0.85, -1.15], [0.95, -0.1]], fur));
    for side in [-1.0, 1.0] {
        let eye = at(0.4 * side, -0.05);
        parts.push(Shape::circle_filled(eye, 0.2 * radius, Color32::WHITE));
        parts.push(Shape::ellipse_filled(eye, radius * vec2(0.07, 0.16), Color32::BLACK));
        for droop in [0.25, 0.6] {
            let whisker = [at(0.35 * side, 0.4), at(1.2 * side, droop)];
            parts.push(Shape::line_segment(whisker, (1.0, Color32::WHITE)));
        }
    }
    let nose = [[-0.14, 0.25], [0.14, 0.25], [0.0, 0.45]];
    parts.push(polygon(centre, radius, &nose, Color32::LIGHT_RED));
    parts
}
