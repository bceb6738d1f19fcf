//! `mazewright grade`.

mod interrupt;
mod pages;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use rayon::prelude::*;

use super::places::Places;
use super::reading::Reading;
use super::running::parse_timeout;
use super::{Failure, console, listing};
use crate::formats::feedback::{self, Marks};
use crate::formats::problem;
use crate::generate::Recipe;
use crate::homework::{Algorithm, Exercise, judge, suite};
use crate::maze::MAX_SIDE;
use crate::slices;
use crate::submission::{self, CommandLine, Trouble, USUAL_TIMEOUT};
use interrupt::Interrupt;
use pages::Pages;

const AFTER_HELP: &str = "\
Example:
  mazewright grade class/*.py --as bfs,dfs,ucs,astar --run 'python3 {}' --seed 1 --feedback pages > marks.csv

Submissions run with your own rights, and can do whatever you can. To confine them, put a container
in --run; docs/teaching.md shows how.";

/// Run a class's programs on mazes that trap common mistakes, and print the marks as CSV
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub(super) struct Grade {
    /// The submissions
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    #[arg(long = "as", value_name = "NAME", value_delimiter = ',', required = true)]
    #[arg(help = listing("The searches that each should have", Algorithm::all()))]
    algorithms: Vec<Algorithm>,
    /// Runs one submission, with {} for its file; it reads a problem and prints an answer
    #[arg(long, value_name = "COMMAND")]
    run: CommandLine,
    /// A file or link to use instead of the suite, or with --seed besides it; repeat it for several
    #[arg(long = "maze", value_name = "SOURCE")]
    mazes: Vec<PathBuf>,
    /// Makes the suite [default: a fresh one, which is reported]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Seconds for one run on one maze [default: 5]
    #[arg(long, value_name = "S", value_parser = parse_timeout, allow_negative_numbers = true)]
    timeout: Option<Duration>,
    /// Write a page for each submission in this folder
    #[arg(long, value_name = "DIR")]
    feedback: Option<PathBuf>,
    /// The address of the web page, which makes the feedback's links open it
    #[arg(long, value_name = "URL", requires = "feedback")]
    base_url: Option<String>,
}

impl Grade {
    pub fn run(self) -> Result<ExitCode, Failure> {
        if !self.run.takes_file() {
            return Err("--run needs {} where the file goes, as in 'python3 {}'".into());
        }
        let files = self.files.iter().map(|file| existing(file)).collect::<Result<Vec<_>, _>>()?;
        let exercises = self.exercises()?;
        let pages =
            self.feedback.as_deref().map(|folder| Pages::new(folder, &files)).transpose()?;
        let interrupt = Interrupt::watch()?;
        let marks = self.mark_all(&files, &exercises, &interrupt);
        interrupt.end_if_it_came();
        let marks = marks?;
        let by_file = || self.files.iter().zip(marks.chunks(self.algorithms.len()));
        let table = table(by_file())?;
        console::print(|out| out.write_all(&table))?;
        if let Some(pages) = pages {
            for (index, (_, marks)) in by_file().enumerate() {
                let page = feedback::page(pages.title(index), marks, self.base_url.as_deref());
                pages.write(index, &slices::finish(page))?;
                interrupt.end_if_it_came();
            }
            if self.base_url.is_none() {
                console::note("without --base-url, the pages' links must be pasted into the game");
            }
        }
        Ok(ExitCode::SUCCESS)
    }

    /// Smallest first.
    fn exercises(&self) -> Result<Vec<Exercise>, Failure> {
        let mut exercises = Vec::new();
        for (source, number) in self.mazes.iter().zip(1..) {
            let input = Reading::default().open(source, &Places::default(), MAX_SIDE)?;
            let name =
                if source.exists() { input.name } else { format!("{} {number}", input.name) };
            exercises.push(Exercise { name, maze: (*input.opened.document.maze).clone() });
        }
        if self.seed.is_some() || exercises.is_empty() {
            exercises.extend(suite(self.seed.unwrap_or_else(|| {
                let seed = Recipe::fresh_seed();
                console::note(format!("the suite is that of --seed {seed}"));
                seed
            })));
        }
        exercises.sort_by_key(|exercise| exercise.maze.open_cells());
        Ok(exercises)
    }

    /// For each file, for each algorithm.
    fn mark_all<'a>(
        &self,
        files: &[PathBuf],
        exercises: &'a [Exercise],
        interrupt: &Interrupt,
    ) -> Result<Vec<Marks<'a>>, Failure> {
        let rows: Vec<(&PathBuf, Algorithm)> = files
            .iter()
            .flat_map(|file| self.algorithms.iter().map(move |&it| (file, it)))
            .collect();
        let progress = console::progress((rows.len() * exercises.len()) as u64);
        let mark = |&(file, algorithm): &(&PathBuf, Algorithm)| {
            // A run at a time, so that one program that spins cannot keep other cores waiting.
            let runs = exercises.par_iter().with_max_len(1);
            let runs = runs.map(|exercise| self.try_on(file, algorithm, exercise, interrupt));
            let failures = runs.inspect(|_| progress.inc(1)).filter_map(Result::transpose);
            Ok(Marks {
                algorithm,
                of: exercises.len(),
                failures: failures.collect::<Result<_, Failure>>()?,
            })
        };
        rows.par_iter().with_max_len(1).map(mark).collect()
    }

    /// `None` for a right answer.
    fn try_on<'a>(
        &self,
        file: &Path,
        algorithm: Algorithm,
        exercise: &'a Exercise,
        interrupt: &Interrupt,
    ) -> Result<Option<feedback::Failure<'a>>, Failure> {
        let problem = slices::finish(problem::set_for(&exercise.maze, algorithm));
        let timeout = self.timeout.unwrap_or(USUAL_TIMEOUT);
        let (message, run) =
            match submission::run(self.run.for_file(file), problem, timeout, &interrupt.stop) {
                Ok(answer) => {
                    let verdict = slices::finish(judge(&exercise.maze, algorithm, &answer));
                    let Some(fault) = verdict.fault else { return Ok(None) };
                    // A class's answers may be megabytes each, and only a page needs them.
                    let is_kept = self.feedback.is_some()
                        && answer.order.len() + answer.path.len() <= MOST_CELLS_KEPT;
                    (verdict.to_string(), is_kept.then_some((answer, fault)))
                }
                Err(Trouble::NotStarted(cause)) if !self.run.runs_file_itself() => {
                    return Err(
                        format!("--run: cannot start {}: {cause}", self.run.program()).into()
                    );
                }
                Err(trouble @ Trouble::Interrupted) => return Err(trouble.into()),
                Err(trouble) => (format!("The program failed: {trouble}"), None),
            };
        Ok(Some(feedback::Failure { exercise, message, run }))
    }
}

/// More would not fit in a link.
const MOST_CELLS_KEPT: usize = 100_000;

/// Its full path, which no program takes for a flag and which a container can mount.
fn existing(file: &Path) -> Result<PathBuf, String> {
    let full = std::fs::metadata(file).and_then(|_| std::path::absolute(file));
    full.map_err(|error| format!("cannot read {}: {error}", file.display()))
}

fn table<'a>(
    files: impl Iterator<Item = (&'a PathBuf, &'a [Marks<'a>])>,
) -> Result<Vec<u8>, Failure> {
    let mut csv = csv::Writer::from_writer(Vec::new());
    csv.write_record(["submission", "algorithm", "passed", "of", "first_fault"])?;
    for (file, all) in files {
        for marks in all {
            let fault = marks
                .failures
                .first()
                .map(|it| format!("Maze \"{}\". {}", it.exercise.name, it.message));
            let name = as_text(file.display().to_string());
            csv.serialize((name, marks.algorithm.name(), marks.passed(), marks.of, fault))?;
        }
    }
    Ok(csv.into_inner()?)
}

/// A spreadsheet would take a field that begins with a sign for a formula.
fn as_text(field: String) -> String {
    if field.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{field}") } else { field }
}
