//! Shapes that both the panes and the panel show.

use bevy_egui::egui::{Mesh, Shape};

use crate::game::prelude::*;

const YARN: Color32 = hex(0xf58bb0);
const YARN_STRAND: Color32 = hex(0xa8365f);

pub(crate) fn polygon(centre: Pos2, radius: f32, corners: &[[f32; 2]], fill: Color32) -> Shape {
    let corners = corners.iter().map(|&[x, y]| centre + radius * vec2(x, y)).collect();
    Shape::convex_polygon(corners, fill, Stroke::NONE)
}

pub(crate) fn star(centre: Pos2, radius: f32, fill: Color32, edge: Stroke) -> Shape {
    let corners = symbols::star().map(|[x, y]| centre + radius * vec2(x, y)).to_vec();
    let mut mesh = Mesh::default();
    corners.iter().chain([&centre]).for_each(|&corner| mesh.colored_vertex(corner, fill));
    (0..10).for_each(|index| mesh.add_triangle(10, index, (index + 1) % 10));
    // A mesh has hard edges, which the thin line in its own colour smooths.
    let smoothing = Shape::closed_line(corners.clone(), (0.8, fill));
    Shape::Vec(vec![Shape::closed_line(corners, edge), mesh.into(), smoothing])
}

pub(crate) fn fish(centre: Pos2, radius: f32, colour: Color32) -> Shape {
    Shape::Vec(vec![
        polygon(centre, radius, &[[0.3, 0.0], [1.0, -0.55], [1.0, 0.55]], colour),
        Shape::ellipse_filled(centre - vec2(0.22 * radius, 0.0), radius * vec2(0.75, 0.48), colour),
        Shape::circle_filled(centre + radius * vec2(-0.58, -0.1), 0.1 * radius, Color32::BLACK),
    ])
}

/// A ball of it.
pub(crate) fn yarn(centre: Pos2, radius: f32, palette: &Palette) -> Shape {
    let strand = |turn: f32, aside: f32| {
        let (along, across) = (egui::Vec2::angled(turn), egui::Vec2::angled(turn).rot90());
        let half = 0.9 * (1.0 - aside * aside).sqrt();
        let at = |part: f32| {
            centre + radius * (along * part * half + across * (aside - 0.16 * (1.0 - part * part)))
        };
        Shape::line(
            [-1.0, -0.5, 0.0, 0.5, 1.0].map(at).into(),
            ((0.11 * radius).max(0.7), YARN_STRAND),
        )
    };
    let ball = [
        Shape::circle_filled(centre, radius + 1.2, palette.goal_edge),
        Shape::circle_filled(centre, radius, YARN),
    ];
    Shape::Vec(
        ball.into_iter().chain([-0.35, 0.1, 0.55].map(|aside| strand(-0.7, aside))).collect(),
    )
}

/// Three stars in a row, of which `earned` are lit.
pub(crate) fn three_stars(centre: Pos2, radius: f32, earned: u8, palette: &Palette) -> Shape {
    let unlit = palette.wall.lerp_to_gamma(palette.raised, 0.6);
    let stars = (0..3).map(|index| {
        let at = centre + vec2((f32::from(index) - 1.0) * 2.2 * radius, 0.0);
        star(at, radius, if index < earned { palette.goal } else { unlit }, Stroke::NONE)
    });
    Shape::Vec(stars.collect())
}
