//! "Walk it for me": a walker that the solver's route steers.

use super::help::note_help;
use super::rules::{Rules, spawn_run};
use super::solution::SolutionShown;
use crate::game::actors::{Gait, Walker};
use crate::game::board::{Board, Stamp};
use crate::game::pathfinding::Searches;
use crate::game::player::Guide;
use crate::game::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let systems = (send_cat, set_off).chain().in_set(Phase::Judge).before(note_help);
    let ask = |_: On<WalkForMe>, mut guide: Single<&mut Guide>| **guide = Guide::Waiting;
    app.add_systems(Update, systems.run_if(in_state(Screen::Play)))
        .add_observer(ask.run_if(in_state(Screen::Play)));
}

/// How long the walk takes at most.
const SECONDS_A_WALK: f32 = 12.0;
/// In moves a second.
const SLOWEST_WALK: f32 = 7.0;

#[derive(Event, Clone, Debug)]
pub(crate) struct WalkForMe;

/// The cat goes for its fish unasked, once on each maze.
fn send_cat(
    mut guide: Single<&mut Guide>,
    board: Res<Board>,
    solution: Res<SolutionShown>,
    mut known: Local<Stamp>,
) {
    let is_new = std::mem::replace(&mut *known, board.revision()) != board.revision();
    if is_new && solution.0 && board.preset == Some(Preset::CatAndFish) {
        **guide = Guide::Waiting;
    }
}

/// Starts again along the route, once it is known and any search on show has found it.
fn set_off(
    player: Single<(&mut Guide, &Rules)>,
    board: Res<Board>,
    searches: Res<Searches>,
    solution: Res<SolutionShown>,
    mut commands: Commands,
) {
    let (mut guide, &rules) = player.into_inner();
    let Some(run) = searches.runs.first() else { return };
    let end = if solution.0 { run.end_shown() } else { run.end.as_ref() };
    if *guide != Guide::Waiting || end.is_none() {
        return;
    }
    *guide = Guide::Off;
    let Some(cells) = run.route().map(|route| route.ids()[1..].to_vec()) else { return };
    let player = spawn_run(&mut commands, &board.maze, rules);
    let mut player = commands.entity(player);
    player.insert(Guide::Walking).entry::<Walker>().and_modify(move |mut walker| {
        walker.gait = Gait::steady((cells.len() as f32 / SECONDS_A_WALK).max(SLOWEST_WALK));
        walker.follow(cells);
    });
}
