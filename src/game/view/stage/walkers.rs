//! Puts the sprite of any walker where it is.

use super::stage_sprite::{Layer, StageSprite};
use crate::game::actors::{Pose, Walker, pose_walkers};
use crate::game::board::MazeOnScreen;
use crate::game::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, place_sprites.in_set(Phase::Pose).after(pose_walkers));
}

/// In cells.
const HOP: f32 = 0.07;

fn place_sprites(maze: MazeOnScreen, walkers: Query<(&Walker, &Pose, &mut StageSprite)>) {
    for (walker, pose, mut sprite) in walkers {
        let height = match walker.stride() {
            Some((next, progress)) if !maze.is_leap(walker.cell(), next) => {
                4.0 * progress * (1.0 - progress)
            }
            _ => 0.0,
        };
        sprite.place = pose.place - Vec2::Y * HOP * height;
        let is_in_tunnel = walker.is_under_way() && walker.bridge_above(&maze).is_some();
        sprite.layer = if is_in_tunnel { Layer::UnderBridges } else { Layer::Animals };
    }
}
