//! A run: one attempt at a maze, from the start.

use crate::game::board::{MazeReplaced, announce_changes};
use crate::game::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let restart = |mut commands: Commands| commands.trigger(Restart);
    let restart = restart.run_if(on_message::<MazeReplaced>).after(announce_changes);
    app.add_systems(Update, restart.in_set(Phase::Announce)).add_observer(end_run);
}

/// An entity that lasts until the maze is replaced or the run begins again.
#[derive(Component, Default)]
pub(crate) struct PartOfRun;

/// Ends the run. The screen then spawns a new one.
#[derive(Event, Clone, Debug)]
pub(crate) struct Restart;

fn end_run(
    _: On<Restart>,
    parts: Query<Entity, (With<PartOfRun>, Allow<Disabled>)>,
    mut commands: Commands,
) {
    parts.iter().for_each(|part| commands.entity(part).try_despawn());
}
