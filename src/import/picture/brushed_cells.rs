//! Snaps the strokes of a brush to the cells, so that a rough stroke mends the wall that it meant.

use super::page::Page;
use crate::import::placement::Placement;
use crate::import::stroke::{BrushStroke, along};
use crate::import::warp::Point;
use crate::maze::{Dir, Maze, Terrain};

/// As a share of a cell: how near a stroke comes to the middle of a side or tile that it changes.
const SNAP: f32 = 0.25;

pub(super) fn apply(maze: &mut Maze, page: &Page, placement: &Placement, stroke: &BrushStroke) {
    let is_tile_map = maze.is_tile_map();
    let step = SNAP / 2.0 * placement.corridor;
    for point in along(&page.brushed(stroke).0, step.max(0.5)) {
        let point = page.framing.to_picture(point);
        let (cell, upright) = (placement.cell_at(point), placement.to_upright(point));
        let id = maze.grid().at(cell.x, cell.y);
        // From 0 to 1 across the cell.
        let place: Point = [(0, cell.x as usize), (1, cell.y as usize)].map(|(axis, at)| {
            let lines = &placement.lines[axis];
            (upright[axis] - lines[at]) / (lines[at + 1] - lines[at])
        });
        let is_near = |[x, y]: Point| (place[0] - x).abs().max((place[1] - y).abs()) < SNAP;
        if is_near([0.5; 2]) && (is_tile_map || !stroke.is_wall) {
            maze.set_terrain(id, if stroke.is_wall { Terrain::SOLID } else { Terrain::FLOOR });
        }
        let middles = [[0.0, 0.5], [1.0, 0.5], [0.5, 0.0], [0.5, 1.0]];
        for (side, middle) in [Dir::LEFT, Dir::RIGHT, Dir::UP, Dir::DOWN].into_iter().zip(middles) {
            if !is_tile_map && is_near(middle) && maze.sides(id).has(side) {
                maze.set_side(id, side, stroke.is_wall);
            }
        }
    }
}
