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
