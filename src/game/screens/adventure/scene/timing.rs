//! How fast things move on the stage.

use crate::game::actors::{Gait, WalkingTime, move_walkers};
use crate::game::prelude::*;
use crate::game::view::stage::Scenery;

pub(super) fn plugin(app: &mut App) {
    let keep_time = keep_time.run_if(any_with_component::<Scenery>).before(move_walkers);
    app.add_systems(Update, keep_time.in_set(Phase::Move));
}

/// Of the cat and the dogs. The rules have already decided where they go, and this is only how it is seen.
pub(crate) const ANIMAL_GAIT: Gait = Gait { moves_a_second: 6.5, catch_up: 0.5, drag: Some(2.2) };

/// The frame that ends a sleep holds all of it.
const LONGEST_FRAME: f32 = 0.15;
/// Enough for any animation to be over.
const FRAME_WITHOUT_MOTION: f32 = 1000.0;

/// The time that animations may spend in a frame.
pub(crate) fn frame_seconds(time: &Time<Real>, chosen: &Preferences) -> f32 {
    if chosen.reduced_motion { FRAME_WITHOUT_MOTION } else { time.delta_secs().min(LONGEST_FRAME) }
}

fn keep_time(
    time: Res<Time<Real>>,
    chosen: Res<Preferences>,
    mut walking_time: ResMut<WalkingTime>,
) {
    walking_time.0 = frame_seconds(&time, &chosen);
}
