//! Where a maze lies in a pane, or on the stage.

use std::ops::Range;

use crate::game::board::extent;
use crate::game::prelude::*;

/// In points.
pub(super) const SMALLEST_MARK: f32 = 14.0;

/// All in physical pixels.
#[derive(Component, Clone, Copy, Default)]
pub(crate) struct Placement {
    pub pane: Rect,
    /// The outer corner of the outer wall.
    pub origin: Vec2,
    pub cell_size: f32,
    pub wall_width: f32,
}

impl Placement {
    /// The same, with only `share` of the way from `earlier` still to go.
    pub fn short_of(self, earlier: Self, share: f32) -> Self {
        Self {
            pane: self.pane,
            origin: self.origin.lerp(earlier.origin, share),
            cell_size: self.cell_size.lerp(earlier.cell_size, share),
            wall_width: self.wall_width.lerp(earlier.wall_width, share),
        }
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
