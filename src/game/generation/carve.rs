//! Breaks one wall on each fixed tick. At high speeds, a tick takes several steps.

use super::starting::{relaxed, start_carving};
use crate::game::board::{Board, Carving};
use crate::game::prelude::*;
use crate::generate::{Progress, RecipeError};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Deadline::from_now())
        .add_systems(First, |mut deadline: ResMut<Deadline>| *deadline = Deadline::from_now())
        .add_systems(FixedUpdate, carve_on_tick)
        .add_systems(Update, describe.in_set(Phase::Carve))
        .add_observer(control);
}

const CARVING_TIME_A_FRAME: Duration = Duration::from_millis(14);
/// Work between two looks at the clock. A tick always gets this much, however late the frame is.
pub(super) const ADVANCES_UNTIMED: u32 = 2048;

/// When this frame must stop carving, so that a huge maze is spread over frames.
#[derive(Resource, Clone, Copy)]
pub(super) struct Deadline(Instant);

impl Deadline {
    pub fn from_now() -> Self {
        Self(Instant::now() + CARVING_TIME_A_FRAME)
    }
}

fn carve_on_tick(
    mut board: ResMut<Board>,
    mut notices: ResMut<Notices>,
    pace: Res<Pace>,
    deadline: Res<Deadline>,
) {
    if board.carving.as_ref().is_some_and(|carving| !carving.paused && !carving.hurried) {
        carve(&mut board, &mut notices, pace.steps_a_tick, *deadline);
    }
}

/// Takes visible steps until there were enough, time is up, or the maze is done.
pub(super) fn carve(board: &mut Board, notices: &mut Notices, steps: u32, deadline: Deadline) {
    if board.carving.as_ref().is_some_and(Carving::is_waiting) {
        return;
    }
    let Some((carving, maze)) = board.carving_mut() else { return };
    let enough = carving.steps + u64::from(steps);
    for advances in 1.. {
        match carving.builder.advance(maze) {
            Ok(Progress::Stepped(step)) => {
                carving.latest = Some(step);
                carving.steps += 1;
            }
            Ok(Progress::Working) => {}
            Ok(Progress::Done) => return end_carving(board, notices, Ok(())),
            Err(problem) => return end_carving(board, notices, Err(problem)),
        }
        let is_late = advances % ADVANCES_UNTIMED == 0 && Instant::now() > deadline.0;
        if carving.steps == enough || is_late {
            return;
        }
    }
}

/// A recipe that turns out to be impossible gives way to the nearest one that is not.
pub(super) fn end_carving(board: &mut Board, notices: &mut Notices, how: Result<(), RecipeError>) {
    if let Err(problem) = how {
        let recipe = relaxed(board.recipe.clone(), &problem, notices);
        start_carving(board, recipe, board.preset, notices);
        board.hurry_carving();
    } else {
        board.carving = None;
        board.place_moved_ends(default());
    }
}

fn control(playback: On<Playback>, mut board: ResMut<Board>, mut notices: ResMut<Notices>) {
    let Some(carving) = &mut board.carving else { return };
    match *playback {
        Playback::Finish => carving.hurried = true,
        Playback::TogglePause => carving.paused = !carving.paused,
        Playback::StepOn => {
            carving.paused = true;
            carve(&mut board, &mut notices, 1, Deadline::from_now());
        }
        Playback::StepBack | Playback::Seek(_) | Playback::SeekDifference => {}
    }
}

pub(super) fn describe(board: Res<Board>, mut status: ResMut<Status>, mut pace: ResMut<Pace>) {
    let Some(carving) = &board.carving else { return };
    let id = match carving {
        Carving { choosing: Some(_), .. } => "status-choosing",
        Carving { hurried: true, .. } => "status-finishing",
        Carving { paused: true, .. } => "status-carving-paused",
        _ => "status-carving",
    };
    status.say(t!(id, size = size_name(board.maze.grid()), seed = board.recipe.seed.to_string()));
    pace.expected_steps = carving.expected_steps;
}
