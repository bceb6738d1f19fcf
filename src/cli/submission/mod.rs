//! Runs a student's program on a problem: [`run`] for the user's own command, [`Runner`] for the
//! marker's, and [`Python`] and [`Java`] where none is needed.

mod caps;
mod command;
mod installation;
mod java;
mod java_sources;
mod limits;
mod private_copy;
mod processes;
mod python;
mod run;
mod runner;
mod sandbox;
mod usage;

pub(crate) use command::CommandLine;
pub(crate) use java::Java;
pub(crate) use private_copy::PrivateCopy;
#[cfg(feature = "game")]
pub(crate) use python::NoPython;
pub(crate) use python::Python;
#[cfg(feature = "game")]
pub(crate) use run::run;
pub(crate) use runner::{Runner, Secrets};
pub(crate) use sandbox::launch_if_asked;
