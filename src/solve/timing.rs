//! How long a search takes, by a clock that the caller brings.

use std::future::poll_fn;
use std::pin::pin;
use std::time::Duration;

use super::{Refusal, Solver};
use crate::maze::Maze;

/// The time since any fixed moment.
pub(crate) type Clock = fn() -> Duration;

/// The system may interrupt any one round, so the quickest of a few counts.
const ROUNDS: u32 = 3;
/// In a search this long, an interruption matters little.
const LONG: Duration = Duration::from_millis(50);
/// Ends a round even if the clock stands still.
const MOST_SEARCHES: u32 = 10_000;

/// The time of a search that records nothing, without its pauses. A round repeats it for `at_least`
/// so long and takes the mean, since a browser's clock is too coarse for one small search.
pub(crate) async fn time_to_solve(
    solver: Solver,
    maze: &Maze,
    clock: Clock,
    at_least: Duration,
) -> Result<Duration, Refusal> {
    let mut quickest = Duration::MAX;
    for _ in 0..ROUNDS {
        let (mut spent, mut searches) = (Duration::ZERO, 0);
        while spent < at_least && searches < MOST_SEARCHES {
            let mut search = pin!(solver.solve_in_slices(maze));
            let timed = poll_fn(|context| {
                let began = clock();
                let progress = search.as_mut().poll(context);
                spent += clock().saturating_sub(began);
                progress
            });
            timed.await?;
            searches += 1;
        }
        quickest = quickest.min(spent / searches.max(1));
        if quickest >= LONG {
            break;
        }
    }
    Ok(quickest)
}
