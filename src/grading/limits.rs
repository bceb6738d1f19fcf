//! The limits on every run, and the error that says which one it passed or what else went wrong.

use std::io;
use std::time::Duration;

pub(crate) const USUAL_TIMEOUT: Duration = Duration::from_secs(5);
const MOST_PRINTED: usize = 8 << 20;

/// In bytes, on each stream. It has room for an answer as long as the problem.
pub(crate) fn most_output(problem: &[u8]) -> usize {
    MOST_PRINTED + problem.len()
}

/// Why a program gave no answer that counts.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum RunError {
    #[error("it could not be started: {0}")]
    NotStarted(String),
    #[error("it was stopped at the time limit of {} s", .0.as_secs_f64())]
    TimedOut(Duration),
    #[error("it was stopped for printing more than {} MiB", MOST_PRINTED >> 20)]
    Flooded,
    /// How it ended, and then what it said, after a colon.
    #[error("it crashed ({0}){1}")]
    Crashed(String, String),
    #[error("{0}")]
    NoAnswer(String),
    #[error("it was interrupted")]
    Interrupted,
    #[cfg(not(target_arch = "wasm32"))]
    #[error("it could not be copied: {0}")]
    NotCopied(String),
    #[cfg(not(target_arch = "wasm32"))]
    #[error("it does not compile: {0}")]
    NotCompiled(String),
    #[cfg(not(target_arch = "wasm32"))]
    #[error("it was stopped for using more than {} MiB of memory", .0 >> 20)]
    TooMuchMemory(u64),
    #[cfg(not(target_arch = "wasm32"))]
    #[error("it was stopped for having more than {0} processes and threads")]
    TooManyProcesses(u64),
    #[cfg(not(target_arch = "wasm32"))]
    #[error("it was stopped for writing more than {} MiB", .0 >> 20)]
    WroteTooMuch(u64),
    #[cfg(not(target_arch = "wasm32"))]
    #[error("it left a child process running, which was stopped")]
    LeftChildren,
}

impl From<io::Error> for RunError {
    fn from(error: io::Error) -> Self {
        Self::NotStarted(error.to_string())
    }
}
