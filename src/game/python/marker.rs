//! Runs programs on the marking suite, for Run all tests and for a class.
//!
//! The work is in tasks and needs no frames, so it goes on in a tab that is not in view.

use async_channel::{Receiver, Sender};
use async_lock::OnceCell;
use bevy::tasks::{AsyncComputeTaskPool, Task};

use super::batch::Batch;
use super::platform::{Interpreter, lanes};
use super::readiness::{Python, failure_in_words};
use crate::game::prelude::*;
use crate::grading::{Program, RunError, Tried};
use crate::teach::homework::{Algorithm, problem};
use crate::teach::marking::{Exercise, suite};

/// The tests of one function.
pub(crate) struct TestSet {
    pub algorithm: Algorithm,
    /// Each with the problem as a program reads it.
    tests: Vec<(Arc<Exercise>, Vec<u8>)>,
}

impl TestSet {
    async fn all(algorithms: Vec<Algorithm>, seed: u64) -> Arc<[Self]> {
        let mut sets = Vec::new();
        for algorithm in algorithms {
            let mut tests = Vec::new();
            for exercise in suite(algorithm, seed).await {
                let input = problem::set_for(&exercise.problem, algorithm).await;
                tests.push((Arc::new(exercise), input));
            }
            sets.push(Self { algorithm, tests });
        }
        sets.into()
    }

    pub fn exercises(&self) -> impl ExactSizeIterator<Item = &Arc<Exercise>> {
        self.tests.iter().map(|(exercise, _)| exercise)
    }
}

/// Which program, which set, and how the next of its tests went. The error is a message for the user.
type Report = Result<(usize, usize, Tried), String>;

/// Dropping it ends the programs.
pub(crate) struct Marker {
    /// Empty until they have been made.
    pub sets: Arc<[TestSet]>,
    /// For each program and set, the tests that have been run.
    pub results: Vec<Vec<Vec<Tried>>>,
    /// Why it could not go on. That is never a program's fault.
    pub failure: Option<String>,
    /// The lanes wait for it, and the first of them makes it.
    made_sets: Arc<OnceCell<Arc<[TestSet]>>>,
    /// Each marks one program after another.
    lanes: Vec<Task<()>>,
    /// `None` once it has stopped.
    reports: Option<Receiver<Report>>,
}

impl Marker {
    pub fn start(
        programs: Vec<Program>,
        algorithms: Vec<Algorithm>,
        seed: u64,
        python: &mut Python,
        inbox: &Inbox,
    ) -> Self {
        python.prepare(inbox);
        let no_tests_yet = || algorithms.iter().map(|_| Vec::new()).collect();
        let results = programs.iter().map(|_| no_tests_yet()).collect();
        let ((queue, waiting), (sender, reports)) =
            (async_channel::unbounded(), async_channel::unbounded());
        programs.into_iter().enumerate().for_each(|numbered| _ = queue.try_send(numbered));
        let made_sets = Arc::<OnceCell<_>>::default();
        let open_lane = |_| {
            let (python, sets, algorithms) =
                (python.clone(), made_sets.clone(), algorithms.clone());
            let (waiting, sender, inbox) = (waiting.clone(), sender.clone(), inbox.sender());
            AsyncComputeTaskPool::get().spawn(async move {
                let make = || Job::start_urgent(TestSet::all(algorithms, seed)).finish();
                let sets = sets.get_or_init(make).await;
                inbox.wake();
                while let Ok((number, program)) = waiting.try_recv() {
                    match python.loaded().await {
                        Python::Ready(ready) => mark(ready, number, program, sets, &sender).await,
                        other => _ = sender.try_send(Err(other.obstacle().unwrap_or_default())),
                    }
                }
                inbox.wake();
            })
        };
        let lanes = (0..waiting.len().clamp(1, lanes())).map(open_lane).collect();
        Self { sets: default(), results, failure: None, made_sets, lanes, reports: Some(reports) }
    }

    /// Call this every frame.
    pub fn advance(&mut self, awake: &mut Awake) {
        while let Some(report) = self.reports.as_ref().and_then(|it| it.try_recv().ok()) {
            match report {
                Ok((program, set, tried)) => self.results[program][set].push(tried),
                Err(why) => self.fail(why),
            }
        }
        self.sets = self.made_sets.get().cloned().unwrap_or_default();
        if self.is_complete() {
            self.stop();
        } else if self.is_running() {
            awake.every_second();
        }
    }

    pub fn is_running(&self) -> bool {
        self.reports.is_some()
    }

    /// How many tests a program gets.
    pub fn tests_for_each(&self) -> usize {
        self.sets.iter().map(|set| set.tests.len()).sum()
    }

    /// The tests that have been run, and all that there are.
    pub fn progress(&self) -> (usize, usize) {
        let done = self.results.iter().flatten().map(Vec::len).sum();
        (done, self.tests_for_each() * self.results.len())
    }

    pub fn is_complete(&self) -> bool {
        let (done, all) = self.progress();
        !self.sets.is_empty() && done == all
    }

    /// What has been marked stays.
    pub fn stop(&mut self) {
        self.reports = None;
        // On the desktop a program is a process, which must not outlive the game.
        #[cfg(not(target_arch = "wasm32"))]
        self.lanes.drain(..).for_each(|lane| _ = bevy::tasks::block_on(lane.cancel()));
        self.lanes.clear();
    }

    fn fail(&mut self, why: String) {
        self.failure = Some(why);
        self.stop();
    }
}

impl Drop for Marker {
    fn drop(&mut self) {
        self.stop();
    }
}

async fn mark(
    interpreter: &Interpreter,
    number: usize,
    program: Program,
    sets: &[TestSet],
    reports: &Sender<Report>,
) {
    let inputs = sets.iter().flat_map(|set| &set.tests).map(|(_, input)| input.clone());
    let batch = Batch::start(interpreter, program, inputs.collect(), || {});
    for (index, set) in sets.iter().enumerate() {
        for (exercise, _) in &set.tests {
            let Ok(transcript) = batch.transcripts.recv().await else { return };
            if let Err(error @ RunError::NotStarted(_)) = &transcript.ending {
                reports.try_send(Err(failure_in_words(error))).ok();
                return;
            }
            // The suite's mazes are small.
            let tried = Tried::of(exercise.clone(), set.algorithm, transcript.answer());
            reports.try_send(Ok((number, index, slices::finish(tried)))).ok();
        }
    }
}
