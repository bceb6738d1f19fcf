//! The installed Python, confined as `grade` confines it. `web.rs` offers the same on the web.

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};

use crate::cli::submission::{NoPython, Python};
use crate::game::prelude::*;
use crate::grading::{Program, RunError, Transcript, USUAL_TIMEOUT};

#[derive(Clone)]
pub(crate) struct Interpreter(Arc<Python>);

pub(super) fn prepare(
    _progress: impl Fn(f32),
    done: impl Fn(Result<Interpreter, String>) + Clone + Send + 'static,
) {
    let report = done.clone();
    let looking = thread::Builder::new().spawn(move || {
        report(find().map(|found| Interpreter(found.into())).map_err(|why| match why {
            NoPython::NotInstalled => t!("python-not-installed"),
            NoPython::CannotConfine(cause) => t!("python-not-confined", cause),
        }));
    });
    if let Err(problem) = looking {
        done(Err(in_words(problem)));
    }
}

/// Confining starts this program again, which cannot be done with that of the unit tests.
fn find() -> Result<Python, NoPython> {
    if cfg!(test) { Python::unconfined().ok_or(NoPython::NotInstalled) } else { Python::find() }
}

/// How many programs are worth running at once.
pub(super) fn lanes() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

impl Interpreter {
    pub(super) fn run(
        &self,
        program: Program,
        inputs: Vec<Vec<u8>>,
        deliver: impl Fn(Transcript) + Clone + Send + 'static,
    ) -> Running {
        let (python, stop) = (self.0.clone(), Arc::<AtomicBool>::default());
        let (stopped, report) = (stop.clone(), deliver.clone());
        let thread = thread::Builder::new().spawn(move || {
            for input in inputs {
                report(python.run(&program, input, USUAL_TIMEOUT, &stopped));
                if stopped.load(Ordering::Relaxed) {
                    break;
                }
            }
        });
        let thread = thread.map_err(|problem| deliver(RunError::from(problem).into())).ok();
        Running { stop, thread }
    }
}

pub(super) struct Running {
    stop: Arc<AtomicBool>,
    thread: Option<JoinHandle<()>>,
}

impl Running {
    pub fn stop(&self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}

/// It waits, so that the program is gone even if the game is about to be.
impl Drop for Running {
    fn drop(&mut self) {
        self.stop();
        self.thread.take().map(JoinHandle::join);
    }
}
