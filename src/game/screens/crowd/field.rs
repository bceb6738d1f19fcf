//! The one field that the crowd can follow, made again whenever the maze or the goal changes.

use std::iter::successors;

use crate::game::board::{Board, Stamp};
use crate::game::prelude::*;
use crate::game::view::laboratory::RouteLine;
use crate::solve::DistanceField;
use crate::solve::timing::time_of;

/// A browser's clock is too coarse for a small field, so that is made again until this has passed.
const LEAST_TIME: Duration = Duration::from_millis(2);

pub(super) fn plugin(app: &mut App) {
    let spawn_line = |mut commands: Commands| {
        commands.spawn((RouteLine::default(), DespawnOnExit(Screen::Crowd)));
    };
    app.init_resource::<CrowdField>()
        .add_systems(OnEnter(Screen::Crowd), spawn_line)
        .add_systems(OnExit(Screen::Crowd), |mut field: ResMut<CrowdField>| *field = default());
}

#[derive(Resource, Default)]
pub(crate) struct CrowdField {
    /// It may be a few edits behind the maze, but is never of another one.
    pub latest: Option<TimedField>,
    making: Option<Job<TimedField>>,
}

pub(crate) struct TimedField {
    pub field: DistanceField,
    pub time: Duration,
    pub of_revision: Stamp,
    from_start: Vec<Id>,
}

impl TimedField {
    async fn of(maze: Arc<Maze>, of_revision: Stamp) -> Self {
        let make = || DistanceField::towards(&maze, maze.goal_ids());
        let (field, mut time) = time_of(make, stopwatch, LEAST_TIME).await;
        // The first round may have been spent on compiling, or been interrupted.
        if time < LEAST_TIME {
            time = time.min(time_of(make, stopwatch, LEAST_TIME).await.1);
        }
        let from_start = successors(Some(maze.start_id()), |&cell| field.next_id(cell)).collect();
        Self { field, time, of_revision, from_start }
    }
}

/// A field that is being made is left to finish, or none would be while the goal is dragged.
pub(super) fn keep_up(
    mut field: ResMut<CrowdField>,
    mut awake: ResMut<Awake>,
    board: Res<Board>,
    mut line: Single<&mut RouteLine>,
) {
    if board.carving.is_some() || field.latest.is_none() {
        line.0.clear();
    }
    if let Some(mut timed) = Job::poll(&mut field.making, &mut awake) {
        line.0 = std::mem::take(&mut timed.from_start);
        field.latest = Some(timed);
    }
    let is_current =
        field.latest.as_ref().is_some_and(|timed| timed.of_revision == board.revision());
    if !is_current && field.making.is_none() && board.carving.is_none() {
        field.making = Some(Job::start(TimedField::of(board.maze.clone(), board.revision())));
        awake.keep();
    }
}
