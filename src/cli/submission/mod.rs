//! Runs a student's program on a problem: [`run`] for the user's own, and [`Runner`] for a class's.

mod caps;
mod command;
mod installation;
mod limits;
mod private_copy;
mod processes;
mod run;
mod runner;
mod sandbox;
mod usage;

pub(crate) use command::CommandLine;
pub(crate) use limits::{RunError, USUAL_TIMEOUT};
#[cfg(feature = "game")]
pub(crate) use run::run;
pub(crate) use runner::Runner;
pub(crate) use sandbox::launch_if_asked;
