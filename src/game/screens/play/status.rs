//! The status line while the player walks.

use super::attempt::Attempt;
use super::results::{win_details, win_summary};
use crate::game::board::{Source, is_carving};
use crate::game::player::Guide;
use crate::game::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let systems = (describe_walk, announce_swiping.run_if(is_carving)).in_set(Phase::Describe);
    app.add_systems(Update, systems.run_if(in_state(Screen::Play)));
}

fn announce_swiping(mut status: ResMut<Status>) {
    if is_touch() {
        status.say(t!("status-then-swipe"));
    }
}

pub(crate) fn describe_walk(attempt: Attempt, mut status: ResMut<Status>) {
    let Attempt { runner, board, searches, shown, .. } = &attempt;
    if runner.player.has_won {
        status.details.extend(win_details(&attempt));
        return status.say(win_summary(&attempt));
    }
    let run = searches.runs.first();
    let solver = run.and_then(|run| run.solver).map(solver_name).unwrap_or_default();
    if shown.search
        && let Some(run) = run
    {
        let (solver, cells, steps) = (solver.as_str(), run.cells(), run.trace.len());
        let sentence = match run.end_shown() {
            Some(Ok(Outcome::Found(route))) => {
                let id =
                    if run.revisits_cells() { "status-solved-walking" } else { "status-solved" };
                t!(id, solver, moves = route.moves(), cells, steps)
            }
            Some(Ok(Outcome::NoPath)) => {
                let id = if attempt.is_cat() { "status-fish-walled-in" } else { "status-no-route" };
                return status.say(t!(id, solver, cells));
            }
            _ => run.failure(solver).unwrap_or_else(|| t!("status-solving", solver)),
        };
        status.say(sentence);
    }
    let is_cut_off = searches.analysis.as_ref().is_some_and(|analysis| analysis.cheapest.is_none());
    status.say(match runner.guide {
        Guide::Walking => t!("status-walking", solver),
        Guide::Waiting if shown.search => return,
        _ if runner.player.is_paused => t!("status-paused"),
        _ if attempt.is_race_lost() => t!("status-race-lost"),
        _ if is_cut_off && !shown.fog => t!("status-cut-off"),
        _ if board.maze.has_portal(runner.walker.bound_for()) => t!("status-on-portal"),
        _ if runner.lead.is_leading => t!("status-leading"),
        _ if !attempt.rivals.is_empty() => t!("status-race"),
        _ if shown.fog => t!("status-fog"),
        _ if shown.search || board.source == Source::Lesson => t!("status-walk"),
        _ => t!("status-play"),
    });
}
