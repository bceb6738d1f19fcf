//! Draws lines and marks over one pane, given cells instead of points.

use std::f32::consts::TAU;

use bevy::math::Vec2;
use bevy_egui::egui::{self, Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, pos2};

use crate::game::view::{Lens, cell_under, centre_of};
use crate::maze::{Id, Maze};

/// A longer line skips cells evenly. By then they are smaller than a pixel.
const MOST_CORNERS: usize = 12_000;

pub(super) struct Canvas<'a> {
    pub painter: Painter,
    pub lens: Lens,
    /// Pixels to a point.
    pub scale: f32,
    pub maze: &'a Maze,
}

pub(super) fn star(centre: Pos2, radius: f32, fill: Color32, edge: Stroke) -> Shape {
    let corner = |index: u32| {
        let reach = if index.is_multiple_of(2) { radius } else { 0.45 * radius };
        centre + reach * egui::Vec2::angled(TAU * (index as f32 / 10.0 - 0.25))
    };
    let corners: Vec<Pos2> = (0..10).map(corner).collect();
    let mut mesh = Mesh::default();
    corners.iter().chain([&centre]).for_each(|&corner| mesh.colored_vertex(corner, fill));
    (0..10).for_each(|index| mesh.add_triangle(10, index, (index + 1) % 10));
    // A mesh has hard edges, which the thin line in its own colour smooths.
    Shape::Vec(vec![
        Shape::closed_line(corners.clone(), edge),
        mesh.into(),
        Shape::closed_line(corners, (0.8, fill)),
    ])
}

impl Canvas<'_> {
    /// In points.
    pub fn cell_size(&self) -> f32 {
        self.lens.cell_size / self.scale
    }

    /// A share of a cell's size, but enough points to be seen.
    pub fn size(&self, share: f32, at_least: f32) -> f32 {
        (share * self.cell_size()).max(at_least)
    }

    pub fn point(&self, place: Vec2) -> Pos2 {
        let pixel = self.lens.pixel_at(place) / self.scale;
        pos2(pixel.x, pixel.y)
    }

    pub fn centre(&self, cell: Id) -> Pos2 {
        self.point(centre_of(self.maze.grid(), cell))
    }

    pub fn square(&self, cell: Id, share: f32, at_least: f32) -> Rect {
        Rect::from_center_size(self.centre(cell), egui::Vec2::splat(self.size(share, at_least)))
    }

    pub fn is_visible(&self, cell: Id) -> bool {
        self.painter.clip_rect().expand(self.size(1.0, 8.0)).contains(self.centre(cell))
    }

    /// Draws a mark that stands at `point`. One in a tiny cell at the edge may overhang the pane.
    pub fn mark(&self, point: Pos2, shape: Shape) {
        let (mut painter, pane) = (self.painter.clone(), self.painter.clip_rect());
        if pane.contains(point) {
            painter.set_clip_rect(pane.expand(8.0));
        }
        painter.add(shape);
    }

    /// For cells large enough to write in. It looks at places close enough to miss none.
    pub fn visible_cells(&self) -> Vec<Id> {
        let view = self.lens.view(self.maze.grid()).inflate(0.5);
        let counts = (view.size() / 0.4).as_uvec2();
        let places =
            (0..=counts.y).flat_map(|y| (0..=counts.x).map(move |x| Vec2::new(x as f32, y as f32)));
        let mut cells: Vec<Id> =
            places.filter_map(|at| cell_under(self.maze, view.min + at * 0.4)).collect();
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    /// A line through the centres of `cells`, moved aside by a share of a cell. A leap through a
    /// portal is dotted.
    pub fn line(&self, cells: &[Id], stroke: Stroke, aside: f32) {
        let shift = egui::Vec2::splat(aside * self.cell_size());
        let is_leap = |from: Id, to: Id| {
            self.maze.has_portal(from) && self.maze.grid().touching(from, to).is_none()
        };
        let mut previous = None;
        let whole = self.maze.portals().is_empty().then_some(cells);
        let pieces = whole.is_none().then(|| cells.chunk_by(|&from, &to| !is_leap(from, to)));
        for piece in whole.into_iter().chain(pieces.into_iter().flatten()) {
            if let Some((from, &to)) = previous.zip(piece.first()) {
                self.dotted([self.centre(from) + shift, self.centre(to) + shift], stroke);
            }
            previous = piece.last().copied();
            let mut stride = (1.0 / self.lens.cell_size).ceil() as usize;
            let runs = loop {
                match self.visible_runs(piece, stride, shift) {
                    Some(runs) => break runs,
                    None => stride *= 2,
                }
            };
            self.painter.extend(runs.into_iter().map(|run| Shape::line(run, stroke)));
        }
    }

    /// The corners of each part of a line that is in view, or `None` if they are too many.
    fn visible_runs(
        &self,
        cells: &[Id],
        stride: usize,
        shift: egui::Vec2,
    ) -> Option<Vec<Vec<Pos2>>> {
        let view = self.painter.clip_rect().expand(3.0 * stride as f32 * self.cell_size());
        let (mut runs, mut corners, mut index) = (vec![Vec::new()], 0, 0);
        while let Some(&cell) = cells.get(index) {
            let (point, run) = (self.centre(cell) + shift, runs.last_mut()?);
            let cells_outside = (point - view.clamp(point)).abs().max_elem() / self.cell_size();
            // A move covers so much at most, so a line this far out stays out for that many.
            let skip =
                stride.max((cells_outside / self.maze.grid().longest_step() as f32) as usize);
            let is_straight_on =
                |a: Pos2, b: Pos2| (b - a).normalized().dot((point - b).normalized()) > 0.999;
            match run[..] {
                [.., a, b] if is_straight_on(a, b) => drop(run.pop()),
                [] if cells_outside > 0.0 => {}
                _ => corners += 1,
            }
            if cells_outside == 0.0 || !run.is_empty() {
                run.push(point);
            }
            if cells_outside > 0.0 && !run.is_empty() {
                runs.push(Vec::new());
            }
            if corners > MOST_CORNERS {
                return None;
            }
            index = if index + 1 == cells.len() {
                cells.len()
            } else {
                (index + skip).min(cells.len() - 1)
            };
        }
        Some(runs)
    }

    fn dotted(&self, [from, to]: [Pos2; 2], stroke: Stroke) {
        let spacing = (3.0 * stroke.width).max(from.distance(to) / 400.0);
        let colour = stroke.color.gamma_multiply(0.6);
        self.painter.extend(Shape::dotted_line(&[from, to], colour, spacing, stroke.width * 0.35));
    }
}
