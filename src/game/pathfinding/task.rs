//! The task in which a solver runs, and the channel that brings its steps back.

use std::pin::pin;

use async_channel::{Receiver, SendError, Sender};
use bevy::tasks::futures_lite::future::yield_now;
use bevy::tasks::{AsyncComputeTaskPool, Task};

use crate::game::prelude::*;
use crate::problem::StateSpace;
use crate::solve::{Event, Ranking, Refusal};

/// The tasks wait when they have this many unread reports between them. In a browser, where they
/// share the frame's thread, that is what bounds their work.
const REPORTS_UNREAD: usize = 24;
/// The most that a frame reads, however fast the machine is.
const REPORTS_A_FRAME: usize = 64;
const EVENTS_A_REPORT: usize = 8192;
const TIME_A_REPORT: Duration = Duration::from_micros(700);
const TURN: Duration = Duration::from_millis(8);
const ADVANCES_UNTIMED: u32 = 128;
/// Each step of a tree search leaves several paths behind, which a pane must be able to list.
const MOST_STEPS_IN_A_TREE: u64 = 100_000;

/// About where the game stops a search that could go on for far longer than it can replay.
pub(super) fn most_steps(solver: Solver) -> u64 {
    match solver.memory() {
        _ if solver.conventions.revisit == Some(Revisit::Always) => MOST_STEPS_IN_A_TREE,
        Memory::Passes => Solver::MOST_STEPS_IN_PASSES,
        _ => u64::MAX,
    }
}

pub(super) enum Report {
    Started { space: Arc<dyn StateSpace>, rankings: Vec<Ranking>, bounded_by: Option<Box<Ranking>> },
    Events(Vec<Event>),
    Ended(Result<Outcome, Refusal>),
}

#[derive(Component)]
pub(super) struct SearchTask {
    /// Dropping it cancels the search.
    _task: Task<()>,
    reports: Receiver<Report>,
}

impl SearchTask {
    /// It gets an equal share of what all `panes` may have unread.
    pub fn start(problem: Problem, solver: Solver, panes: usize) -> Self {
        let (sender, reports) = async_channel::bounded(REPORTS_UNREAD / panes);
        // Sending fails only once this is dropped, and then nobody wants the rest.
        let task = async move { search(&problem, solver, sender).await.unwrap_or(()) };
        Self { _task: AsyncComputeTaskPool::get().spawn(task), reports }
    }

    /// As many reports as can be read in `time`, when so many `tasks` share it.
    pub fn reports(&self, time: Duration, tasks: usize) -> impl Iterator<Item = Report> {
        let deadline = Instant::now() + time / tasks as u32;
        let next = move || (Instant::now() < deadline).then(|| self.reports.try_recv().ok())?;
        std::iter::from_fn(next).take(REPORTS_A_FRAME / tasks)
    }
}

async fn search(
    problem: &Problem,
    solver: Solver,
    out: Sender<Report>,
) -> Result<(), SendError<Report>> {
    let mut beginning = pin!(async {
        if let Some(maze) = problem.map.maze() {
            solver.warm_up_memory(maze).await;
        }
        problem.begin(solver).await
    });
    let mut search = loop {
        match slices::resume(beginning.as_mut()) {
            Some(Ok(search)) => break search,
            Some(Err(refusal)) => return out.send(Report::Ended(Err(refusal))).await,
            // Only waiting on a full channel gives a browser its thread back.
            None => out.send(Report::Events(Vec::new())).await?,
        }
    };
    let (space, rankings) = (search.space.clone(), search.rankings.clone());
    let bounded_by = search.bounded_by.clone().map(Box::new);
    out.send(Report::Started { space, rankings, bounded_by }).await?;
    let mut events = std::mem::take(&mut search.opening);
    let mut steps = 0;
    let mut turn_began = Instant::now();
    loop {
        // Lists that grow would leave holes in the heap. The last advances may pass the limit.
        events.reserve(EVENTS_A_REPORT + 8 * ADVANCES_UNTIMED as usize);
        let report_began = Instant::now();
        let mut outcome = None;
        while outcome.is_none()
            && events.len() < EVENTS_A_REPORT
            && report_began.elapsed() < TIME_A_REPORT
        {
            outcome = search.record(ADVANCES_UNTIMED, &mut events);
        }
        steps += events.iter().filter(|event| matches!(event, Event::Taken { .. })).count();
        out.send(Report::Events(std::mem::take(&mut events))).await?;

        if steps as u64 >= most_steps(solver) {
            outcome.get_or_insert(Outcome::GaveUp);
        }
        if let Some(outcome) = outcome {
            return out.send(Report::Ended(Ok(outcome))).await;
        }
        // The pool may have one thread, so the solvers take turns with each other and with jobs.
        if turn_began.elapsed() > TURN {
            yield_now().await;
            turn_began = Instant::now();
        }
    }
}
