//! One program, run on one problem after another.

use async_channel::Receiver;

use super::platform::{Interpreter, Running};
use super::readiness::Python;
use crate::game::prelude::*;
use crate::grading::{Program, Transcript};

/// Dropping it ends the program.
pub(crate) struct Batch {
    running: Running,
    /// In the order of the problems.
    pub transcripts: Receiver<Transcript>,
}

impl Batch {
    /// A run that wakes the game when it ends. `None` until Python is ready.
    pub fn of_one(python: &Python, program: &Program, input: &[u8], inbox: &Inbox) -> Option<Self> {
        let inbox = inbox.sender();
        let wake = move || inbox.wake();
        Some(Self::start(python.interpreter()?, program.clone(), vec![input.into()], wake))
    }

    pub(super) fn start(
        interpreter: &Interpreter,
        program: Program,
        inputs: Vec<Vec<u8>>,
        after_each: impl Fn() + Clone + Send + 'static,
    ) -> Self {
        let (sender, transcripts) = async_channel::unbounded();
        let running = interpreter.run(program, inputs, move |transcript| {
            // That fails only once nobody wants it.
            sender.try_send(transcript).ok();
            after_each();
        });
        Self { running, transcripts }
    }

    /// The run that is going on still gives its transcript, and is the last.
    pub fn stop(&self) {
        self.running.stop();
    }
}
