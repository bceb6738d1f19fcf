//! Runs a student's program on a problem: [`run`] for the user's own, and [`Runner`] for a class's.

mod caps;
mod command;
mod installation;
mod private_copy;
mod processes;
mod runner;
mod sandbox;
mod usage;

use std::io::{self, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use caps::{Caps, MOST_THREADS, MOST_WRITTEN};
pub(crate) use command::CommandLine;
use processes::Family;
pub(crate) use runner::Runner;
pub(crate) use sandbox::launch_if_asked;

use super::homework::Answer;
use crate::document::{answer, decode};

pub(crate) const USUAL_TIMEOUT: Duration = Duration::from_secs(5);

/// On each stream, besides room for an answer as long as the problem.
const MOST_OUTPUT: usize = 8 << 20;
/// How long a program's helpers get to end by themselves after it.
const GRACE: Duration = Duration::from_millis(500);
const TIME_BETWEEN_LOOKS: Duration = Duration::from_millis(20);
const LONGEST_QUOTE: usize = 300;
/// Otherwise Python prints to a pipe in the system's encoding, and crashes on a character it lacks.
const UTF8_OUTPUT: (&str, &str) = ("PYTHONIOENCODING", "utf-8:backslashreplace");

/// Why a program gave no answer that counts.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Trouble {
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

enum News {
    Exited(io::Result<ExitStatus>),
    /// All of standard output (0) or standard error (1).
    Closed(usize, Vec<u8>),
    Flooded,
}

/// Runs a program with the user's own rights. Setting `stop` ends it early.
pub(crate) fn run(
    command: Command,
    problem: Vec<u8>,
    timeout: Duration,
    stop: &AtomicBool,
) -> Result<Answer, Trouble> {
    run_within(command, problem, Caps::on_time(timeout), stop)
}

/// Nothing that the program started is running once this returns.
fn run_within(
    mut command: Command,
    problem: Vec<u8>,
    caps: Caps,
    stop: &AtomicBool,
) -> Result<Answer, Trouble> {
    if stop.load(Ordering::Relaxed) {
        return Err(Trouble::Interrupted);
    }
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.envs([UTF8_OUTPUT]);
    let (family, child) = Family::spawn(command, caps.is_for_a_confined_run())?;
    let (timeout, mut meter) = (caps.timeout(), caps.start(child.id()));
    let news = listen(child, problem)?;
    let (mut exit, mut streams) = (None, [None, None]);
    let status = loop {
        // The channel closes when the program and its pipes have, and only helpers may be left.
        match news.recv_timeout(TIME_BETWEEN_LOOKS) {
            Ok(News::Exited(status)) => exit = Some((status?, Instant::now())),
            Ok(News::Closed(stream, bytes)) => streams[stream] = Some(bytes),
            Ok(News::Flooded) => return Err(Trouble::Flooded),
            Err(mpsc::RecvTimeoutError::Disconnected) => thread::sleep(TIME_BETWEEN_LOOKS),
            Err(mpsc::RecvTimeoutError::Timeout) => {}
        }
        meter.check_usage()?;
        match exit {
            _ if stop.load(Ordering::Relaxed) => return Err(Trouble::Interrupted),
            None if meter.is_late() => return Err(Trouble::TimedOut(timeout)),
            Some((status, _)) if streams.iter().all(Option::is_some) && family.has_ended() => {
                break status;
            }
            Some((_, ended)) if ended.elapsed() > GRACE && !family.has_ended() => {
                return Err(Trouble::LeftChildren);
            }
            // A child that could not be found is holding a pipe.
            Some((_, ended)) if ended.elapsed() > GRACE + timeout => {
                return Err(Trouble::LeftChildren);
            }
            _ => {}
        }
    };
    let [output, errors] = streams.map(Option::unwrap_or_default);
    if !status.success() {
        return Err(Trouble::Crashed(status, last_line(&errors)));
    }
    answer::read_output(&output).map_err(|cause| Trouble::NoAnswer(cause + &last_line(&errors)))
}

/// Feeds the program and reads it, each pipe on a thread of its own so that none can block another.
fn listen(mut child: Child, problem: Vec<u8>) -> io::Result<Receiver<News>> {
    let ((sender, news), most) = (mpsc::channel(), MOST_OUTPUT + problem.len());
    let (input, output, errors) = (child.stdin.take(), child.stdout.take(), child.stderr.take());
    let exits = sender.clone();
    thread::Builder::new().spawn(move || exits.send(News::Exited(child.wait())))?;
    output.map_or(Ok(()), |pipe| collect(0, pipe, most, sender.clone()))?;
    errors.map_or(Ok(()), |pipe| collect(1, pipe, most, sender))?;
    // A program need not read its input.
    thread::Builder::new().spawn(move || input.map(|mut pipe| pipe.write_all(&problem)))?;
    Ok(news)
}

fn collect(
    stream: usize,
    pipe: impl Read + Send + 'static,
    most: usize,
    sender: Sender<News>,
) -> io::Result<()> {
    let read = move || {
        let (mut pipe, mut bytes) = (pipe.take(most as u64 + 1), Vec::new());
        pipe.read_to_end(&mut bytes).ok();
        // The pipe is still open, so this news comes before that of a crash that closing it causes.
        sender.send(if bytes.len() > most { News::Flooded } else { News::Closed(stream, bytes) })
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
