//! How long a search takes, by a clock that the caller brings.

use std::future::poll_fn;
use std::pin::pin;
use std::time::Duration;

use super::node_table::NodeTable;
use super::{Memory, Refusal, Solver, SolverSpec};
use crate::maze::{Maze, slices};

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
        solver.warm_up_memory(maze).await;
        let (solution, time) = time_of(|| solver.solve_in_slices(maze), clock, at_least).await;
        quickest = solution.map(|_| quickest.min(time))?;
        if quickest >= LONG {
            break;
        }
    }
    Ok(quickest)
}

/// Does `work` again until it has taken `at_least` so long. It gives the last result and the mean
/// time, without the pauses.
pub(crate) async fn time_of<F: Future>(
    work: impl Fn() -> F,
    clock: Clock,
    at_least: Duration,
) -> (F::Output, Duration) {
    let (mut spent, mut times) = (Duration::ZERO, 0);
    loop {
        let mut work = pin!(work());
        let timed = poll_fn(|context| {
            let began = clock();
            let progress = work.as_mut().poll(context);
            spent += clock().saturating_sub(began);
            progress
        });
        let result = timed.await;
        times += 1;
        if spent >= at_least || times == MOST_SEARCHES {
            return (result, spent / times);
        }
    }
}

impl Solver {
    /// Await this just before a search begins, so that making its tables does not stall a frame.
    pub(crate) async fn warm_up_memory(self, maze: &Maze) {
        let SolverSpec { memory, is_two_way, .. } = *self.spec();
        if matches!(memory, Memory::OpenList | Memory::Passes) {
            slices::warm_up_memory(NodeTable::bytes(maze) * (1 + usize::from(is_two_way))).await;
        }
    }
}
