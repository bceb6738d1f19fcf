//! `mazewright starter`.

use std::io::Write;
use std::process::ExitCode;

use super::{Failure, console};

/// Print a file for students to fill in; any other language needs only the JSON
#[derive(clap::Args)]
#[command(after_help = "Example:\n  mazewright starter python > search.py")]
pub(super) struct Starter {
    #[arg(ignore_case = true)]
    language: Language,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Language {
    Python,
}

impl Starter {
    pub fn run(self) -> Result<ExitCode, Failure> {
        let file = match self.language {
            Language::Python => include_bytes!("../../assets/homework/starter.py"),
        };
        console::print(|out| out.write_all(file))?;
        Ok(ExitCode::SUCCESS)
    }
}
