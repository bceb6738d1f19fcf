//! Play's parts of the stored place: the walk, which may be a lesson's, and whether the solution shows.

use bevy::ecs::query::QueryData;

use super::help::{Help, note_help};
use super::rival::Rival;
use super::score::Score;
use super::solution::SolutionShown;
use crate::game::actors::{Sight, Trail, Walker, WalkingTime};
use crate::game::board::{Board, Fingerprint};
use crate::game::player::{Guide, Player};
use crate::game::prelude::*;
use crate::game::storage::{NotePlace, Part, Place, can_resume};

pub(super) fn plugin(app: &mut App) {
    let resume_walk = resume_walk.run_if(can_resume::<StoredWalk>).before(note_help);
    app.add_systems(PostStartup, resume_solution)
        .add_systems(Update, resume_walk.in_set(Phase::Judge))
        .add_systems(Last, note.in_set(NotePlace));
}

/// So that rounding does not leave the rival just short of its cell.
const SPARE_SECONDS: f32 = 0.01;

impl Part for SolutionShown {
    const NAME: &str = "solution";
}

#[derive(Serialize, Deserialize)]
struct StoredWalk {
    maze: Fingerprint,
    /// From the start on.
    cells: Vec<Id>,
    seconds: f32,
    is_guided: bool,
    help: Option<Help>,
    score: Option<Score>,
    /// A rival makes the same moves again in the same time.
    rival_seconds: f32,
    is_race_lost: bool,
}

impl Part for StoredWalk {
    const NAME: &str = "walk";
}

#[derive(QueryData)]
struct Walked {
    player: &'static Player,
    trail: &'static Trail,
    guide: &'static Guide,
    help: Option<&'static Help>,
    score: Option<&'static Score>,
}

fn note(
    mut place: ResMut<Place>,
    board: Res<Board>,
    solution: Res<SolutionShown>,
    players: Query<Walked, Allow<Disabled>>,
    rivals: Query<(&Rival, &Walker), Allow<Disabled>>,
) {
    let rival = rivals.iter().next();
    let walked = players.iter().find(|walked| walked.trail.cells().len() > 1);
    place.note(Some(*solution));
    place.note(walked.map(|walked| StoredWalk {
        maze: Fingerprint::of(&board.maze),
        cells: walked.trail.cells().to_vec(),
        seconds: walked.player.seconds,
        is_guided: *walked.guide == Guide::Walking,
        help: walked.help.copied(),
        score: walked.score.copied(),
        rival_seconds:
            rival.map_or(0.0, |(_, walker)| walker.cost as f32 / walker.gait.moves_a_second),
        is_race_lost: rival.is_some_and(|(rival, _)| rival.has_won),
    }));
}

fn resume_solution(mut place: ResMut<Place>, mut shown: ResMut<SolutionShown>) {
    *shown = place.take().unwrap_or(*shown);
}

/// It waits for a player, since the user may have been on another screen.
fn resume_walk(
    mut place: ResMut<Place>,
    board: Res<Board>,
    player: Option<Single<(Entity, &mut Player, &mut Walker, &mut Trail, Option<&mut Sight>)>>,
    rivals: Query<&mut Rival>,
    mut walking_time: ResMut<WalkingTime>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    let Some(player) = player else { return };
    let (entity, mut player, mut walker, mut trail, mut sight) = player.into_inner();
    let maze = &board.maze;
    let fits = |walk: &StoredWalk| {
        walk.maze == Fingerprint::of(maze)
            && walk.cells.first() == Some(&maze.start_id())
            && walk.cells.iter().all(|&cell| cell < maze.grid().len())
    };
    let Some(walk) = place.take().filter(fits) else { return };
    walker.retrace(&walk.cells[1..], maze, &mut trail, sight.as_deref_mut());
    player.has_won = maze.is_goal(walker.cell());
    (player.seconds, player.is_paused) = (walk.seconds, !player.has_won);
    walking_time.0 = walk.rival_seconds + SPARE_SECONDS;
    rivals.into_iter().for_each(|mut rival| rival.has_won = walk.is_race_lost);
    let mut run = commands.entity(entity);
    run.insert_if(Guide::Walking, || walk.is_guided && player.has_won);
    if let Some(help) = walk.help {
        run.insert(help);
    }
    if player.has_won
        && let Some(score) = walk.score
    {
        run.insert(score);
    }
    awake.keep();
}
