//! The field that each team of the crowd can follow, made again whenever the maze or the goal changes.

use std::iter::successors;

use super::settings::CrowdSettings;
use crate::game::board::{Board, Stamp};
use crate::game::prelude::*;
use crate::game::view::laboratory::RouteLine;
use crate::maze::UnitRules;
use crate::solve::DistanceField;
use crate::solve::crowd::Team;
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

/// The team that goes to the goal, and the one that goes to the start.
pub(crate) const WALKERS: usize = 0;
pub(crate) const SWIMMERS: usize = 1;

pub(crate) struct TimedField {
    /// For each team, the maze under its rules and its field.
    teams: Vec<(Arc<Maze>, DistanceField)>,
    pub time: Duration,
    pub of_revision: Stamp,
    from_start: Vec<Id>,
}

impl TimedField {
    async fn of(maze: Arc<Maze>, of_revision: Stamp, has_teams: bool) -> Self {
        let maps = if has_teams { maps_of_teams(&maze) } else { vec![maze.clone()] };
        let (mut teams, mut time) = (Vec::new(), Duration::ZERO);
        for (map, goals) in maps.into_iter().zip([maze.goal_ids(), &[maze.start_id()]]) {
            let make = || DistanceField::towards(&map, goals);
            let (field, mut taken) = time_of(make, stopwatch, LEAST_TIME).await;
            // The first round may have been spent on compiling, or been interrupted.
            if taken < LEAST_TIME {
                taken = taken.min(time_of(make, stopwatch, LEAST_TIME).await.1);
            }
            teams.push((map, field));
            time += taken;
        }
        let from_start =
            successors(Some(maze.start_id()), |&cell| teams[WALKERS].1.next_id(cell)).collect();
        Self { teams, time, of_revision, from_start }
    }

    pub fn teams(&self) -> Vec<Team<'_>> {
        self.teams.iter().map(|(map, field)| Team { map, field }).collect()
    }
}

/// Mud is any ground but the cheapest. Walkers keep out of it, and to swimmers it is like the rest.
fn maps_of_teams(maze: &Maze) -> Vec<Arc<Maze>> {
    let (floor, plain) = (maze.least_cost(), UnitRules::new());
    let walking = (floor + 1..=9).fold(plain, UnitRules::forbidding);
    let swimming = (floor + 1..=9).fold(plain, |rules, mud| rules.with_cost(mud, floor.into()));
    let map = |rules| Arc::new(maze.under(rules).expect("such rules suit any maze"));
    vec![map(walking), map(swimming)]
}

/// A field that is being made is left to finish, or none would be while the goal is dragged.
pub(super) fn keep_up(
    mut field: ResMut<CrowdField>,
    mut awake: ResMut<Awake>,
    board: Res<Board>,
    settings: Res<CrowdSettings>,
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
        let making = TimedField::of(board.maze.clone(), board.revision(), settings.crowd_teams);
        field.making = Some(Job::start(making));
        awake.keep();
    }
}
