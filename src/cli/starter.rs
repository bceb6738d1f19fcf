//! `mazewright starter`.

use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use super::{Failure, console, disk};
use crate::teach::homework::starter;

const AFTER_HELP: &str = "\
Examples:
  mazewright starter python -o search.py
  mazewright starter java -o Search.java";

/// Write a file for students to fill in; any other language needs only the JSON
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub(super) struct Starter {
    #[arg(ignore_case = true)]
    language: Language,
    /// The file to write, which must not hold anything else [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Language {
    Python,
    Java,
}

impl Starter {
    pub fn run(self) -> Result<ExitCode, Failure> {
        let starter = match self.language {
            Language::Python => starter::PYTHON.as_bytes(),
            Language::Java => include_bytes!("../../assets/homework/Search.java"),
        };
        let Some(path) = self.output.filter(|path| !disk::is_standard_stream(path)) else {
            console::print(|out| out.write_all(starter))?;
            return Ok(ExitCode::SUCCESS);
        };
        let would_replace = path.is_file() && !disk::is_descriptor(&path);
        if would_replace && !fs::read(&path).is_ok_and(|old| old.is_empty() || old == starter) {
            let name = path.display();
            return Err(format!(
                "-o {name} already exists, and may be your work; name another file"
            )
            .into());
        }
        disk::replace(&path, |out| Ok(out.write_all(starter)?))?;
        Ok(ExitCode::SUCCESS)
    }
}
