//! The installed Python, confined as `grade` confines it. `web.rs` offers the same on the web.

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};

use crate::cli::submission::{NoPython, Python};
use crate::game::prelude::*;
use crate::grading::{Program, Transcript, USUAL_TIMEOUT};

#[derive(Clone)]
pub(crate) struct Interpreter(Arc<Python>);

pub(super) fn prepare(
    _progress: impl Fn(f32),
    done: impl FnOnce(Result<Interpreter, String>) + Send + 'static,
) {
    thread::spawn(move || {
        done(Python::find().map(|found| Interpreter(found.into())).map_err(|why| match why {
            NoPython::NotInstalled => t!("python-not-installed"),
            NoPython::CannotConfine(cause) => t!("python-not-confined", cause),
        }));
    });
}

impl Interpreter {
    /// How many programs are worth running at once.
    pub(super) fn lanes(&self) -> usize {
        thread::available_parallelism().map_or(1, usize::from)
    }

    pub(super) fn run(
        &self,
        program: Program,
        inputs: Vec<Vec<u8>>,
        deliver: impl Fn(Transcript) + Send + 'static,
    ) -> Running {
        let (python, stop) = (self.0.clone(), Arc::<AtomicBool>::default());
        let stopped = stop.clone();
        let thread = thread::spawn(move || {
            for input in inputs {
                deliver(python.run(&program, input, USUAL_TIMEOUT, &stopped));
                if stopped.load(Ordering::Relaxed) {
                    break;
                }
            }
        });
        Running { stop, thread: Some(thread) }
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
