//! The zoom and pan that all panes share, and the cell that is pointed at.

use std::fmt::Debug;

use super::placement::{LARGEST_CELL, Placement, Viewports, fitted_size};
use crate::game::actors::Walker;
use crate::game::board::{Board, cell_under, centre_of, extent, on_screen};
use crate::game::player::Player;
use crate::game::prelude::*;

/// In points: cells smaller than the first are too small to play in, and are zoomed to the second.
const PLAYABLE_CELLS: (f32, f32) = (11.0, 22.0);
/// The share of the pane, from its middle, within which the player moves without moving the view.
const DEAD_ZONE: f32 = 0.15;

#[derive(Resource, Default)]
pub(crate) struct MazeView {
    /// Unless it is zoomed in, the whole maze fits the pane.
    zoom: Option<f32>,
    /// How far the pane's middle is from the maze's, as a fraction of the maze's size.
    pan: Vec2,
    /// The place under the pointer, or under the keyboard's cursor.
    pub pointer: Option<Vec2>,
    /// The cell whose node in a search tree is under the pointer.
    pub pointed_in_tree: Option<Id>,
    /// The grid that those refer to.
    grid: Option<Grid>,
    /// The player for whom it zoomed in by itself, while that zoom stands.
    zoomed_for: Option<Entity>,
    /// The last player that it did so for. A user who zooms back out is not overruled.
    offered_to: Option<Entity>,
    is_following: bool,
}

/// All that its calculations need to know.
#[derive(Clone, Copy)]
struct Frame<'a> {
    maze: &'a Maze,
    pane: Rect,
    layout: &'a Layout,
}

impl MazeView {
    pub fn centre(&self, grid: &Grid) -> Vec2 {
        (0.5 + self.pan) * extent(grid)
    }

    pub fn pointed_cell(&self, maze: &Maze) -> Option<Id> {
        self.pointed_in_tree.or_else(|| cell_under(maze, self.pointer?))
    }

    pub fn is_zoomed(&self) -> bool {
        self.zoom > Some(1.0)
    }

    pub fn placement(&self, maze: &Maze, pane: Rect, layout: &Layout) -> Placement {
        Placement::new(maze, pane, layout, self.zoom.unwrap_or(1.0), 0.5 + self.pan)
    }

    fn fit(&mut self) {
        (self.zoom, self.pan, self.zoomed_for) = default();
    }

    /// Half of the pane's size, in places.
    fn half_seen(&self, Frame { maze, pane, layout }: Frame) -> Vec2 {
        pane.half_size() / self.placement(maze, pane, layout).cell_size
    }

    fn look_at(&mut self, centre: Vec2, frame: Frame) {
        let size = extent(frame.maze.grid());
        let margin = (self.half_seen(frame) / size).min(Vec2::splat(0.5));
        self.pan = (centre / size).clamp(margin, 1.0 - margin) - 0.5;
    }

    fn zoom_by(&mut self, factor: f32, about: Vec2, frame @ Frame { maze, pane, layout }: Frame) {
        let before = self.placement(maze, pane, layout);
        let closest = LARGEST_CELL * layout.point_scale / fitted_size(maze.grid(), pane, layout);
        self.zoom = Some((self.zoom.unwrap_or(1.0) * factor).clamp(1.0, closest.max(1.0)));
        let cell_size = self.placement(maze, pane, layout).cell_size;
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

/// Places are in cells from the maze's top left corner, so 0.5,0.5 is the first cell's centre.
#[derive(Event, Clone, Copy, Debug)]
pub(crate) enum Look {
    Zoom {
        factor: f32,
        about: Vec2,
    },
    Pan(Vec2),
    Fit,
    /// Moves the outlined cell by keyboard.
    MoveCursor(Dir),
}

pub(super) fn look(how: On<Look>, mut view: ResMut<MazeView>, board: Res<Board>, panes: Viewports) {
    let (maze, layout) = (&*board.maze, &*panes.layout);
    match (*how, panes.get(0).map(|pane| Frame { maze, pane, layout })) {
        (Look::Fit, _) => view.fit(),
        (Look::MoveCursor(compass), Some(frame)) => view.move_cursor(compass, frame),
        (Look::Zoom { factor, about }, Some(frame)) => {
            view.zoom_by(factor, about, frame);
            view.zoomed_for = None;
        }
        (Look::Pan(by), Some(frame)) => {
            let centre = view.centre(maze.grid());
            view.look_at(centre - by, frame);
            view.is_following = false;
        }
        (_, None) => {}
    }
}

/// Keeps a walking player in view, and zooms in on one whose cells would be too small.
pub(super) fn follow(
    mut view: ResMut<MazeView>,
    mut awake: ResMut<Awake>,
    board: Res<Board>,
    shown: Res<Presentation>,
    preferences: Res<Preferences>,
    panes: Viewports,
    time: Res<Time<Real>>,
    players: Query<(Entity, &Player, &Walker)>,
) {
    let (maze, layout) = (&*board.maze, &*panes.layout);
    if view.grid != Some(*maze.grid()) {
        *view = MazeView { grid: Some(*maze.grid()), ..default() };
    }
    let playing = players.iter().find(|(_, player, _)| !player.has_won);
    let player = playing.map(|(entity, ..)| entity);
    if view.zoomed_for.is_some() && view.zoomed_for != player {
        view.fit();
    }
    let Some((pane, (.., walker))) = panes.get(0).zip(playing) else { return };
    let (frame, place) = (Frame { maze, pane, layout }, walker.place(maze));
    view.is_following |= !walker.is_at_rest();
    if walker.has_set_off() && std::mem::replace(&mut view.offered_to, player) != player {
        let points = view.placement(maze, pane, layout).cell_size / layout.point_scale;
        if points < PLAYABLE_CELLS.0 && !shown.search {
            view.zoom_by(PLAYABLE_CELLS.1 / points, place, frame);
            view.zoomed_for = player;
        }
    }
    if view.is_following {
        let eased = 1.0 - (-8.0 * time.delta_secs().min(0.1)).exp();
        view.approach(place, 0.42, 1.0, frame);
        let share = if preferences.reduced_motion { 1.0 } else { eased };
        view.is_following = view.approach(place, DEAD_ZONE, share, frame);
        awake.keep();
    }
}
