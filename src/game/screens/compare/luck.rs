//! Is it luck? Tries the panes' solvers on other starts and goals, in a job.

use crate::game::board::{Board, Stamp};
use crate::game::pathfinding::Searches;
use crate::game::prelude::*;
use crate::teach::luck::Luck;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LuckCheck>().add_systems(Update, check.in_set(Phase::Judge));
}

#[derive(Resource, Default)]
pub(crate) struct LuckCheck {
    /// The board's revision and the solvers. `None` where there is nothing to compare.
    question: Option<(Stamp, Vec<Solver>)>,
    job: Option<Job<Luck>>,
    pub(super) answer: Option<Luck>,
}

impl LuckCheck {
    pub(super) fn solvers(&self) -> &[Solver] {
        self.question.as_ref().map_or(&[], |(_, solvers)| solvers)
    }

    pub fn is_pending(&self) -> bool {
        self.question.is_some() && self.answer.is_none()
    }

    /// The answer, once the verdict that it belongs to is there.
    pub(super) fn shown(&self, searches: &Searches) -> Option<&Luck> {
        self.answer.as_ref().filter(|luck| searches.are_played_out() && luck.pairs() > 0)
    }
}

fn check(
    mut check: ResMut<LuckCheck>,
    board: Res<Board>,
    searches: Res<Searches>,
    mode: Single<&TimelineMode>,
    mut awake: ResMut<Awake>,
) {
    let solvers = searches.solvers();
    let is_contest = mode.is_compared() && solvers.len() > 1 && searches.student().is_none();
    // Other ends would make nonsense of a table of h, or of a route through every goal.
    let is_plain = board.graph.is_none()
        && solvers.iter().all(|&it| board.problem().plain_maze_for(it).is_some());
    let question = (is_contest && is_plain).then_some((searches.of_revision, solvers));
    if question != check.question {
        *check = LuckCheck { question, ..default() };
    }
    // Beside the timing, it would slow that down.
    if check.is_pending() && check.job.is_none() && searches.are_timed() {
        check.job = Some(Job::start(Luck::of(board.maze.clone(), check.solvers().into())));
    }
    if let Some(luck) = Job::poll(&mut check.job, &mut awake) {
        check.answer = Some(luck);
    }
}
