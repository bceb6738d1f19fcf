//! Turns cells into the points and lines of one pane.

use bevy_egui::egui::epaint::{Mesh, Tessellator, Vertex};
use bevy_egui::egui::{Rect, Shape};

use super::pane_camera::PaneCamera;
use super::viewports::Viewports;
use crate::game::actors::Walker;
use crate::game::board::{Board, DrawnGraph, cell_under, centre_of, curve_between};
use crate::game::prelude::*;
use crate::game::view::camera::MazeCamera;
use crate::game::view::placement::Placement;
use crate::game::view::pointed::Pointed;
use crate::graph::NodeFigure;

/// A longer line skips cells evenly. By then they are smaller than a pixel.
const MOST_CORNERS: usize = 12_000;
/// In points. In smaller cells, the curve of a move round a ring, or a bridge, cannot be seen.
const FOR_A_CURVE: f32 = 8.0;

/// In cells from a centre: where f ends.
const CLEAR_OF_NUMBERS: f32 = 0.28;

/// In logical pixels: the smallest cells that have room for one number, and for g, h and f.
pub(crate) const FOR_A_NUMBER: f32 = 20.0;
pub(crate) const FOR_THREE_NUMBERS: f32 = 34.0;

#[derive(SystemParam)]
pub(crate) struct Canvases<'w, 's> {
    pub viewports: Viewports<'w, 's>,
    pub camera: Single<'w, 's, &'static MazeCamera, With<PaneCamera>>,
    pub pointed: Res<'w, Pointed>,
    pub board: Res<'w, Board>,
    shown: Res<'w, Presentation>,
}

impl Canvases<'_, '_> {
    pub fn get(&self, pane: usize) -> Option<Canvas<'_>> {
        let (maze, layout) = (&*self.board.maze, &*self.viewports.layout);
        let placement = self.camera.placement(self.viewports.room(pane, &self.board)?);
        let (scale, logical_cell_size) =
            (layout.point_scale, placement.cell_size / layout.window_scale);
        let rect = layout.to_points(placement.pane);
        let wants_numbers =
            (self.shown.numbers && self.shown.search) || self.shown.has_h_in_cells();
        let (has_numbers, graph) =
            (wants_numbers && logical_cell_size >= FOR_A_NUMBER, self.board.graph.as_deref());
        Some(Canvas { rect, placement, scale, logical_cell_size, has_numbers, maze, graph })
    }

    pub fn pointed_cell(&self) -> Option<Id> {
        self.pointed.cell(&self.board)
    }
}

type Corners = Vec<Pos2>;

/// Measures in egui's points.
pub(crate) struct Canvas<'a> {
    pub rect: Rect,
    pub placement: Placement,
    /// Pixels to a point.
    pub scale: f32,
    /// Unlike a size in points, it does not depend on the size of text.
    pub logical_cell_size: f32,
    /// Whether g, h and f, or f alone, are written in the cells.
    pub has_numbers: bool,
    pub maze: &'a Maze,
    /// If there is one, it is shown and the maze is not, and a cell is one of its nodes.
    pub graph: Option<&'a DrawnGraph>,
}

impl Canvas<'_> {
    /// In points.
    pub fn cell_size(&self) -> f32 {
        self.placement.cell_size / self.scale
    }

    /// A share of a cell's size, but enough points to be seen.
    pub fn size(&self, share: f32, at_least: f32) -> f32 {
        (share * self.cell_size()).max(at_least)
    }

    pub fn point(&self, place: Vec2) -> Pos2 {
        let pixel = self.placement.pixel_at(place) / self.scale;
        pos2(pixel.x, pixel.y)
    }

    pub fn centre(&self, cell: Id) -> Pos2 {
        self.point(
            self.graph.map_or_else(|| centre_of(self.maze.grid(), cell), |it| it.centre(cell)),
        )
    }

    pub fn pill(&self, node: &NodeFigure) -> Rect {
        Rect::from_center_size(
            self.point(node.centre.into()),
            vec2(node.width, 1.0) * self.size(1.0, 3.0),
        )
    }

    pub fn square(&self, cell: Id, share: f32, at_least: f32) -> Rect {
        Rect::from_center_size(self.centre(cell), egui::Vec2::splat(self.size(share, at_least)))
    }

    pub fn is_visible(&self, cell: Id) -> bool {
        self.rect.expand(self.size(1.0, 8.0)).contains(self.centre(cell))
    }

    /// Just inside the cell's walls, and large enough to be seen.
    pub fn outline(&self, cell: Id, stroke: Stroke) -> Shape {
        if let Some(graph) = self.graph {
            let pill = self.pill(&graph.diagram.nodes[cell as usize]).expand(self.size(0.06, 1.0));
            return Shape::rect_stroke(pill, pill.height() / 2.0, stroke, StrokeKind::Outside);
        }
        let (centre, size) = (self.centre(cell), self.cell_size());
        let scale = (size - stroke.width).max(5.0) / size;
        let corners = self.maze.grid().outline(cell).into_iter();
        let corners = corners.map(|corner| centre + (self.point(corner.into()) - centre) * scale);
        Shape::closed_line(corners.collect(), stroke)
    }

    /// For cells large enough to write in. It looks at places close enough to miss none.
    pub fn visible_cells(&self) -> Vec<Id> {
        let view = self.placement.view(self.maze.grid()).inflate(0.5);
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
    /// portal is dotted, and the line is hidden where it passes under a bridge or a cell's numbers.
    pub fn line(&self, cells: &[Id], stroke: Stroke, aside: f32) -> Shape {
        let shift = egui::Vec2::splat(aside * self.cell_size());
        let (mut shapes, mut previous) = (Vec::new(), None);
        let whole = self.maze.portal_ids().is_empty().then_some(cells);
        let pieces =
            whole.is_none().then(|| cells.chunk_by(|&from, &to| !self.maze.is_leap(from, to)));
        for piece in whole.into_iter().chain(pieces.into_iter().flatten()) {
            if let Some((from, &to)) = previous.zip(piece.first()) {
                shapes.extend(self.dotted([from, to].map(|end| self.centre(end) + shift), stroke));
            }
            previous = piece.last().copied();
            if self.has_numbers {
                shapes.extend(self.dashes(piece, stroke, aside));
                continue;
            }
            let mut stride = (1.0 / self.placement.cell_size).ceil() as usize;
            let runs = loop {
                match self.visible_runs(piece, stride, shift) {
                    Some(runs) => break runs,
                    None => stride *= 2,
                }
            };
            shapes.extend(runs.into_iter().map(|run| Shape::line(run, stroke)));
        }
        Shape::Vec(shapes)
    }

    /// A dash for each move in view, from one cell's numbers to the next one's.
    fn dashes(&self, cells: &[Id], stroke: Stroke, aside: f32) -> Vec<Shape> {
        let (size, view) = (self.cell_size(), self.rect.expand(2.0 * self.cell_size()));
        let (mut dashes, mut index) = (Vec::new(), 0);
        while let Some(&[from, to]) = cells.get(index..index + 2) {
            let (start, end) = (self.centre(from), self.centre(to));
            let cells_outside = (start - view.clamp(start)).abs().max_elem() / size;
            index += ((cells_outside / self.longest_step()) as usize).max(1);
            if cells_outside > 0.0 {
                continue;
            }
            let (ahead, length) = ((end - start).normalized(), start.distance(end));
            let shift = egui::Vec2::splat(aside * size);
            let start = start + shift - ahead * ahead.dot(shift);
            let clear = CLEAR_OF_NUMBERS * length.min(size);
            let mut dash = |from: f32, to: f32| {
                dashes
                    .push(Shape::line_segment([start + ahead * from, start + ahead * to], stroke));
            };
            if self.maze.bridge_between(from, to).is_some() {
                dash(clear, length / 2.0 - self.half_a_bridge());
                dash(length / 2.0 + self.half_a_bridge(), length - clear);
            } else {
                dash(clear, length - clear);
            }
        }
        dashes
    }

    /// In cells.
    fn longest_step(&self) -> f32 {
        if self.maze.tunnel_count() > 0 { 2.0 } else { self.maze.grid().longest_step() as f32 }
    }

    /// The corners of each part of a line that is in view, or `None` if they are too many.
    fn visible_runs(&self, cells: &[Id], stride: usize, shift: egui::Vec2) -> Option<Vec<Corners>> {
        let view = self.rect.expand(3.0 * stride as f32 * self.cell_size());
        let (mut runs, mut corners, mut index) = (vec![Vec::new()], 0, 0);
        let longest_step = self.longest_step();
        while let Some(&cell) = cells.get(index) {
            let point = self.centre(cell) + shift;
            let is_drawn_in_full =
                stride == 1 && !runs.last()?.is_empty() && self.cell_size() >= FOR_A_CURVE;
            // A corner of half a turn would be drawn as a wedge, so the way back is a line of its own.
            if stride == 1
                && index >= 2
                && cells[index - 2] == cell
                && let Some(&turn) = runs.last()?.last()
            {
                runs.push(vec![turn]);
            }
            let bridge = is_drawn_in_full.then(|| self.maze.bridge_between(cells[index - 1], cell));
            if let Some(bridge) = bridge.flatten() {
                let middle = self.centre(bridge);
                let ahead = (self.centre(cell) - middle).normalized();
                let middle = middle + shift - ahead * ahead.dot(shift);
                runs.last_mut()?.push(middle - ahead * self.half_a_bridge());
                runs.push(vec![middle + ahead * self.half_a_bridge()]);
                corners += 2;
            }
            let run = runs.last_mut()?;
            let cells_outside = (point - view.clamp(point)).abs().max_elem() / self.cell_size();
            // A move covers so much at most, so a line this far out stays out for that many.
            let skip = stride.max((cells_outside / longest_step) as usize);
            let curve =
                is_drawn_in_full.then(|| curve_between(self.maze.grid(), cells[index - 1], cell));
            if let Some(curve) = curve.flatten() {
                let between = &curve[1..curve.len() - 1];
                run.extend(between.iter().map(|&place| self.point(place) + shift));
                corners += between.len();
            }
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
            // The last cell is never skipped.
            index = (index + skip).min(cells.len() - 1).max(index + 1);
        }
        Some(runs)
    }

    /// To the outside of a rail.
    fn half_a_bridge(&self) -> f32 {
        (symbols::HALF_A_BRIDGE + 0.06) * self.cell_size()
    }

    /// A shape that goes with a walker, less any part that is under a bridge.
    pub fn beside_bridge(&self, walker: &Walker, shape: Shape) -> Shape {
        let Some(bridge) = walker.bridge_above(self.maze) else { return shape };
        if self.cell_size() < FOR_A_CURVE {
            return shape;
        }
        let mut whole = Mesh::default();
        Tessellator::new(self.scale, default(), [1, 1], Vec::new())
            .tessellate_shape(shape, &mut whole);
        // Pressing the corners back to a rail is as good as cutting there, for shapes so simple.
        let pressed_back = |mouth: Id| {
            let middle = self.centre(bridge);
            let (outward, mut mesh) = ((self.centre(mouth) - middle).normalized(), whole.clone());
            for Vertex { pos, .. } in &mut mesh.vertices {
                *pos += outward * (self.half_a_bridge() - outward.dot(*pos - middle)).max(0.0);
            }
            Shape::mesh(mesh)
        };
        Shape::Vec(self.maze.mouths(bridge).into_iter().flatten().map(pressed_back).collect())
    }

    fn dotted(&self, [from, to]: [Pos2; 2], stroke: Stroke) -> Vec<Shape> {
        // The same for any stroke, so that a route's dots lie on those of its edge.
        let spacing = self.size(0.5, 6.0).min(21.0).max(from.distance(to) / 400.0);
        let colour = stroke.color.gamma_multiply(0.6);
        Shape::dotted_line(&[from, to], colour, spacing, stroke.width * 0.35)
    }
}
