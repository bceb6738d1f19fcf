//! Shapes that both the panes and the panel show.

use bevy_egui::egui::{Mesh, Shape};

use crate::game::prelude::*;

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

/// Three stars in a row, of which `earned` are lit.
pub(crate) fn three_stars(centre: Pos2, radius: f32, earned: u8, palette: &Palette) -> Shape {
    let unlit = palette.wall.lerp_to_gamma(palette.raised, 0.6);
    let stars = (0..3).map(|index| {
        let at = centre + vec2((f32::from(index) - 1.0) * 2.2 * radius, 0.0);
        star(at, radius, if index < earned { palette.goal } else { unlit }, Stroke::NONE)
    });
    Shape::Vec(stars.collect())
}
