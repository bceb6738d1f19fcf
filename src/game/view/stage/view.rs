//! The camera. It shows the whole maze if its cells are large enough, and otherwise follows the cat.

use std::fmt::Debug;

use super::scenery::Scenery;
use super::stage_sprite::StageSprite;
use crate::game::actors::Protagonist;
use crate::game::board::extent;
use crate::game::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let toggle = |_: On<ToggleWholeView>, mut view: ResMut<StageView>| view.shows_all ^= true;
    app.init_resource::<StageView>()
        .add_systems(Update, frame.in_set(Phase::Paint))
        .add_observer(toggle);
}

/// In logical pixels: the least cell that a finger can hit, and one that is comfortable.
const SMALLEST_CELL: f32 = 32.0;
const FOLLOWING_CELL: f32 = 46.0;
const LARGEST_CELL: f32 = 128.0;
/// In cells: the outer wall, on both sides together.
const RIM: f32 = 0.4;
/// The share of the way that is left after a second.
const EASING: f32 = 0.0002;

#[derive(Event, Clone, Debug)]
pub(crate) struct ToggleWholeView;

/// In physical pixels.
#[derive(Resource, Default)]
pub(crate) struct StageView {
    /// What the interface leaves free.
    room: Rect,
    /// Where the maze's top left corner is.
    origin: Vec2,
    pub cell_size: f32,
    /// What `cell_size` is on its way to.
    pub(super) final_cell_size: f32,
    /// Whether the maze is too large to be seen well all at once.
    pub can_follow: bool,
    /// Whether the user wants to see all of it regardless.
    pub shows_all: bool,
    /// A new scene is framed at once, and not approached.
    frames_to_snap: u8,
}

impl StageView {
    pub fn room(&self) -> Rect {
        self.room
    }

    pub fn set_room(&mut self, room: Rect, awake: &mut Awake) {
        awake.keep_if(std::mem::replace(&mut self.room, room) != room);
    }

    pub fn pixel_at(&self, place: Vec2) -> Vec2 {
        self.origin + place * self.cell_size
    }

    pub fn point_at(&self, place: Vec2, layout: &Layout) -> Pos2 {
        (self.pixel_at(place) / layout.point_scale).to_array().into()
    }

    pub fn place_at(&self, pixel: Vec2) -> Vec2 {
        (pixel - self.origin) / self.cell_size
    }
}

fn frame(
    scenery: Single<Ref<Scenery>>,
    followed: Query<&StageSprite, With<Protagonist>>,
    mut view: ResMut<StageView>,
    mut awake: ResMut<Awake>,
    layout: Res<Layout>,
    time: Res<Time<Real>>,
    chosen: Res<Preferences>,
) {
    if scenery.is_added() {
        view.frames_to_snap = 3;
        awake.keep();
    }
    let (maze, room, scale) = (extent(scenery.maze.grid()), view.room, layout.window_scale);
    let fitting = (room.size() / (maze + RIM)).min_element().clamp(1.0, LARGEST_CELL * scale);
    let focus = followed.iter().next().map(|sprite| sprite.place);
    view.can_follow = focus.is_some() && fitting < SMALLEST_CELL * scale;
    let size = if view.can_follow && !view.shows_all { FOLLOWING_CELL * scale } else { fitting };
    // Along a side that fits there is no slack, and the maze is centred.
    let slack = ((maze + RIM - room.size() / size) / 2.0).max(Vec2::ZERO);
    let middle = focus.unwrap_or_default().clamp(maze / 2.0 - slack, maze / 2.0 + slack);
    let origin = room.center() - middle * size;

    let gap = origin.distance(view.origin) + (size - view.cell_size).abs() * maze.length();
    let snaps = view.frames_to_snap > 0 || chosen.reduced_motion || gap < 0.5;
    let left = if snaps { 0.0 } else { EASING.powf(time.delta_secs().min(0.1)) };
    view.frames_to_snap = view.frames_to_snap.saturating_sub(1);
    (view.origin, view.cell_size) =
        (origin.lerp(view.origin, left), size.lerp(view.cell_size, left));
    view.final_cell_size = size;
    awake.keep_if(gap >= 0.5);
}
