//! Steers the stage's camera. It shows the whole maze if its cells are large enough, and otherwise
//! follows the cat.

use super::scenery::Scenery;
use super::stage_sprite::StageSprite;
use crate::game::actors::Protagonist;
use crate::game::board::extent;
use crate::game::prelude::*;
use crate::game::view::camera::{Framing, MazeCamera, Room};
use crate::game::view::placement::Placement;

pub(super) fn plugin(app: &mut App) {
    let toggle =
        |_: On<ToggleWholeView>, mut stage: Single<&mut StageCamera>| stage.shows_all ^= true;
    app.add_systems(Update, follow.in_set(Phase::Paint)).add_observer(toggle);
    app.world_mut().spawn((StageCamera::default(), MazeCamera::new(Framing::Smooth)));
}

/// In logical pixels: the least cell that a finger can hit, and one that is comfortable.
const SMALLEST_CELL: f32 = 32.0;
const FOLLOWING_CELL: f32 = 46.0;
/// The share of the way that is left after a second.
const EASING: f32 = 0.0002;
/// In pixels: nearer than this, it has arrived.
const CLOSE_ENOUGH: f32 = 0.5;

#[derive(Event, Clone, Debug)]
pub(crate) struct ToggleWholeView;

/// While an entity has this, the camera follows nobody, however small the cells are.
#[derive(Component, Default)]
pub(crate) struct ShownWhole;

/// Its [`Placement`] is where the maze is now, on its way to where the camera wants it.
#[derive(Component, Default)]
#[require(Placement)]
pub(crate) struct StageCamera {
    /// What the interface leaves free, in physical pixels.
    pub room: Rect,
    /// What the cells' size is on its way to.
    pub(super) final_cell_size: f32,
    /// Whether the maze is too large to be seen well all at once.
    pub can_follow: bool,
    /// Whether the user wants to see all of it regardless.
    shows_all: bool,
    /// A new scene is framed at once, and not approached.
    frames_to_snap: u8,
}

fn follow(
    camera: Single<(&mut MazeCamera, &mut StageCamera, &mut Placement)>,
    scenery: Single<Ref<Scenery>>,
    followed: Option<Single<&StageSprite, With<Protagonist>>>,
    shown_whole: Query<&ShownWhole>,
    layout: Res<Layout>,
    time: Res<Time<Real>>,
    preferences: Res<Preferences>,
    mut awake: ResMut<Awake>,
) {
    let (mut camera, mut stage, mut now) = camera.into_inner();
    if scenery.is_added() {
        stage.frames_to_snap = 3;
        awake.keep();
    }
    let room = Room::for_maze(&scenery.maze, stage.room, &layout);
    stage.can_follow = followed.is_some()
        && shown_whole.is_empty()
        && camera.fitted_size(room) < SMALLEST_CELL * layout.window_scale;
    camera.fit();
    if stage.can_follow
        && !stage.shows_all
        && let Some(sprite) = followed
    {
        camera.zoom_to(FOLLOWING_CELL * layout.window_scale, room);
        camera.look_at(sprite.place, room);
    }
    let wanted = camera.placement(room);
    let gap = wanted.pixel_at(Vec2::ZERO).distance(now.pixel_at(Vec2::ZERO))
        + (wanted.cell_size - now.cell_size).abs() * extent(scenery.maze.grid()).length();
    let snaps = stage.frames_to_snap > 0 || preferences.reduced_motion || gap < CLOSE_ENOUGH;
    *now = wanted.short_of(*now, if snaps { 0.0 } else { EASING.powf(time.delta_secs().min(0.1)) });
    stage.frames_to_snap = stage.frames_to_snap.saturating_sub(1);
    stage.final_cell_size = wanted.cell_size;
    awake.keep_if(gap >= CLOSE_ENOUGH);
}
