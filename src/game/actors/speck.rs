//! How one of a crowd looks. There can be thousands, so it is far cheaper to draw than a figure.

use bevy_egui::egui::{Mesh, Shape};

use super::pose::Pose;
use crate::game::prelude::*;

/// Past this many in view, their edges are not smoothed.
const MOST_SMOOTH: usize = 1500;
/// Its round end leads.
const DROP: [[f32; 2]; 7] =
    [[-1.0, 0.0], [0.2, -0.6], [0.65, -0.5], [0.9, -0.2], [0.9, 0.2], [0.65, 0.5], [0.2, 0.6]];

/// A dart that points where it is going, or a square if it is stuck. A swimmer is a drop.
#[derive(Component, Clone, Copy)]
#[require(Pose)]
pub(crate) struct Speck {
    /// Of length 1.
    pub heading: Vec2,
    pub is_stuck: bool,
    pub swims: bool,
    /// Whether it has its cell to itself, and so may fill it.
    pub takes_room: bool,
    /// From 0 to 1, so that those side by side can be told apart.
    pub brightness: f32,
}

impl Default for Speck {
    fn default() -> Self {
        Self { heading: Vec2::X, is_stuck: false, swims: false, takes_room: false, brightness: 1.0 }
    }
}

impl Speck {
    fn corners(&self, at: Pos2, radius: f32) -> impl Iterator<Item = Pos2> {
        let (corners, heading): (&[[f32; 2]], _) = match self.is_stuck {
            true => (&[[0.6, -0.6], [0.6, 0.6], [-0.6, 0.6], [-0.6, -0.6]], Vec2::X),
            false if self.swims => (&DROP, self.heading),
            false => (&[[1.0, 0.0], [-0.8, 0.7], [-0.8, -0.7]], self.heading),
        };
        let turned = corners.iter().map(move |&corner| heading.rotate(corner.into()) * radius);
        turned.map(move |corner| at + vec2(corner.x, corner.y))
    }

    fn colour(&self, usual: [Color32; 2], palette: &Palette) -> Color32 {
        let colour = if self.is_stuck { palette.problem } else { usual[usize::from(self.swims)] };
        palette.tint(colour, 0.65 + 0.35 * self.brightness)
    }

    pub fn shape(&self, at: Pos2, radius: f32, palette: &Palette) -> Shape {
        Shape::convex_polygon(
            self.corners(at, radius).collect(),
            self.colour(usual_colours(palette), palette),
            Stroke::NONE,
        )
    }

    /// Many, each with its point on the screen.
    pub fn all_as_shape(specks: &[(Self, Pos2)], radius: f32, palette: &Palette) -> Shape {
        if specks.len() <= MOST_SMOOTH {
            return Shape::Vec(
                specks.iter().map(|(it, at)| it.shape(*at, radius, palette)).collect(),
            );
        }
        let usual = usual_colours(palette);
        let mut mesh = Mesh::default();
        for (speck, at) in specks {
            let (first, colour) = (mesh.vertices.len() as u32, speck.colour(usual, palette));
            speck.corners(*at, radius).for_each(|corner| mesh.colored_vertex(corner, colour));
            (first + 2..mesh.vertices.len() as u32)
                .for_each(|last| mesh.add_triangle(first, last - 1, last));
        }
        mesh.into()
    }
}

/// Of one that walks, and of one that swims.
fn usual_colours(palette: &Palette) -> [Color32; 2] {
    [Solver::ASTAR, Solver::DFS].map(|solver| palette.solver(solver))
}
