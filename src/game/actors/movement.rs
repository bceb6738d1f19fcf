//! The one system that moves every walker.

use bevy::ecs::schedule::{ScheduleLabel, SingleThreadedExecutor};

use super::sight::Sight;
use super::trail::Trail;
use super::walker::{Protagonist, Walker};
use crate::game::board::MazeOnScreen;
use crate::game::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let mut steer = Schedule::new(Steer);
    steer.set_executor(SingleThreadedExecutor::new());
    app.init_resource::<WalkingTime>()
        .add_schedule(steer)
        .add_systems(Update, move_walkers.in_set(Phase::Move));
}

/// The schedule of the systems that queue moves. It runs again whenever a walker has made all of
/// its moves and has time left, so that a slow frame slows nobody down.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Steer;

/// The seconds that all walkers get in this frame. The screen's clock sets it.
#[derive(Resource, Default)]
pub(crate) struct WalkingTime(pub f32);

/// The protagonist has come to the next cell.
#[derive(Event)]
pub(crate) struct Arrived {
    pub from: Id,
    pub to: Id,
}

pub(crate) fn move_walkers(world: &mut World, walkers: &mut QueryState<&mut Walker>) -> Result {
    let seconds = std::mem::take(&mut world.resource_mut::<WalkingTime>().0);
    for mut walker in walkers.iter_mut(world) {
        walker.seconds = seconds;
    }
    loop {
        world.run_schedule(Steer);
        world.run_system_cached(walk)?;
        if !walkers.iter(world).any(Walker::has_time_left) {
            return Ok(());
        }
    }
}

fn walk(
    maze: MazeOnScreen,
    walkers: Query<(&mut Walker, Option<&mut Trail>, Option<&mut Sight>, Has<Protagonist>)>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    for (mut walker, mut trail, mut sight, is_protagonist) in walkers {
        // Nothing has steered it, so it stands for the rest of the frame.
        if walker.is_at_rest() {
            walker.seconds = 0.0;
        }
        awake.keep_if(walker.has_time_left());
        let mut from = walker.cell();
        while walker.glide(&maze) {
            let to = walker.cell();
            remember(to, &maze, trail.as_deref_mut(), sight.as_deref_mut());
            if is_protagonist {
                commands.trigger(Arrived { from, to });
            }
            from = to;
        }
    }
}

fn remember(cell: Id, maze: &Maze, trail: Option<&mut Trail>, sight: Option<&mut Sight>) {
    if let Some(trail) = trail {
        trail.extend(cell);
    }
    if let Some(sight) = sight {
        sight.look(maze, cell);
    }
}

impl Walker {
    /// Makes these moves at once, as far as they are legal.
    pub fn retrace(
        &mut self,
        cells: &[Id],
        maze: &Maze,
        trail: &mut Trail,
        mut sight: Option<&mut Sight>,
    ) {
        self.follow(cells.iter().copied());
        self.seconds = f32::INFINITY;
        while self.glide(maze) {
            remember(self.cell(), maze, Some(trail), sight.as_deref_mut());
        }
        self.seconds = 0.0;
    }
}
