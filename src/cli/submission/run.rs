//! One run of a program: feeds it a problem, watches it, and reads its answer.

use std::io::{self, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::caps::Caps;
use super::limits::{MOST_OUTPUT, RunError};
use super::processes::ProcessGroup;
use crate::document::{answer, decode};
use crate::teach::homework::Answer;

/// How long a program's helpers get to end by themselves after it.
const GRACE: Duration = Duration::from_millis(500);
const TIME_BETWEEN_LOOKS: Duration = Duration::from_millis(20);
const LONGEST_QUOTE: usize = 300;
/// Otherwise Python prints to a pipe in the system's encoding, and crashes on a character it lacks.
const UTF8_OUTPUT: (&str, &str) = ("PYTHONIOENCODING", "utf-8:backslashreplace");

enum ProcessEvent {
    Exited(io::Result<ExitStatus>),
    /// All of standard output (0) or standard error (1).
    Closed(usize, Vec<u8>),
    Flooded,
}

/// Runs a program with the user's own rights. Setting `stop` ends it early.
#[cfg(feature = "game")]
pub(crate) fn run(
    command: Command,
    problem: Vec<u8>,
    timeout: Duration,
    stop: &AtomicBool,
) -> Result<Answer, RunError> {
    run_within(command, problem, Caps::on_time(timeout), stop)
}

/// Nothing that the program started is running once this returns.
pub(super) fn run_within(
    mut command: Command,
    problem: Vec<u8>,
    caps: Caps,
    stop: &AtomicBool,
) -> Result<Answer, RunError> {
    if stop.load(Ordering::Relaxed) {
        return Err(RunError::Interrupted);
    }
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.envs([UTF8_OUTPUT]);
    let (processes, child) = ProcessGroup::spawn(command, caps.is_for_a_confined_run())?;
    let (timeout, mut meter) = (caps.timeout(), caps.start(child.id()));
    let events = listen(child, problem)?;
    let (mut exit, mut streams) = (None, [None, None]);
    let status = loop {
        // The channel closes when the program and its pipes have, and only helpers may be left.
        match events.recv_timeout(TIME_BETWEEN_LOOKS) {
            Ok(ProcessEvent::Exited(status)) => exit = Some((status?, Instant::now())),
            Ok(ProcessEvent::Closed(stream, bytes)) => streams[stream] = Some(bytes),
            Ok(ProcessEvent::Flooded) => return Err(RunError::Flooded),
            Err(mpsc::RecvTimeoutError::Disconnected) => thread::sleep(TIME_BETWEEN_LOOKS),
            Err(mpsc::RecvTimeoutError::Timeout) => {}
        }
        meter.check_usage()?;
        match exit {
            _ if stop.load(Ordering::Relaxed) => return Err(RunError::Interrupted),
            None if meter.is_late() => return Err(RunError::TimedOut(timeout)),
            Some((status, _)) if streams.iter().all(Option::is_some) && processes.has_ended() => {
                break status;
            }
            Some((_, ended)) if ended.elapsed() > GRACE && !processes.has_ended() => {
                return Err(RunError::LeftChildren);
            }
            // A child that could not be found is holding a pipe.
            Some((_, ended)) if ended.elapsed() > GRACE + timeout => {
                return Err(RunError::LeftChildren);
            }
            _ => {}
        }
    };
    let [output, errors] = streams.map(Option::unwrap_or_default);
    if !status.success() {
        return Err(RunError::Crashed(status, last_line(&errors)));
    }
    answer::read_output(&output).map_err(|cause| RunError::NoAnswer(cause + &last_line(&errors)))
}

/// Feeds the program and reads it, each pipe on a thread of its own so that none can block another.
fn listen(mut child: Child, problem: Vec<u8>) -> io::Result<Receiver<ProcessEvent>> {
    let ((sender, events), most) = (mpsc::channel(), MOST_OUTPUT + problem.len());
    let (input, output, errors) = (child.stdin.take(), child.stdout.take(), child.stderr.take());
    let exits = sender.clone();
    thread::Builder::new().spawn(move || exits.send(ProcessEvent::Exited(child.wait())))?;
    output.map_or(Ok(()), |pipe| collect(0, pipe, most, sender.clone()))?;
    errors.map_or(Ok(()), |pipe| collect(1, pipe, most, sender))?;
    // A program need not read its input.
    thread::Builder::new().spawn(move || input.map(|mut pipe| pipe.write_all(&problem)))?;
    Ok(events)
}

fn collect(
    stream: usize,
    pipe: impl Read + Send + 'static,
    most: usize,
    sender: Sender<ProcessEvent>,
) -> io::Result<()> {
    let read = move || {
        let (mut pipe, mut bytes) = (pipe.take(most as u64 + 1), Vec::new());
        pipe.read_to_end(&mut bytes).ok();
        // The pipe is still open, so this event comes before that of a crash that closing it causes.
        sender.send(if bytes.len() > most {
            ProcessEvent::Flooded
        } else {
            ProcessEvent::Closed(stream, bytes)
        })
    };
    thread::Builder::new().spawn(read).map(drop)
}

/// After a colon, or nothing if there is none.
fn last_line(errors: &[u8]) -> String {
    let text = decode(errors);
    let Some(line) = text.lines().map(str::trim).rfind(|line| !line.is_empty()) else {
        return String::new();
    };
    let printable = line.chars().map(|c| if c.is_control() { ' ' } else { c });
    ": ".chars().chain(printable.take(LONGEST_QUOTE)).collect()
}
