//! The task in which the solvers run, and the channel that brings their steps back.

use std::sync::Arc;
use std::time::Duration;

use async_channel::{Receiver, SendError, Sender};
use bevy::platform::time::Instant;
use bevy::tasks::futures_lite::future::yield_now;
use bevy::tasks::{AsyncComputeTaskPool, Task};

use crate::maze::Maze;
use crate::solve::{Event, Outcome, Ranking, Refusal, Solver};

/// The task waits when this many reports are unread. In a browser, where it shares the frame's
/// thread, that is what bounds its work.
const REPORTS_UNREAD: usize = if cfg!(target_arch = "wasm32") { 24 } else { 64 };
const TIME_TO_READ: Duration = Duration::from_millis(12);
const EVENTS_A_REPORT: usize = 8192;
const TIME_A_REPORT: Duration = Duration::from_micros(700);
const ADVANCES_UNTIMED: u32 = 128;

pub(super) enum Report {
    Begun(Vec<Ranking>),
    Events(Vec<Event>),
    Ended(Result<Outcome, Refusal>),
}

/// A report, and which solver it is from.
type Letter = (usize, Report);

pub(super) struct Stream {
    /// Dropping it cancels the searches.
    _task: Task<()>,
    reports: Receiver<Letter>,
}

impl Stream {
    pub fn start(maze: Arc<Maze>, solvers: Vec<Solver>) -> Self {
        let (sender, reports) = async_channel::bounded(REPORTS_UNREAD);
        // Sending fails only once the stream is dropped, and then nobody wants the rest.
        let task = async move { search(&maze, &solvers, sender).await.unwrap_or(()) };
        Self { _task: AsyncComputeTaskPool::get().spawn(task), reports }
    }

    /// As many reports as one frame has time for.
    pub fn drain(&self) -> impl Iterator<Item = Letter> {
        let began = Instant::now();
        let next =
            move || (began.elapsed() < TIME_TO_READ).then(|| self.reports.try_recv().ok())?;
        std::iter::from_fn(next).take(REPORTS_UNREAD)
    }
}

async fn search(
    maze: &Maze,
    solvers: &[Solver],
    out: Sender<Letter>,
) -> Result<(), SendError<Letter>> {
    let mut running = std::collections::VecDeque::new();
    for (index, solver) in solvers.iter().enumerate() {
        match solver.begin(maze) {
            Ok(begun) => {
                out.send((index, Report::Begun(begun.rankings))).await?;
                running.push_back((index, begun.search, begun.opening));
            }
            Err(refusal) => out.send((index, Report::Ended(Err(refusal)))).await?,
        }
    }
    // The pool may have one thread, so the solvers take turns.
    while let Some((index, mut search, mut events)) = running.pop_front() {
        let (began, mut outcome) = (Instant::now(), None);
        while outcome.is_none() && events.len() < EVENTS_A_REPORT && began.elapsed() < TIME_A_REPORT
        {
            outcome = search.record(maze, ADVANCES_UNTIMED, &mut events);
        }
        out.send((index, Report::Events(events))).await?;
        match outcome {
            Some(outcome) => out.send((index, Report::Ended(Ok(outcome)))).await?,
            None => running.push_back((index, search, Vec::new())),
        }
        yield_now().await;
    }
    Ok(())
}
