//! Where a maze lies in one pane.

use std::ops::Range;

use crate::game::board::extent;
use crate::game::pathfinding::{Pane, PaneViewport};
use crate::game::prelude::*;

/// In points.
pub(super) const LARGEST_CELL: f32 = 160.0;
const SMALLEST_MARK: f32 = 14.0;

#[derive(SystemParam)]
pub(crate) struct Viewports<'w, 's> {
    pub layout: Res<'w, Layout>,
    panes: Query<'w, 's, (&'static Pane, &'static PaneViewport)>,
}

impl Viewports<'_, '_> {
    /// All are the same size.
    pub fn get(&self, index: usize) -> Option<Rect> {
        self.panes.iter().find(|(pane, _)| pane.0 == index)?.1.0
    }

    /// The pane that a pointer at this logical position would act on.
    pub fn pane_at(&self, position: Vec2) -> Option<usize> {
        let holds = |rect: &Rect| rect.contains(position * self.layout.window_scale);
        let (pane, _) = self.panes.iter().find(|(_, viewport)| viewport.0.iter().any(holds))?;
        (!self.layout.has_menu && !self.layout.covers.iter().any(holds)).then_some(pane.0)
    }
}

/// All in physical pixels.
#[derive(Clone, Copy)]
pub(crate) struct Placement {
    pub pane: Rect,
    /// The outer corner of the outer wall, on a whole pixel.
    pub origin: Vec2,
    pub cell_size: f32,
    pub wall_width: f32,
}

fn wall_width(cell_size: f32, layout: &Layout) -> f32 {
    (cell_size / 11.0).round().clamp(1.0, (5.0 * layout.point_scale).round().max(1.0))
}

/// The cell size at which the whole maze just fits.
pub(super) fn fitted_size(grid: &Grid, pane: Rect, layout: &Layout) -> f32 {
    let fitted =
        |room: Vec2| (room / extent(grid)).min_element().min(LARGEST_CELL * layout.point_scale);
    let tight = fitted(pane.size());
    // A mark in a tiny cell at the edge is larger than its cell.
    let overhang = (SMALLEST_MARK * layout.point_scale - tight).max(0.0);
    fitted(pane.size() - wall_width(tight, layout) - overhang).max(1e-3)
}

impl Placement {
    /// `focus` is the place for the middle of the pane, as a fraction of the maze's size.
    pub(super) fn new(maze: &Maze, pane: Rect, layout: &Layout, zoom: f32, focus: Vec2) -> Self {
        let exact = fitted_size(maze.grid(), pane, layout) * zoom;
        // Whole pixels keep square walls crisp and even. Small tiles look well without.
        let is_snapped =
            maze.grid().is_square() && exact >= if maze.is_tile_map() { 4.0 } else { 2.0 };
        let cell_size = if is_snapped { exact.floor() } else { exact };
        let wall_width = wall_width(cell_size, layout);
        let size = extent(maze.grid()) * cell_size + wall_width;
        let spare = pane.size() - size;
        // A maze smaller than the pane is centred; a larger one leaves no gap at either side.
        let panned = (pane.size() / 2.0 - focus * size).clamp(spare.min(Vec2::ZERO), Vec2::ZERO);
        let offset = Vec2::select(spare.cmpge(Vec2::ZERO), spare / 2.0, panned);
        Self { pane, origin: (pane.min + offset).round(), cell_size, wall_width }
    }

    pub fn has_room_for_walls(&self, grid: &Grid) -> bool {
        let size = self.cell_size;
        if grid.is_square() { size >= 2.0 && size.fract() == 0.0 } else { size >= 4.0 }
    }

    pub fn pixel_at(&self, place: Vec2) -> Vec2 {
        self.origin + self.wall_width / 2.0 + place * self.cell_size
    }

    pub fn place_at(&self, pixel: Vec2) -> Vec2 {
        (pixel - self.pixel_at(Vec2::ZERO)) / self.cell_size
    }

    /// The part of the pane that the maze and its marks take up. No more than that is shaded.
    pub fn covered(&self, grid: &Grid, layout: &Layout) -> Rect {
        let size = extent(grid) * self.cell_size + self.wall_width;
        let maze = Rect::from_corners(self.origin, self.origin + size.ceil());
        maze.inflate((SMALLEST_MARK * layout.point_scale / 2.0).ceil()).intersect(self.pane)
    }

    /// The places that can be seen.
    pub fn view(&self, grid: &Grid) -> Rect {
        let corner = |pixel| self.place_at(pixel).clamp(Vec2::ZERO, extent(grid));
        Rect::from_corners(corner(self.pane.min), corner(self.pane.max))
    }

    /// Columns and rows that take in all that can be seen.
    pub fn visible(&self, grid: &Grid) -> [Range<u32>; 2] {
        let (view, counts) = (self.view(grid), UVec2::new(grid.width(), grid.height()));
        if grid.shape() == Shape::Polar {
            let off_centre = (view.center() - extent(grid) / 2.0).abs();
            let nearest = (off_centre - view.half_size()).max(Vec2::ZERO).length() as u32;
            let farthest = (off_centre + view.half_size()).length() as u32;
            return [0..counts.x, nearest.min(counts.y)..(farthest + 1).min(counts.y)];
        }
        let cells = |place: Vec2| place / extent(grid) * counts.as_vec2();
        let (low, high) =
            ((cells(view.min) - 1.0).as_uvec2(), (cells(view.max) + 2.0).as_uvec2().min(counts));
        [low.x..high.x, low.y..high.y]
    }
}
