//! The floors and walls of hexagons, triangles and rings, which no rectangles can stand for.

use std::collections::BTreeMap;
use std::f64::consts::FRAC_PI_2;

use tiny_skia::{Path, PathBuilder, Point};

use super::figure::Door;
use super::{BATCH, Colour, Figure, Scale, Shape};
use crate::maze::{Edge, Id, heading, slices};

impl Figure<'_> {
    /// Fills each cell that has a colour.
    pub(super) async fn traced_floors(
        &self,
        colour: impl Fn(Id) -> Option<Colour>,
    ) -> Vec<(Colour, Shape)> {
        let (grid, mut paths) = (self.maze.grid(), Paths::default());
        for y in 0..grid.height() {
            for (id, colour) in grid.row(y).filter_map(|id| Some((id, colour(id)?))) {
                let path = paths.with_room(colour);
                for (count, side) in grid.sides_round(id).enumerate() {
                    trace(path, &self.scale, grid.edge(id, side), count > 0);
                }
                path.close();
            }
            slices::pause().await;
        }
        paths.finish(Shape::Fill)
    }

    /// Solid cells, thin walls and the outer wall.
    pub(super) async fn traced_walls(&self) -> Vec<(Colour, Shape)> {
        let (maze, grid, doors) = (self.maze, self.maze.grid(), self.doors());
        let is_solid = |id| !maze.is_open(id) && !maze.is_outside(id);
        let mut shapes = self.traced_floors(|id| is_solid(id).then_some(Colour::BLACK)).await;
        let mut paths = Paths::default();
        for y in 0..grid.height() {
            for cell in grid.row(y).filter(|&id| !maze.is_outside(id)) {
                let is_shut = |side| !doors.contains(&Some(Door { cell, side }));
                let inner = maze.walls(cell).among(grid.forward(cell));
                for side in inner.into_iter().chain(maze.border_sides(cell).keep(is_shut)) {
                    trace(
                        paths.with_room(Colour::BLACK),
                        &self.scale,
                        grid.edge(cell, side),
                        false,
                    );
                }
            }
            slices::pause().await;
        }
        shapes.extend(paths.finish(|path| Shape::Stroke(path, self.scale.wall())));
        shapes
    }
}

/// Adds an edge to a path. `goes_on` says that the path is already at the edge's start.
pub(super) fn trace(path: &mut PathBuilder, scale: &Scale, edge: Edge, goes_on: bool) {
    let on_circle = |radius, angle| scale.point(scale.grid().on_circle(radius, angle));
    let [start, end] = match edge {
        Edge::Line(from, to) => [from, to].map(|place| scale.point(place)),
        Edge::Arc { radius, from, to } => [from, to].map(|angle| on_circle(radius, angle)),
    };
    if !goes_on {
        path.move_to(start.x, start.y);
    }
    let Edge::Arc { radius, from, to } = edge else { return path.line_to(end.x, end.y) };
    // PDF has no arcs. Over a sixth of a turn, this curve strays by 1 part in 40,000 of the radius.
    let handle = 4.0 / 3.0 * ((to - from) * FRAC_PI_2).tan() * radius * f64::from(scale.pitch());
    let [leaving, arriving] = [from, to].map(|angle| {
        let [x, y] = heading(angle + 0.25).map(|part| (handle * part) as f32);
        Point::from_xy(x, y)
    });
    let (first, second) = (start + leaving, end - arriving);
    path.cubic_to(first.x, first.y, second.x, second.y, end.x, end.y);
}

/// Gathers paths by their colour.
#[derive(Default)]
struct Paths {
    full: Vec<(Colour, PathBuilder)>,
    filling: BTreeMap<Colour, PathBuilder>,
}

impl Paths {
    fn with_room(&mut self, colour: Colour) -> &mut PathBuilder {
        let path = self.filling.entry(colour).or_default();
        if path.len() >= BATCH {
            self.full.push((colour, std::mem::take(path)));
        }
        path
    }

    fn finish(self, shape: impl Fn(Path) -> Shape) -> Vec<(Colour, Shape)> {
        let paths = self.full.into_iter().chain(self.filling);
        paths.filter_map(|(colour, path)| Some((colour, shape(path.finish()?)))).collect()
    }
}
