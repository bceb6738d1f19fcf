//! The zoom and pan that all panes share.

use std::ops::Range;

use bevy::prelude::*;

use super::Layout;
use super::geometry::extent;
use crate::game::action::Action;
use crate::game::board::Board;
use crate::maze::{Grid, Maze};

/// In points.
const LARGEST_CELL: f32 = 160.0;

#[derive(Resource)]
pub(crate) struct Camera {
    /// 1 fits the whole maze.
    zoom: f32,
    /// The place in the middle of the pane, as a fraction of the maze's size.
    focus: Vec2,
    /// The place under the pointer.
    pub pointer: Option<Vec2>,
    /// The grid that those refer to.
    grid: Option<Grid>,
}

impl Default for Camera {
    fn default() -> Self {
        Self { zoom: 1.0, focus: Vec2::splat(0.5), pointer: None, grid: None }
    }
}

/// Where a maze lies in one pane, in physical pixels.
#[derive(Clone, Copy)]
pub(crate) struct Lens {
    pub pane: Rect,
    /// The outer corner of the outer wall, on a whole pixel.
    pub origin: Vec2,
    pub cell_size: f32,
    pub wall_width: f32,
}

impl Lens {
    pub fn pixel_at(&self, place: Vec2) -> Vec2 {
        self.origin + self.wall_width / 2.0 + place * self.cell_size
    }

    pub fn place_at(&self, pixel: Vec2) -> Vec2 {
        (pixel - self.pixel_at(Vec2::ZERO)) / self.cell_size
    }

    /// The columns and the rows that can be seen.
    pub fn visible(&self, grid: &Grid) -> [Range<u32>; 2] {
        let clamp = |place: Vec2| place.clamp(Vec2::ZERO, extent(grid)).as_uvec2();
        let low = clamp(self.place_at(self.pane.min).floor());
        let high = clamp(self.place_at(self.pane.max).ceil());
        [low.x..high.x, low.y..high.y]
    }
}

fn wall_width(cell_size: f32, layout: &Layout) -> f32 {
    (cell_size / 11.0).round().clamp(1.0, (5.0 * layout.point_scale).round())
}

/// The cell size at which the whole maze just fits.
fn fitted_size(grid: &Grid, pane: Rect, layout: &Layout) -> f32 {
    let fitted =
        |room: Vec2| (room / extent(grid)).min_element().min(LARGEST_CELL * layout.point_scale);
    fitted(pane.size() - wall_width(fitted(pane.size()), layout)).max(1e-3)
}

impl Camera {
    pub fn centre(&self, grid: &Grid) -> Vec2 {
        self.focus * extent(grid)
    }

    pub fn is_zoomed(&self) -> bool {
        self.zoom > 1.0
    }

    pub fn lens(&self, maze: &Maze, pane: Rect, layout: &Layout) -> Lens {
        let exact = fitted_size(maze.grid(), pane, layout) * self.zoom;
        // Whole pixels keep walls crisp and even. Small tiles look well without, and fill the pane.
        let is_snapped = exact >= if maze.is_tile_map() { 4.0 } else { 2.0 };
        let cell_size = if is_snapped { exact.floor() } else { exact };
        let wall_width = wall_width(cell_size, layout);
        let size = extent(maze.grid()) * cell_size + wall_width;
        let spare = pane.size() - size;
        // A maze smaller than the pane is centred; a larger one leaves no gap at either side.
        let panned =
            (pane.size() / 2.0 - self.focus * size).clamp(spare.min(Vec2::ZERO), Vec2::ZERO);
        let offset = Vec2::select(spare.cmpge(Vec2::ZERO), spare / 2.0, panned);
        Lens { pane, origin: (pane.min + offset).round(), cell_size, wall_width }
    }

    fn look_at(&mut self, centre: Vec2, maze: &Maze, pane: Rect, layout: &Layout) {
        let size = extent(maze.grid());
        let half_seen = pane.half_size() / self.lens(maze, pane, layout).cell_size / size;
        let margin = half_seen.min(Vec2::splat(0.5));
        self.focus = (centre / size).clamp(margin, 1.0 - margin);
    }

    fn zoom_by(&mut self, factor: f32, about: Vec2, maze: &Maze, pane: Rect, layout: &Layout) {
        let before = self.lens(maze, pane, layout);
        let closest = LARGEST_CELL * layout.point_scale / fitted_size(maze.grid(), pane, layout);
        self.zoom = (self.zoom * factor).clamp(1.0, closest.max(1.0));
        let cell_size = self.lens(maze, pane, layout).cell_size;
        self.look_at(
            about + (pane.center() - before.pixel_at(about)) / cell_size,
            maze,
            pane,
            layout,
        );
    }
}

pub(super) fn steer(
    mut actions: MessageReader<Action>,
    mut camera: ResMut<Camera>,
    board: Res<Board>,
    layout: Res<Layout>,
) {
    let maze = &board.maze;
    if camera.grid != Some(*maze.grid()) {
        *camera = Camera { grid: Some(*maze.grid()), ..default() };
    }
    for action in actions.read() {
        match (action, layout.panes.first()) {
            (&Action::Point(place), _) => camera.pointer = place,
            (Action::Fit, _) => (camera.zoom, camera.focus) = (1.0, Vec2::splat(0.5)),
            (&Action::Zoom { factor, about }, Some(&pane)) => {
                camera.zoom_by(factor, about, maze, pane, &layout);
            }
            (&Action::Pan(by), Some(&pane)) => {
                let centre = camera.centre(maze.grid());
                camera.look_at(centre - by, maze, pane, &layout);
            }
            _ => {}
        }
    }
}
