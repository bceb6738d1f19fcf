//! Times the panes' solvers, in searches of their own that record nothing.

use super::searches::{Run, Searches};
use crate::game::prelude::*;
use crate::solve::timing::{time_of, time_to_solve};

const LEAST_TIMED: Duration = Duration::from_millis(2);

/// It waits until no other search is running beside it.
pub(super) fn measure(
    mut searches: ResMut<Searches>,
    mut awake: ResMut<Awake>,
    shown: Res<Presentation>,
) {
    let is_due = shown.names_contestants && searches.are_complete() && searches.analysis.is_some();
    if is_due && !std::mem::replace(&mut searches.is_timed, true) {
        let runs = searches.runs.iter();
        let timed = |run: &Run| {
            run.solver.filter(|_| !run.is_cut_short()).zip(Some(run.trace.problem.clone()))
        };
        searches.timing = Some(Job::start(times(runs.map(timed).collect())));
    }
    if let Some(times) = Job::poll(&mut searches.timing, &mut awake) {
        searches.runs.iter_mut().zip(times).for_each(|(run, time)| run.time = time);
    }
}

async fn times(searches: Vec<Option<(Solver, Problem)>>) -> Vec<Option<Duration>> {
    let mut times = Vec::new();
    for search in searches {
        times.push(match search {
            Some((solver, problem)) => time(solver, &problem).await,
            None => None,
        });
        slices::pause().await;
    }
    times
}

async fn time(solver: Solver, problem: &Problem) -> Option<Duration> {
    match problem.plain_maze_for(solver) {
        Some(maze) => time_to_solve(solver, maze, stopwatch, LEAST_TIMED).await.ok(),
        None => {
            let (solved, time) = time_of(|| problem.solve(solver), stopwatch, LEAST_TIMED).await;
            solved.ok().and(Some(time))
        }
    }
}
