//! The one system that moves every walker.

use std::fmt::Debug;

use bevy::ecs::schedule::{ScheduleLabel, SingleThreadedExecutor};

use super::sight::Sight;
use super::trail::Trail;
use super::walker::Walker;
use crate::game::board::{Board, centre_of};
use crate::game::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<WalkingTime>()
        .init_schedule(Steer)
        .edit_schedule(Steer, |schedule| _ = schedule.set_executor(SingleThreadedExecutor::new()))
        .add_systems(Update, (move_walkers.in_set(Phase::Move), place.in_set(Phase::Paint)));
}

/// The schedule of the systems that queue moves. It runs again whenever a walker has made all of
/// its moves and has time left, so that a slow frame slows nobody down.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Steer;

/// The seconds that all walkers get in this frame. Whoever keeps the run's clock sets it.
#[derive(Resource, Default)]
pub(crate) struct WalkingTime(pub f32);

pub(crate) fn move_walkers(world: &mut World, walkers: &mut QueryState<&mut Walker>) -> Result {
    let seconds = std::mem::take(&mut world.resource_mut::<WalkingTime>().0);
    walkers.iter_mut(world).for_each(|mut walker| walker.seconds = seconds);
    loop {
        world.run_schedule(Steer);
        world.run_system_cached(walk)?;
        if walkers.iter(world).all(|walker| walker.seconds <= 0.0) {
            return Ok(());
        }
    }
}

fn walk(
    board: Res<Board>,
    mut awake: ResMut<Awake>,
    mut walkers: Query<(&mut Walker, &mut Trail, Option<&mut Sight>)>,
) {
    for (mut walker, mut trail, mut sight) in &mut walkers {
        if walker.queued() == 0 {
            walker.seconds = 0.0;
        } else if walker.seconds > 0.0 {
            awake.keep();
        }
        walker.walk_on(&board.maze, &mut trail, sight.as_deref_mut());
    }
}

/// A walker shrinks into a portal, and grows out of its partner.
fn place(board: Res<Board>, chosen: Res<Preferences>, walkers: Query<(&Walker, &mut Transform)>) {
    let maze = &*board.maze;
    for (walker, mut transform) in walkers {
        let (place, scale) = match walker.stride() {
            _ if chosen.reduced_motion => (centre_of(maze.grid(), walker.cell()), 1.0),
            Some((next, progress)) if maze.is_leap(walker.cell(), next) => {
                (walker.place(maze), (2.0 * progress - 1.0).abs())
            }
            _ => (walker.place(maze), 1.0),
        };
        transform.translation = place.extend(transform.translation.z);
        transform.scale = Vec3::splat(scale);
    }
}
