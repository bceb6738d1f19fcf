//! The challenge: on one maze, find the admissible h with which A* expands the fewest cells.

use crate::game::board::Board;
use crate::game::pathfinding::{HeuristicCheck, Searches};
use crate::game::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_settings::<ChallengeRecord>()
        .add_systems(Update, score.after(Phase::Describe).run_if(in_state(Screen::Compare)));
}

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct ChallengeRecord {
    /// The fewest cells so far.
    pub challenge_best: Option<u32>,
}

impl Settings for ChallengeRecord {}

/// It does not wait for the searches to be played, so that the score follows the typing.
fn score(
    board: Res<Board>,
    searches: Res<Searches>,
    check: Res<HeuristicCheck>,
    mut record: ResMut<ChallengeRecord>,
    mut status: ResMut<Status>,
) {
    if board.experiment() != Some(Experiment::Challenge)
        || board.map() != Experiment::Challenge.problem().map
    {
        return;
    }
    let is_plain_astar = |solver: Solver| solver.with_conventions(default()) == Solver::ASTAR;
    let run = searches.runs.iter().find(|run| run.solver.is_some_and(is_plain_astar));
    let (Some(run), Some(analysis), Some(judged)) = (run, &searches.analysis, &check.judged) else {
        return;
    };
    let Some((route, cheapest)) = run.route().zip(analysis.cheapest.as_ref()) else { return };
    let cells = run.trace.len();
    status.text = match analysis.excess(route.cost()) {
        _ if !judged.is_admissible() => t!("challenge-not-admissible", cells),
        Some(_) => t!("challenge-worse-route", cells),
        None => {
            if record.challenge_best.is_none_or(|best| cells < best) {
                record.challenge_best = Some(cells);
            }
            t!("challenge-score", cells)
        }
    };
    // A* expands at least the cells of its route.
    status.say(t!(
        "challenge-marks",
        automatic = analysis.expanded[1],
        fewest = cheapest.moves() + 1
    ));
    record.challenge_best.into_iter().for_each(|best| status.say(t!("challenge-best", best)));
}
