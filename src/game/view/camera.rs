//! The one camera model: how close a maze is seen, and which part of it.
//!
//! Each look has an entity with a [`MazeCamera`], and its own rule for steering it. Bevy's camera
//! stands still, since one `MazeCamera` serves up to four panes.

use super::placement::{Placement, SMALLEST_MARK};
use crate::game::board::{Snapshot, extent};
use crate::game::prelude::*;

/// In points.
const LARGEST_CELL: f32 = 160.0;
const LARGEST_NODE: f32 = 56.0;
const THICKEST_WALL: f32 = 5.0;
const WALLS_A_CELL: f32 = 11.0;
/// In logical pixels.
const LARGEST_CELL_ON_STAGE: f32 = 128.0;
/// In cells: the stage's outer wall, on both sides together.
const RIM: f32 = 0.4;

#[derive(Component)]
pub(crate) struct MazeCamera {
    framing: Framing,
    /// At 1, the whole maze just fits.
    zoom: f32,
    /// What is in the middle, as a share of the maze's size.
    focus: Vec2,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Framing {
    /// On whole pixels, which keeps thin walls crisp and even.
    Crisp,
    /// Anywhere, so that it can glide.
    Smooth,
}

/// A maze or a graph, and the part of the window that it is shown in.
#[derive(Clone, Copy)]
pub(crate) struct Room<'a> {
    /// `None` for a graph.
    maze: Option<&'a Maze>,
    /// In cells, or in the heights of nodes.
    extent: Vec2,
    /// In physical pixels.
    rect: Rect,
    pub layout: &'a Layout,
}

impl<'a> Room<'a> {
    pub fn for_maze(maze: &'a Maze, rect: Rect, layout: &'a Layout) -> Self {
        Self { maze: Some(maze), extent: extent(maze.grid()), rect, layout }
    }

    pub fn for_board(board: &'a Snapshot, rect: Rect, layout: &'a Layout) -> Self {
        Self {
            maze: board.graph.is_none().then_some(&board.maze),
            extent: board.extent(),
            rect,
            layout,
        }
    }
}

impl MazeCamera {
    pub(super) fn new(framing: Framing) -> Self {
        Self { framing, zoom: 1.0, focus: Vec2::splat(0.5) }
    }

    pub fn is_zoomed(&self) -> bool {
        self.zoom > 1.0
    }

    /// The place in the middle.
    pub fn centre(&self, extent: Vec2) -> Vec2 {
        self.focus * (extent + self.rim()) - self.rim() / 2.0
    }

    pub fn placement(&self, room: Room) -> Placement {
        let Room { maze, extent, rect, layout } = room;
        let is_crisp = self.framing == Framing::Crisp;
        let exact = self.fitted_size(room) * self.zoom;
        // Small tiles look well without whole pixels.
        let least_snapped = if maze.is_some_and(Maze::is_tile_map) { 4.0 } else { 2.0 };
        let is_snapped =
            is_crisp && maze.is_some_and(|it| it.grid().is_square()) && exact >= least_snapped;
        let cell_size = if is_snapped { exact.floor() } else { exact };
        let wall_width = self.wall_width(cell_size, layout);
        let size = extent * cell_size + wall_width;
        let spare = rect.size() - size;
        // A maze smaller than its room is centred; a larger one leaves no gap at either side.
        let panned =
            (rect.size() / 2.0 - self.focus * size).clamp(spare.min(Vec2::ZERO), Vec2::ZERO);
        let origin = rect.min + Vec2::select(spare.cmpge(Vec2::ZERO), spare / 2.0, panned);
        Placement {
            pane: rect,
            origin: if is_crisp { origin.round() } else { origin },
            cell_size,
            wall_width,
        }
    }

    /// The cell size at which the whole maze just fits.
    pub(super) fn fitted_size(&self, Room { maze, extent, rect, layout }: Room) -> f32 {
        let fitted = |size: Vec2| (size / (extent + self.rim())).min_element();
        if self.framing == Framing::Smooth {
            return fitted(rect.size()).clamp(1.0, LARGEST_CELL_ON_STAGE * layout.window_scale);
        }
        let largest = if maze.is_some() { LARGEST_CELL } else { LARGEST_NODE * layout.text_scale };
        let largest = largest * layout.point_scale;
        let tight = fitted(rect.size()).min(largest);
        // A mark in a tiny cell at the edge is larger than its cell.
        let overhang = (SMALLEST_MARK * layout.point_scale - tight).max(0.0);
        fitted(rect.size() - self.wall_width(tight, layout) - overhang).min(largest).max(1e-3)
    }

    pub(super) fn fit(&mut self) {
        *self = Self::new(self.framing);
    }

    /// Brings a place as near the middle as it can be without a gap beside the maze.
    pub(super) fn look_at(&mut self, place: Vec2, room: Room) {
        let size = room.extent + self.rim();
        let margin = (self.half_seen(room) / size).min(Vec2::splat(0.5));
        self.focus = ((place + self.rim() / 2.0) / size).clamp(margin, 1.0 - margin);
    }

    /// The place `about` stays where it is on the screen.
    pub(super) fn zoom_by(&mut self, factor: f32, about: Vec2, room: Room) {
        let before = self.placement(room);
        let closest = LARGEST_CELL * room.layout.point_scale / self.fitted_size(room);
        self.zoom = (self.zoom * factor).clamp(1.0, closest.max(1.0));
        let cell_size = self.placement(room).cell_size;
        self.look_at(about + (room.rect.center() - before.pixel_at(about)) / cell_size, room);
    }

    pub(super) fn zoom_to(&mut self, cell_size: f32, room: Room) {
        self.zoom = cell_size / self.fitted_size(room);
    }

    /// Goes `share` of the way to having `place` within `zone` of the room. Says whether it moved.
    pub(super) fn approach(&mut self, place: Vec2, zone: f32, share: f32, room: Room) -> bool {
        let (before, reach) = (self.centre(room.extent), 2.0 * zone * self.half_seen(room));
        self.look_at(before.lerp(before.clamp(place - reach, place + reach), share), room);
        self.centre(room.extent).distance(before) > 0.01
    }

    /// Half of the room's size, in cells.
    fn half_seen(&self, room: Room) -> Vec2 {
        room.rect.half_size() / self.placement(room).cell_size
    }

    fn rim(&self) -> f32 {
        if self.framing == Framing::Smooth { RIM } else { 0.0 }
    }

    fn wall_width(&self, cell_size: f32, layout: &Layout) -> f32 {
        match self.framing {
            Framing::Crisp => (cell_size / WALLS_A_CELL)
                .round()
                .clamp(1.0, (THICKEST_WALL * layout.point_scale).round().max(1.0)),
            Framing::Smooth => RIM * cell_size,
        }
    }
}
