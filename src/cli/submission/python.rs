//! The installed Python, which `grade` and the desktop game run programs with.

use std::io;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::installation::Installation;
use super::private_copy::PrivateCopy;
use super::runner::{Runner, Secrets};
use crate::grading::{Program, Transcript};

/// Unbuffered, so that prints survive a stop, and with files in UTF-8 on every system.
const ARGUMENTS: [&str; 5] = ["-u", "-B", "-X", "utf8", "{}"];

pub(crate) struct Python(Runner);

#[cfg(feature = "game")]
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum NoPython {
    NotInstalled,
    /// With the system's reason.
    CannotConfine(String),
}

impl Python {
    /// Confined. It starts a few programs to find out, so it can take a second.
    #[cfg(feature = "game")]
    pub fn find() -> Result<Self, NoPython> {
        let mut python = Self::unconfined().ok_or(NoPython::NotInstalled)?;
        let confined = python.confine(&Secrets::default());
        confined.map_err(|cause| NoPython::CannotConfine(cause.to_string()))?;
        Ok(python)
    }

    pub fn unconfined() -> Option<Self> {
        Some(Self(Runner::of(Installation::of_python()?, &ARGUMENTS)))
    }

    pub fn confine(&mut self, secrets: &Secrets) -> io::Result<()> {
        self.0.confine(secrets)
    }

    /// Setting `stop` ends it early.
    pub fn run(
        &self,
        program: &Program,
        problem: Vec<u8>,
        timeout: Duration,
        stop: &AtomicBool,
    ) -> Transcript {
        match PrivateCopy::of_program(program) {
            Ok(copy) => self.0.run(&copy, &[], problem, timeout, stop),
            Err(error) => error.into(),
        }
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::sync::atomic::Ordering;
    use std::thread;

    use super::{AtomicBool, Duration, Program, Python};
    use crate::grading::RunError;

    #[test]
    fn what_was_printed_survives_a_stop() {
        let (folder, stop) = (tempfile::tempdir().unwrap(), AtomicBool::new(false));
        let sign = folder.path().join("printed");
        let code = format!("print('so far', end=''); open({sign:?}, 'w')\nwhile True: pass");
        let files = vec![("search.py".into(), code.as_bytes().into())];
        let program = Program { files, entry: "search.py".into() };
        let python = Python::unconfined().unwrap();
        let transcript = thread::scope(|scope| {
            let run = scope.spawn(|| python.run(&program, vec![], Duration::from_secs(600), &stop));
            while !sign.exists() && !run.is_finished() {
                thread::sleep(Duration::from_millis(10));
            }
            stop.store(true, Ordering::Relaxed);
            run.join().unwrap()
        });
        assert_eq!(transcript.prints(), "so far");
        assert_eq!(transcript.ending, Err(RunError::Interrupted));
    }
}
