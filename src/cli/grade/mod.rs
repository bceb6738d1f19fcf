//! `mazewright grade`.

mod class;
mod folders;
mod interrupt;
mod marker;
mod outputs;
mod pages;
mod patterns;
mod syllabus;

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use class::Class;
use interrupt::Interrupt;
use marker::Marker;
use outputs::Outputs;
use syllabus::Syllabus;

use super::flags::{listing, parse_timeout};
use super::submission::{CommandLine, Secrets};
use super::{Failure, console};
use crate::grading::{Marked, NoProgram, USUAL_TIMEOUT, common_failure};
use crate::teach::homework::Algorithm;

const AFTER_HELP: &str = "\
Examples:
  mazewright grade download.zip --as bfs,dfs,ucs,astar --seed 1 --marks marks.csv --feedback feedback.zip
  mazewright grade class/*.js --as bfs,astar --run \"node {}\" --seed 1 -o faults.csv

Each run gets a private copy of its submission. It cannot read the class's files or yours, write
elsewhere, or use the network.";

/// Run a class's programs on mazes that trap common mistakes, and print the marks as CSV
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub(super) struct Grade {
    /// The zip or folder from Moodle or Canvas; or a file or a folder for each student, or a pattern
    /// such as class/*.py
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    #[arg(long = "as", value_name = "NAME", value_delimiter = ',', required = true)]
    #[arg(help = listing("The searches that each should have", Algorithm::all()))]
    algorithms: Vec<Algorithm>,
    /// Runs one submission, with {} for its file; it reads a problem and prints an answer
    /// [default: the installed Python or Java]
    #[arg(long, value_name = "COMMAND")]
    run: Option<CommandLine>,
    /// The file to run, where a student has several programs and none is search.py or Search.java
    #[arg(long, value_name = "NAME")]
    entry: Option<String>,
    /// A maze or a graph to use instead of the suite, or with --seed besides it; repeat it for several
    #[arg(long = "maze", value_name = "SOURCE")]
    mazes: Vec<PathBuf>,
    /// Makes the suite [default: a fresh one, which is reported]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Seconds for one run on one maze [default: 5]
    #[arg(long, value_name = "S", value_parser = parse_timeout, allow_negative_numbers = true)]
    timeout: Option<Duration>,
    /// Let the submissions read this file or folder too; repeat it for several
    #[arg(long = "allow", value_name = "PATH", conflicts_with = "unconfined")]
    allowed: Vec<PathBuf>,
    /// Run the submissions with all your rights, as a container's client needs
    #[arg(long)]
    unconfined: bool,
    #[command(flatten)]
    outputs: Outputs,
}

impl Grade {
    pub fn run(self) -> Result<ExitCode, Failure> {
        if self.run.as_ref().is_some_and(|command| !command.takes_file()) {
            return Err("--run needs {} where the file goes, as in \"python3 {}\"".into());
        }
        for path in &self.allowed {
            path.metadata().map_err(|error| format!("--allow {}: {error}", path.display()))?;
        }
        let allowed = (!self.unconfined).then_some(&*self.allowed);
        let class = Class::read(&self.files, self.run.as_ref(), self.entry.as_deref(), allowed)?;
        let syllabus = Syllabus::new(&self.algorithms, &self.mazes, self.seed)?;
        let timeout = self.timeout.unwrap_or(USUAL_TIMEOUT);
        let mut marker = Marker::new(self.run.as_ref(), &class, timeout)?;
        self.outputs.check(&class, marker.installed())?;
        if !self.unconfined {
            marker.confine(&Secrets {
                class: class.paths.clone(),
                private: self.mazes.iter().chain(self.outputs.paths()).cloned().collect(),
                allowed: self.allowed.clone(),
            })?;
        }
        self.outputs.make_folder()?;
        let interrupt = Interrupt::watch()?;
        let marked = marker.mark(&class, &syllabus, &interrupt.stop);
        interrupt.end_if_it_came();
        let marked = marked?;
        self.advise(&marked);
        self.outputs.write(&class, &marked, &syllabus, &interrupt)?;
        Ok(ExitCode::SUCCESS)
    }

    /// Tells of failures that the marker may be able to put right.
    fn advise(&self, class: &[Marked]) {
        let without: Vec<_> = class.iter().filter_map(|it| it.marks.as_ref().err()).collect();
        if !without.is_empty() {
            let advice = if without.iter().any(|it| matches!(it, NoProgram::Several(_))) {
                "; --entry NAME chooses among several"
            } else if self.run.is_none() {
                "; one that is not in Python or Java needs --run"
            } else {
                ""
            };
            let (count, all) = (without.len(), class.len());
            console::note(format!("no program was run for {count} of {all} submissions{advice}"));
        }
        if let Some(common) = common_failure(class) {
            let cause = if self.run.is_some() { "--run" } else { "the installed Python or Java" };
            let cause = match 2 * without.len() > class.len() {
                true => String::new(),
                false => format!(", so the cause may be {cause}, or a file that needs --allow"),
            };
            let (count, all, message) = (common.count, class.len(), common.message);
            console::note(format!(
                "{count} of {all} submissions failed in the same way{cause}. {message}"
            ));
        }
    }
}
