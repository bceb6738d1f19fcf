//! Times the panes' solvers, in searches of their own that record nothing.

use super::searches::Searches;
use crate::game::board::Board;
use crate::game::prelude::*;
use crate::solve::timing::time_to_solve;

const LEAST_TIMED: Duration = Duration::from_millis(2);

/// It waits until no other search is running beside it.
pub(super) fn measure(
    mut searches: ResMut<Searches>,
    mut awake: ResMut<Awake>,
    board: Res<Board>,
    shown: Res<Presentation>,
) {
    let is_due = shown.names_contestants && searches.are_complete() && searches.analysis.is_some();
    if is_due && !std::mem::replace(&mut searches.is_timed, true) {
        let runs = searches.runs.iter();
        let solvers: Vec<_> =
            runs.map(|run| if run.is_cut_short() { None } else { run.solver }).collect();
        searches.timing = Some(Job::start(times(board.maze.clone(), solvers)));
    }
    if let Some(times) = Job::poll(&mut searches.timing, &mut awake) {
        searches.runs.iter_mut().zip(times).for_each(|(run, time)| run.time = time);
    }
}

async fn times(maze: Arc<Maze>, solvers: Vec<Option<Solver>>) -> Vec<Option<Duration>> {
    let mut times = Vec::new();
    for solver in solvers {
        times.push(match solver {
            Some(solver) => time_to_solve(solver, &maze, stopwatch, LEAST_TIMED).await.ok(),
            None => None,
        });
        slices::pause().await;
    }
    times
}
