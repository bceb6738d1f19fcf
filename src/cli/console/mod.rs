//! Standard output and standard error, either of which may be a pipe that has closed.

mod messages;
mod progress;
mod progress_log;

use std::io::{self, BufWriter, ErrorKind, Stdout, Write};

pub(super) use messages::{note, tell};
pub(super) use progress::{Progress, TICK, progress};
use serde::Serialize;

use super::Failure;

/// Writes to standard output, and says whether anyone is still reading.
pub(super) fn print(
    write: impl FnOnce(&mut BufWriter<Stdout>) -> io::Result<()>,
) -> Result<bool, Failure> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout());
    match write(&mut out).and_then(|()| out.flush()) {
        Ok(()) => Ok(true),
        Err(error) => ignore_closed_pipe(&error).map(|()| false),
    }
}

/// A reader such as `head` may leave early, and that is no failure.
pub(super) fn ignore_closed_pipe(error: &io::Error) -> Result<(), Failure> {
    match error.kind() {
        ErrorKind::BrokenPipe => Ok(()),
        _ => Err(format!("cannot write to standard output: {error}").into()),
    }
}

pub(super) fn print_json(value: &impl Serialize) -> Result<bool, Failure> {
    print(|out| {
        serde_json::to_writer(&mut *out, value)?;
        writeln!(out)
    })
}

/// Prints a name and a value on each line.
pub(super) fn print_facts(facts: &[(&str, String)]) -> Result<bool, Failure> {
    print(|out| facts.iter().try_for_each(|(name, value)| writeln!(out, "{name:<12}{value}")))
}
