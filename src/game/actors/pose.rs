//! Where a thing is in the maze. Both looks draw from this.

use super::walker::Walker;
use crate::game::board::{MazeOnScreen, centre_of};
use crate::game::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Walker, Pose>()
        .add_systems(Update, pose_walkers.in_set(Phase::Pose));
}

/// It is no `Transform`, since one entity is drawn in up to four panes.
#[derive(Component, Clone, Copy)]
pub(crate) struct Pose {
    /// In cells, from the maze's top left corner.
    pub place: Vec2,
    /// A walker shrinks into a portal, and grows out of its partner.
    pub scale: f32,
}

impl Pose {
    pub fn at(place: Vec2) -> Self {
        Self { place, scale: 1.0 }
    }
}

impl Default for Pose {
    fn default() -> Self {
        Self::at(Vec2::ZERO)
    }
}

pub(crate) fn pose_walkers(
    maze: MazeOnScreen,
    preferences: Res<Preferences>,
    walkers: Query<(&Walker, &mut Pose)>,
) {
    for (walker, mut pose) in walkers {
        *pose = match walker.stride() {
            _ if preferences.reduced_motion => Pose::at(centre_of(maze.grid(), walker.cell())),
            Some((next, progress)) if maze.is_leap(walker.cell(), next) => {
                Pose { place: walker.place(&maze), scale: (2.0 * progress - 1.0).abs() }
            }
            _ => Pose::at(walker.place(&maze)),
        };
    }
}
