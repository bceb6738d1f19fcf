//! The zoom and pan that all panes share, and the cell that is pointed at.

use bevy::prelude::*;

use super::geometry::{cell_under, centre_of, extent};
use super::lens::{LARGEST_CELL, fitted_size};
use super::{Layout, Lens};
use crate::game::action::Action;
use crate::game::awake::Awake;
use crate::game::board::{Board, Stamp};
use crate::game::mode::Mode;
use crate::game::player::{Player, on_screen};
use crate::game::preferences::Preferences;
use crate::maze::{Dir, Grid, Maze};

/// In points: cells smaller than the first are too small to play in, and are zoomed to the second.
const PLAYABLE_CELLS: (f32, f32) = (11.0, 22.0);
/// The share of the pane, from its middle, within which the player moves without the camera.
const DEAD_ZONE: f32 = 0.15;

#[derive(Resource)]
pub(crate) struct Camera {
    /// 1 fits the whole maze.
    zoom: f32,
    /// The place in the middle of the pane, as a fraction of the maze's size.
    focus: Vec2,
    /// The place under the pointer, or under the keyboard's cursor.
    pub pointer: Option<Vec2>,
    /// The grid that those refer to.
    grid: Option<Grid>,
    /// The run for which the camera zoomed in by itself, while that zoom stands.
    zoomed_for: Option<Stamp>,
    /// The last run that it did so for. A user who zooms back out is not overruled.
    offered_to: Stamp,
    is_following: bool,
}

impl Default for Camera {
    fn default() -> Self {
        let (pointer, grid, zoomed_for, offered_to) = default();
        Self {
            zoom: 1.0,
            focus: Vec2::splat(0.5),
            pointer,
            grid,
            zoomed_for,
            offered_to,
            is_following: false,
        }
    }
}

/// All that the camera's sums need to know.
#[derive(Clone, Copy)]
struct Frame<'a> {
    maze: &'a Maze,
    pane: Rect,
    layout: &'a Layout,
}

impl Camera {
    pub fn centre(&self, grid: &Grid) -> Vec2 {
        self.focus * extent(grid)
    }

    pub fn is_zoomed(&self) -> bool {
        self.zoom > 1.0
    }

    pub fn lens(&self, maze: &Maze, pane: Rect, layout: &Layout) -> Lens {
        Lens::new(maze, pane, layout, self.zoom, self.focus)
    }

    fn fit(&mut self) {
        (self.zoom, self.focus, self.zoomed_for) = (1.0, Vec2::splat(0.5), None);
    }

    /// Half of the pane's size, in places.
    fn half_seen(&self, Frame { maze, pane, layout }: Frame) -> Vec2 {
        pane.half_size() / self.lens(maze, pane, layout).cell_size
    }

    fn look_at(&mut self, centre: Vec2, frame: Frame) {
        let size = extent(frame.maze.grid());
        let margin = (self.half_seen(frame) / size).min(Vec2::splat(0.5));
        self.focus = (centre / size).clamp(margin, 1.0 - margin);
    }

    fn zoom_by(&mut self, factor: f32, about: Vec2, frame @ Frame { maze, pane, layout }: Frame) {
        let before = self.lens(maze, pane, layout);
        let closest = LARGEST_CELL * layout.point_scale / fitted_size(maze.grid(), pane, layout);
        self.zoom = (self.zoom * factor).clamp(1.0, closest.max(1.0));
        let cell_size = self.lens(maze, pane, layout).cell_size;
        self.look_at(about + (pane.center() - before.pixel_at(about)) / cell_size, frame);
    }

    /// Goes `share` of the way to having `place` within `zone` of the pane. Says whether it moved.
    fn approach(&mut self, place: Vec2, zone: f32, share: f32, frame: Frame) -> bool {
        let (before, reach) = (self.centre(frame.maze.grid()), 2.0 * zone * self.half_seen(frame));
        self.look_at(before.lerp(before.clamp(place - reach, place + reach), share), frame);
        self.centre(frame.maze.grid()).distance(before) > 0.01
    }

    /// Moves the keyboard's cursor to the next cell that way, across any gap in a mask.
    fn move_cursor(&mut self, compass: Dir, frame: Frame) {
        let maze = frame.maze;
        let here =
            self.pointer.and_then(|place| cell_under(maze, place)).unwrap_or(maze.start_id());
        let from = centre_of(maze.grid(), here);
        let ahead = (1..8 * maze.width().max(maze.height()))
            .map(|n| from + on_screen(compass) * 0.3 * n as f32);
        let next = ahead.filter_map(|place| cell_under(maze, place)).find(|&cell| cell != here);
        let place = next.map_or(from, |cell| centre_of(maze.grid(), cell));
        self.pointer = Some(place);
        self.approach(place, 0.4, 1.0, frame);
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
    let frame = layout.panes.first().map(|&pane| Frame { maze, pane, layout: &layout });
    for action in actions.read() {
        match (action, frame) {
            (&Action::Point(place), _) => camera.pointer = place,
            (&Action::MoveCursor(compass), Some(frame)) => camera.move_cursor(compass, frame),
            (Action::Fit, _) => camera.fit(),
            (&Action::Zoom { factor, about }, Some(frame)) => {
                camera.zoom_by(factor, about, frame);
                camera.zoomed_for = None;
            }
            (&Action::Pan(by), Some(frame)) => {
                let centre = camera.centre(maze.grid());
                camera.look_at(centre - by, frame);
                camera.is_following = false;
            }
            _ => {}
        }
    }
}

/// Keeps a walking player in view, and zooms in on one whose cells would be too small.
pub(super) fn follow(
    mut camera: ResMut<Camera>,
    mut awake: ResMut<Awake>,
    (board, player, mode): (Res<Board>, Res<Player>, Res<Mode>),
    (layout, preferences, time): (Res<Layout>, Res<Preferences>, Res<Time<Real>>),
) {
    let is_playing = player.is_out && !player.has_won;
    if camera.zoomed_for.is_some_and(|run| run != player.run || !is_playing) {
        camera.fit();
    }
    let Some(&pane) = layout.panes.first().filter(|_| is_playing) else { return };
    let frame = Frame { maze: &board.maze, pane, layout: &layout };
    let place = player.walker.place(board.maze.grid());
    camera.is_following |= player.walker.queued() > 0;
    if player.has_set_off() && std::mem::replace(&mut camera.offered_to, player.run) != player.run {
        let points = camera.lens(&board.maze, pane, &layout).cell_size / layout.point_scale;
        if points < PLAYABLE_CELLS.0 && !mode.solution_shown {
            camera.zoom_by(PLAYABLE_CELLS.1 / points, place, frame);
            camera.zoomed_for = Some(player.run);
        }
    }
    if camera.is_following {
        let eased = 1.0 - (-8.0 * time.delta_secs().min(0.1)).exp();
        camera.approach(place, 0.42, 1.0, frame);
        let share = if preferences.reduced_motion { 1.0 } else { eased };
        camera.is_following = camera.approach(place, DEAD_ZONE, share, frame);
        awake.keep();
    }
}
