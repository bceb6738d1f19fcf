//! The game's systems are so short that handing them to other threads costs more than it saves.

use bevy::ecs::schedule::SingleThreadedExecutor;

use crate::game::prelude::*;

pub(super) struct OneThreadASchedule;

impl Plugin for OneThreadASchedule {
    fn build(&self, _: &mut App) {}

    fn finish(&self, app: &mut App) {
        for part in app.sub_apps_mut().iter_mut() {
            let Some(mut schedules) = part.world_mut().get_resource_mut::<Schedules>() else {
                continue;
            };
            for (_, schedule) in schedules.iter_mut() {
                schedule.set_executor(SingleThreadedExecutor::new());
            }
        }
    }
}
