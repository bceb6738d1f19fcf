//! Steers the camera that all panes share: by the user's zoom and pan, and after a walking player.

use super::viewports::Viewports;
use crate::game::actors::Walker;
use crate::game::board::{Board, Stamp};
use crate::game::player::Player;
use crate::game::prelude::*;
use crate::game::view::camera::{Framing, MazeCamera};
use crate::game::view::pointed::Pointed;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(look)
        .world_mut()
        .spawn((PaneCamera::default(), MazeCamera::new(Framing::Crisp)));
}

/// In points: cells smaller than the first are too small to play in, and are zoomed to the second.
const PLAYABLE_CELLS: (f32, f32) = (11.0, 22.0);
/// The share of the pane, from its middle, within which the player moves without moving the view.
const DEAD_ZONE: f32 = 0.15;
/// The same for what the player, and the keyboard's cursor, never leave.
const PLAYER_ZONE: f32 = 0.42;
const CURSOR_ZONE: f32 = 0.4;

#[derive(Component, Default)]
pub(crate) struct PaneCamera {
    /// The grid that the camera was set for, and which document it was if that is a graph.
    set_for: Option<(Grid, Option<Stamp>)>,
    /// The player for whom it zoomed in by itself, while that zoom stands.
    zoomed_for: Option<Entity>,
    /// The last player that it did so for. A user who zooms back out is not overruled.
    offered_to: Option<Entity>,
    is_following: bool,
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
    /// Brings the keyboard's cursor into view.
    Reveal(Vec2),
}

fn look(
    how: On<Look>,
    camera: Single<(&mut MazeCamera, &mut PaneCamera)>,
    board: Res<Board>,
    panes: Viewports,
) {
    let (mut camera, mut state) = camera.into_inner();
    match (*how, panes.room(0, &board)) {
        (Look::Fit, _) => {
            camera.fit();
            state.zoomed_for = None;
        }
        (Look::Reveal(place), Some(room)) => _ = camera.approach(place, CURSOR_ZONE, 1.0, room),
        (Look::Zoom { factor, about }, Some(room)) => {
            camera.zoom_by(factor, about, room);
            state.zoomed_for = None;
        }
        (Look::Pan(by), Some(room)) => {
            let centre = camera.centre(board.extent());
            camera.look_at(centre - by, room);
            state.is_following = false;
        }
        (_, None) => {}
    }
}

/// Keeps a walking player in view, and zooms in on one whose cells would be too small.
pub(super) fn follow(
    camera: Single<(&mut MazeCamera, &mut PaneCamera)>,
    players: Query<(Entity, &Player, &Walker)>,
    panes: Viewports,
    board: Res<Board>,
    shown: Res<Presentation>,
    preferences: Res<Preferences>,
    time: Res<Time<Real>>,
    mut pointed: ResMut<Pointed>,
    mut awake: ResMut<Awake>,
) {
    let (mut camera, mut state) = camera.into_inner();
    let set_for = Some((*board.maze.grid(), board.graph.as_ref().map(|_| board.identity)));
    if state.set_for != set_for {
        *state = PaneCamera { set_for, ..default() };
        *pointed = default();
        camera.fit();
    }
    let playing = players.iter().find(|(_, player, _)| !player.has_won);
    let player = playing.map(|(entity, ..)| entity);
    if state.zoomed_for.take_if(|zoomed_for| Some(*zoomed_for) != player).is_some() {
        camera.fit();
    }
    let Some((room, (.., walker))) = panes.room(0, &board).zip(playing) else { return };
    let place = walker.place(&board.maze);
    state.is_following |= !walker.is_at_rest();
    if walker.has_set_off() && std::mem::replace(&mut state.offered_to, player) != player {
        let points = camera.placement(room).cell_size / room.layout.point_scale;
        if points < PLAYABLE_CELLS.0 && !shown.search {
            camera.zoom_by(PLAYABLE_CELLS.1 / points, place, room);
            state.zoomed_for = player;
        }
    }
    if state.is_following {
        let eased = 1.0 - (-8.0 * time.delta_secs().min(0.1)).exp();
        camera.approach(place, PLAYER_ZONE, 1.0, room);
        let share = if preferences.reduced_motion { 1.0 } else { eased };
        state.is_following = camera.approach(place, DEAD_ZONE, share, room);
        awake.keep();
    }
}
