//! One run of a program: feeds it a problem, watches it, and keeps what it prints.

use std::io::{self, ErrorKind, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use std::{mem, thread};

use super::caps::{Caps, Meter};
use super::processes::ProcessGroup;
use crate::grading::{RunError, Transcript, most_output};

/// How long a program's helpers get to end by themselves after it.
const GRACE: Duration = Duration::from_millis(500);
const TIME_BETWEEN_LOOKS: Duration = Duration::from_millis(20);
/// Otherwise Python prints to a pipe in the system's encoding, and crashes on a character it lacks.
const UTF8_OUTPUT: (&str, &str) = ("PYTHONIOENCODING", "utf-8:backslashreplace");

enum ProcessEvent {
    Exited(io::Result<ExitStatus>),
    /// Standard output or standard error has ended.
    Closed,
    Flooded,
}

/// What has come from a pipe so far.
#[derive(Clone, Default)]
struct Stream(Arc<Mutex<Vec<u8>>>);

impl Stream {
    fn bytes(&self) -> MutexGuard<'_, Vec<u8>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Runs a program with the user's own rights. Setting `stop` ends it early.
#[cfg(feature = "game")]
pub(crate) fn run(
    command: Command,
    problem: Vec<u8>,
    timeout: Duration,
    stop: &AtomicBool,
) -> Result<crate::teach::homework::Answer, RunError> {
    run_within(command, problem, Caps::on_time(timeout), stop).answer()
}

/// Nothing that the program started is running once this returns.
pub(super) fn run_within(
    command: Command,
    problem: Vec<u8>,
    caps: Caps,
    stop: &AtomicBool,
) -> Transcript {
    let streams = [Stream::default(), Stream::default()];
    let ending = run_into(&streams, command, problem, caps, stop).and_then(|status| {
        status.code().ok_or_else(|| RunError::Crashed(status.to_string(), String::new()))
    });
    let [output, errors] = streams.map(|stream| mem::take(&mut *stream.bytes()));
    Transcript { ending, output, errors }
}

fn run_into(
    streams: &[Stream; 2],
    mut command: Command,
    problem: Vec<u8>,
    caps: Caps,
    stop: &AtomicBool,
) -> Result<ExitStatus, RunError> {
    if stop.load(Ordering::Relaxed) {
        return Err(RunError::Interrupted);
    }
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.envs([UTF8_OUTPUT]);
    let (processes, child) = ProcessGroup::spawn(command, caps.is_for_a_confined_run())?;
    let (timeout, meter) = (caps.timeout(), caps.start(child.id()));
    let events = listen(child, problem, streams)?;
    let ending = watch(&processes, &events, meter, timeout, stop);
    drop(processes);
    // The last prints of a program that was stopped may still be in the pipes.
    while ending.is_err() && events.recv_timeout(GRACE).is_ok() {}
    ending
}

fn watch(
    processes: &ProcessGroup,
    events: &Receiver<ProcessEvent>,
    mut meter: Meter,
    timeout: Duration,
    stop: &AtomicBool,
) -> Result<ExitStatus, RunError> {
    let (mut exit, mut open_streams) = (None, 2);
    loop {
        // The channel closes when the program and its pipes have, and only helpers may be left.
        match events.recv_timeout(TIME_BETWEEN_LOOKS) {
            Ok(ProcessEvent::Exited(status)) => exit = Some((status?, Instant::now())),
            Ok(ProcessEvent::Closed) => open_streams -= 1,
            Ok(ProcessEvent::Flooded) => return Err(RunError::Flooded),
            Err(RecvTimeoutError::Disconnected) => thread::sleep(TIME_BETWEEN_LOOKS),
            Err(RecvTimeoutError::Timeout) => {}
        }
        meter.check_usage()?;
        match exit {
            _ if stop.load(Ordering::Relaxed) => return Err(RunError::Interrupted),
            None if meter.is_late() => return Err(RunError::TimedOut(timeout)),
            Some((status, _)) if open_streams == 0 && processes.has_ended() => return Ok(status),
            Some((_, ended)) if ended.elapsed() > GRACE && !processes.has_ended() => {
                return Err(RunError::LeftChildren);
            }
            // A child that could not be found is holding a pipe.
            Some((_, ended)) if ended.elapsed() > GRACE + timeout => {
                return Err(RunError::LeftChildren);
            }
            _ => {}
        }
    }
}

/// Feeds the program and reads it, each pipe on a thread of its own so that none can block another.
fn listen(
    mut child: Child,
    problem: Vec<u8>,
    streams: &[Stream; 2],
) -> io::Result<Receiver<ProcessEvent>> {
    let ((sender, events), most) = (mpsc::channel(), most_output(&problem));
    let (input, output, errors) = (child.stdin.take(), child.stdout.take(), child.stderr.take());
    let exits = sender.clone();
    thread::Builder::new().spawn(move || exits.send(ProcessEvent::Exited(child.wait())))?;
    output.map_or(Ok(()), |pipe| collect(pipe, streams[0].clone(), most, sender.clone()))?;
    errors.map_or(Ok(()), |pipe| collect(pipe, streams[1].clone(), most, sender))?;
    // A program need not read its input.
    thread::Builder::new().spawn(move || input.map(|mut pipe| pipe.write_all(&problem)))?;
    Ok(events)
}

fn collect(
    mut pipe: impl Read + Send + 'static,
    stream: Stream,
    most: usize,
    sender: Sender<ProcessEvent>,
) -> io::Result<()> {
    let read = move || {
        let (mut piece, mut room) = ([0; 1 << 14], most);
        let event = loop {
            let count = match pipe.read(&mut piece) {
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                Ok(0) | Err(_) => break ProcessEvent::Closed,
                Ok(count) => count,
            };
            stream.bytes().extend(&piece[..count.min(room)]);
            let Some(left) = room.checked_sub(count) else { break ProcessEvent::Flooded };
            room = left;
        };
        // The pipe is still open, so this event comes before that of a crash that closing it causes.
        sender.send(event)
    };
    thread::Builder::new().spawn(read).map(drop)
}
