//! Those who walk the maze. All share these components and one system that moves them, and differ
//! by the system that steers them.

mod figure;
mod movement;
mod pose;
mod run;
mod sight;
mod speck;
mod trail;
mod walker;

pub(crate) use figure::{Depth, Figure, InLegend, Pen};
pub(crate) use movement::{Arrived, Steer, WalkingTime, move_walkers};
pub(crate) use pose::{Pose, pose_walkers};
pub(crate) use run::{PartOfRun, Restart};
pub(crate) use sight::Sight;
pub(crate) use speck::Speck;
pub(crate) use trail::Trail;
pub(crate) use walker::{Gait, Protagonist, Walker};

use crate::game::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((movement::plugin, pose::plugin, run::plugin));
}
