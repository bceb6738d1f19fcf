//! How long a search takes, by a clock that the caller brings.

use std::future::poll_fn;
use std::pin::pin;
use std::time::Duration;

use super::{Refusal, Solver};
use crate::maze::Maze;

/// The time since any fixed moment.
pub(crate) type Clock = fn() -> Duration;

/// The mean time of a search that records nothing, without its pauses. It is repeated for
/// `at_least` so long, since a browser's clock is too coarse for one small search.
pub(crate) async fn time_to_solve(
    solver: Solver,
    maze: &Maze,
    clock: Clock,
    at_least: Duration,
) -> Result<Duration, Refusal> {
    // Ends the repeats even if the clock stands still.
    const MOST_SEARCHES: u32 = 10_000;
    let (mut spent, mut searches) = (Duration::ZERO, 0);
    while searches == 0 || (spent < at_least && searches < MOST_SEARCHES) {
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
    Ok(spent / searches)
}
