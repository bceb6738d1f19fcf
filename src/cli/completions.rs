//! `mazewright completions`.

use std::io::Write;
use std::process::ExitCode;

use clap::CommandFactory;
use clap_complete::Shell;

use super::{Arguments, Failure, console};

/// Print the script that completes commands and flags in a shell
#[derive(clap::Args)]
pub(super) struct Completions {
    shell: Shell,
}

impl Completions {
    pub fn run(self) -> Result<ExitCode, Failure> {
        // Into memory first, since clap_complete panics on a closed pipe.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Arguments::command(), "mazewright", &mut script);
        console::print(|out| out.write_all(&script))?;
        Ok(ExitCode::SUCCESS)
    }
}
