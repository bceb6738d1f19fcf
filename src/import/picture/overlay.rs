//! Draws a route on the picture that its maze was read from.

use tiny_skia::{IntSize, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Stroke, Transform};

use super::decode::decode_picture;
use super::measure::{STEP, distances};
use super::plane::{Area, Plane};
use super::tones;
use crate::document::WriteError;
use crate::export::Colour;
use crate::import::placement::{OwnPicture, Placement};
use crate::maze::{Cell, Diagonals, Maze, Terrain, slices};
use crate::solve::{Route, Solver};

impl OwnPicture {
    pub async fn with_route(
        &self,
        maze: &Maze,
        route: Option<&Route>,
    ) -> Result<Pixmap, WriteError> {
        let picture = decode_picture(&self.bytes).map_err(WriteError::other)?;
        let (width, height) = (picture.width(), picture.height());
        let whole = Area { low: [0, 0], high: [width as usize, height as usize] };
        let opaque = tones::colours(&picture, whole).await.map(|[r, g, b]| [r, g, b, 255]).await;
        let mut pixmap = IntSize::from_wh(width, height)
            .and_then(|size| Pixmap::from_vec(opaque.values.into_flattened(), size))
            .ok_or_else(|| WriteError::other("the picture is too large to paint"))?;
        let Some(route) = route else { return Ok(pixmap) };

        let Placement { is_by_pixel, corridor, .. } = self.placement;
        let mut cells: Vec<Cell> = route.ids().iter().map(|&id| maze.grid().cell(id)).collect();
        if is_by_pixel && corridor >= 3.0 {
            cells = down_the_middle(maze, &cells, corridor).await.unwrap_or(cells);
        }
        let (Colour([red, green, blue]), mut paint) = (Colour::ROUTE, Paint::default());
        paint.set_color_rgba8(red, green, blue, 255);
        let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
        let width = (corridor / 3.5).round().clamp(1.0, 12.0);
        let stroke = Stroke { width, line_cap, line_join, ..Stroke::default() };
        for (first, _) in cells.iter().enumerate().step_by(1024) {
            let (mut path, mut last) = (PathBuilder::new(), None::<Cell>);
            for &cell in cells[first..].iter().take(1025) {
                let [x, y] = self.placement.centre(cell);
                // The line breaks off where the route takes a portal.
                match last.replace(cell) {
                    Some(last) if last.x.abs_diff(cell.x).max(last.y.abs_diff(cell.y)) == 1 => {
                        path.line_to(x, y)
                    }
                    _ => path.move_to(x, y),
                }
            }
            if let Some(path) = path.finish() {
                pixmap.stroke_path(&path, &paint, &stroke, Transform::identity(), None);
            }
            slices::pause().await;
        }
        Ok(pixmap)
    }
}

/// A shortest route by the pixel scrapes the corners. This one keeps to its corridors, but is the
/// cheapest where a pixel costs more the nearer it is to a wall.
async fn down_the_middle(maze: &Maze, route: &[Cell], corridor: f32) -> Option<Vec<Cell>> {
    let (grid, size) = (*maze.grid(), [maze.width() as usize, maze.height() as usize]);
    let walls = Plane::from_fn(size, |[x, y]| !maze.is_open(grid.at(x as u32, y as u32))).await;
    let clearances = distances(&walls).await;
    let mut near = Maze::solid(grid);
    let mut front: Vec<_> = route.iter().map(|cell| grid.at(cell.x, cell.y)).collect();
    let (start, goal) = (*front.first()?, *front.last()?);
    for _ in 0..=(1.5 * corridor) as usize {
        let mut next = Vec::new();
        for id in front {
            if maze.is_open(id) && !near.is_open(id) {
                let clearance = f32::from(clearances.values[id as usize] / STEP) / (0.5 * corridor);
                let cost = 1.0 + 8.0 * (1.0 - clearance).max(0.0);
                near.set_terrain(id, Terrain::ground(cost.round() as u8)?);
                next.extend(maze.neighbour_ids(id));
            }
        }
        front = next;
        slices::pause().await;
    }
    near.set_diagonals(Diagonals::NoCorners);
    near.place_ends(start, &[goal]);
    let solution = Solver::DIJKSTRA.solve_in_slices(&near).await.ok()?;
    Some(solution.route()?.ids().iter().map(|&id| grid.cell(id)).collect())
}
