//! Draws a route on the picture that its maze was read from.

use tiny_skia::{IntSize, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Stroke, Transform};

use super::Colour;
use crate::document::WriteError;
use crate::import::{OwnPicture, Placement, clearances, decode_picture, opaque_pixels};
use crate::maze::{Cell, Diagonals, Maze, Terrain, slices};
use crate::solve::{Route, Solver};

/// In pixels: a narrower corridor leaves a route no room to keep off the walls.
const NARROWEST_WITH_A_MIDDLE: f32 = 3.0;
/// How many times wider a corridor is than the route's line.
const LINES_IN_A_CORRIDOR: f32 = 3.5;
/// In pixels.
const WIDEST_LINE: f32 = 12.0;
/// How many moves of the route are drawn between pauses.
const MOVES_IN_A_SLICE: usize = 1024;
/// In corridor widths: how far the drawn line may stray from the route.
const FARTHEST_DETOUR: f32 = 1.5;
/// What a pixel beside a wall costs more than one in the middle of its corridor.
const EXTRA_COST_AT_A_WALL: f32 = 8.0;

impl OwnPicture {
    pub async fn with_route(
        &self,
        maze: &Maze,
        route: Option<&Route>,
    ) -> Result<Pixmap, WriteError> {
        let picture = decode_picture(&self.bytes).map_err(WriteError::other)?;
        let (width, height) = (picture.width(), picture.height());
        let pixels = opaque_pixels(&picture).await;
        let mut pixmap = IntSize::from_wh(width, height)
            .and_then(|size| Pixmap::from_vec(pixels, size))
            .ok_or_else(|| WriteError::other("the picture is too large to paint"))?;
        let Some(route) = route else { return Ok(pixmap) };

        let Placement { is_by_pixel, corridor, framing, .. } = self.placement;
        let mut cells: Vec<Cell> = route.ids().iter().map(|&id| maze.grid().cell(id)).collect();
        if is_by_pixel && corridor >= NARROWEST_WITH_A_MIDDLE {
            cells = down_the_middle(maze, &cells, corridor).await.unwrap_or(cells);
        }
        let (Colour([red, green, blue]), mut paint) = (Colour::ROUTE, Paint::default());
        paint.set_color_rgba8(red, green, blue, 255);
        let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
        let width =
            (corridor / LINES_IN_A_CORRIDOR).round().clamp(1.0, WIDEST_LINE) * framing.scale;
        let stroke = Stroke { width, line_cap, line_join, ..Stroke::default() };
        for (first, _) in cells.iter().enumerate().step_by(MOVES_IN_A_SLICE) {
            let (mut path, mut last) = (PathBuilder::new(), None::<Cell>);
            for &cell in cells[first..].iter().take(MOVES_IN_A_SLICE + 1) {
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
    let (grid, clearances) = (*maze.grid(), clearances(maze).await);
    let mut near = Maze::solid(grid);
    let mut front: Vec<_> = route.iter().map(|cell| grid.at(cell.x, cell.y)).collect();
    let (start, goal) = (*front.first()?, *front.last()?);
    for _ in 0..=(FARTHEST_DETOUR * corridor) as usize {
        let mut next = Vec::new();
        for id in front {
            if maze.is_open(id) && !near.is_open(id) {
                let clearance = f32::from(clearances[id as usize]) / (0.5 * corridor);
                let cost = 1.0 + EXTRA_COST_AT_A_WALL * (1.0 - clearance).max(0.0);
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
