//! The limits on a run, and the error that says which one it passed or what else went wrong.

use std::io;
use std::process::ExitStatus;
use std::time::Duration;

pub(super) const MOST_THREADS: u64 = 256;
pub(super) const MOST_WRITTEN: u64 = 256 << 20;
pub(super) const USUAL_MEMORY: u64 = 1 << 30;
pub(crate) const USUAL_TIMEOUT: Duration = Duration::from_secs(5);
/// On each stream, besides room for an answer as long as the problem.
pub(super) const MOST_OUTPUT: usize = 8 << 20;

/// Why a program gave no answer that counts.
#[derive(Debug, thiserror::Error)]
pub(crate) enum RunError {
    #[error("it could not be started: {0}")]
    NotStarted(#[from] io::Error),
    #[error("it could not be copied: {0}")]
    NotCopied(io::Error),
    #[error("it is a link to another file, which is followed only if --allow names that file")]
    IsLink,
    #[error("it was stopped for using more than {} MiB of memory", .0 >> 20)]
    TooMuchMemory(u64),
    #[error("it was stopped for having more than {MOST_THREADS} processes and threads")]
    TooManyProcesses,
    #[error("it was stopped for writing more than {} MiB", MOST_WRITTEN >> 20)]
    WroteTooMuch,
    #[error("it was stopped at the time limit of {} s", .0.as_secs_f64())]
    TimedOut(Duration),
    #[error("it was stopped for printing more than {} MiB", MOST_OUTPUT >> 20)]
    Flooded,
    #[error("it crashed ({0}){1}")]
    Crashed(ExitStatus, String),
    #[error("it left a child process running, which was stopped")]
    LeftChildren,
    #[error("{0}")]
    NoAnswer(String),
    #[error("it was interrupted")]
    Interrupted,
}
