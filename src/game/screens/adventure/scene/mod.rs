//! What the map and the levels have in common: scenery, a cat that walks, and sparks.

mod cat;
mod sparks;

pub(crate) use cat::{Cat, Mood};
pub(crate) use sparks::Burst;

use crate::game::actors::{Gait, WalkingTime, move_walkers};
use crate::game::board::{SceneMaze, extent};
use crate::game::prelude::*;
use crate::game::view::stage::{ClearStage, Layer, Scenery, StageSprite};
use crate::generate::Dice;

pub(super) fn plugin(app: &mut App) {
    let keep_time = keep_time.run_if(any_with_component::<Scenery>).before(move_walkers);
    app.add_plugins((cat::plugin, sparks::plugin))
        .add_systems(Update, keep_time.in_set(Phase::Move));
}

/// Of the cat and the dogs. The rules have already decided where they go, and this is only how it is seen.
pub(super) const ANIMAL_GAIT: Gait = Gait { moves_a_second: 6.5, catch_up: 0.5, drag: Some(2.2) };

/// The frame that ends a sleep holds all of it.
const LONGEST_FRAME: f32 = 0.15;
/// Enough for any animation to be over.
const FRAME_WITHOUT_MOTION: f32 = 1000.0;

/// The time that animations may spend in a frame.
pub(super) fn frame_seconds(time: &Time<Real>, chosen: &Preferences) -> f32 {
    if chosen.reduced_motion { FRAME_WITHOUT_MOTION } else { time.delta_secs().min(LONGEST_FRAME) }
}

fn keep_time(
    time: Res<Time<Real>>,
    chosen: Res<Preferences>,
    mut walking_time: ResMut<WalkingTime>,
) {
    walking_time.0 = frame_seconds(&time, &chosen);
}

/// In cells: how far round the maze ornaments are scattered.
const SURROUNDINGS: f32 = 5.0;
const ORNAMENTS: usize = 260;

/// Empties the stage, and puts this scenery on it.
pub(super) fn set_scene(commands: &mut Commands, scenery: Scenery) {
    commands.trigger(ClearStage);
    let (mut dice, size) = (Dice::new(0, 0), extent(scenery.maze.grid()) + 2.0 * SURROUNDINGS);
    let mut share = || dice.below(1000) as f32 / 1000.0;
    for &art in scenery.theme.ornaments().iter().cycle().take(ORNAMENTS) {
        let place = Vec2::new(share(), share()) * size - SURROUNDINGS;
        let ornament = StageSprite::new(art, Layer::Surroundings, place, 0.15 + 0.17 * share());
        commands.spawn(ornament.tinted(Color32::from_white_alpha(7)));
    }
    commands.spawn((SceneMaze(scenery.maze.clone()), scenery));
}
