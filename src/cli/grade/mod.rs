//! `mazewright grade`.

mod common_failure;
mod interrupt;
mod pages;
mod submissions;
mod table;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use common_failure::common_failure;
use interrupt::Interrupt;
use pages::Pages;
use rayon::prelude::{IndexedParallelIterator, IntoParallelRefIterator, ParallelIterator};
use submissions::full_path;
use table::{about, table};

use super::flags::{listing, parse_timeout};
use super::places::Places;
use super::reading::Reading;
use super::{Failure, console, disk};
use crate::cli::submission::{CommandLine, RunError, Runner, USUAL_TIMEOUT};
use crate::export::feedback;
use crate::export::feedback::Marks;
use crate::generate::Recipe;
use crate::maze::{MAX_SIDE, slices};
use crate::teach::homework::{Algorithm, problem};
use crate::teach::marking::{Exercise, suite};

const AFTER_HELP: &str = "\
Example:
  mazewright grade class/*.py --as bfs,dfs,ucs,astar --run \"python3 {}\" --seed 1 -o marks.csv

Each run gets a private copy of its submission. It cannot read the class's files or yours, write
elsewhere, or use the network.";

/// Run a class's programs on mazes that trap common mistakes, and print the marks as CSV
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub(super) struct Grade {
    /// The submissions: a file or a folder each, or a pattern such as class/*.py
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    #[arg(long = "as", value_name = "NAME", value_delimiter = ',', required = true)]
    #[arg(help = listing("The searches that each should have", Algorithm::all()))]
    algorithms: Vec<Algorithm>,
    /// Runs one submission, with {} for its file; it reads a problem and prints an answer
    #[arg(long, value_name = "COMMAND")]
    run: CommandLine,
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
    /// Write the marks to this file [default: standard output]
    #[arg(short, long, value_name = "FILE.csv")]
    output: Option<PathBuf>,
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
            return Err("--run needs {} where the file goes, as in \"python3 {}\"".into());
        }
        let names = submissions::expand(&self.files)?;
        let files = names.iter().map(|name| full_path(name)).collect::<Result<Vec<_>, _>>()?;
        let exercises = self.exercises()?;
        let mut runner = Runner::new(&self.run)
            .map_err(|cause| format!("--run: cannot start {}: {cause}", self.run.program()))?;
        let output = self.output.as_deref().filter(|path| !disk::is_standard_stream(path));
        output.map_or(Ok(()), |output| self.check_output(output, &files, &runner))?;
        if !self.unconfined {
            self.confine(&mut runner, &files)?;
        }
        let pages =
            self.feedback.as_deref().map(|folder| Pages::new(folder, &files)).transpose()?;
        let interrupt = Interrupt::watch()?;
        let marks = self.mark_all(&runner, &files, &exercises, &interrupt);
        interrupt.end_if_it_came();
        let marks = marks?;
        let by_file = || names.iter().zip(marks.chunks(self.algorithms.len()));
        common_failure(by_file()).into_iter().for_each(console::note);
        let table = table(by_file())?;
        // One file that cannot be written must not cost the others.
        let mut unwritten = Vec::new();
        match output {
            Some(path) => unwritten.extend(write(path, &table).err()),
            None => _ = console::print(|out| out.write_all(&table))?,
        }
        if let Some(pages) = pages {
            for (index, (_, marks)) in by_file().enumerate() {
                let page = feedback::page(pages.title(index), marks, self.base_url.as_deref());
                unwritten.extend(write(pages.path(index), slices::finish(page).as_bytes()).err());
                interrupt.end_if_it_came();
            }
            if self.base_url.is_none() {
                console::note("without --base-url, the pages' links must be pasted into the game");
            }
        }
        if unwritten.is_empty() { Ok(ExitCode::SUCCESS) } else { Err(unwritten.join("\n").into()) }
    }

    /// Refuses a bad `-o` before any time is spent.
    fn check_output(
        &self,
        output: &Path,
        files: &[PathBuf],
        runner: &Runner,
    ) -> Result<(), Failure> {
        disk::refuse_if_read(output)?;
        let refusal = |cause: &str| format!("-o {}: {cause}", output.display());
        let folder = full_path(output)?.parent().and_then(|folder| folder.canonicalize().ok());
        let folder = folder.ok_or_else(|| refusal("its folder does not exist"))?;
        let is_around = |file: &PathBuf| file.canonicalize().is_ok_and(|it| folder.starts_with(it));
        let mut read = files.iter().chain(runner.installed());
        if read.any(|file| disk::is_same_file(file, output)) || files.iter().any(is_around) {
            return Err(refusal("grade reads that file, which would be lost; name another").into());
        } else if output.is_dir()
            || output.extension().is_some_and(|it| !it.eq_ignore_ascii_case("csv"))
        {
            return Err(refusal("the marks are a .csv").into());
        }
        Ok(())
    }

    fn confine(&self, runner: &mut Runner, files: &[PathBuf]) -> Result<(), Failure> {
        for path in &self.allowed {
            path.metadata().map_err(|error| format!("--allow {}: {error}", path.display()))?;
        }
        let own = self.mazes.iter().chain(&self.feedback).chain(&self.output);
        runner.confine(files, &own.cloned().collect::<Vec<_>>(), &self.allowed).map_err(|cause| {
            format!(
                "the submissions cannot be confined on this system: {cause}\n\
                --unconfined runs them with all your rights; use it with a container in --run"
            )
            .into()
        })
    }

    /// Smallest first.
    fn exercises(&self) -> Result<Vec<Exercise>, Failure> {
        let mut exercises = Vec::new();
        for (source, number) in self.mazes.iter().zip(1..) {
            let input = Reading::default().open(source, &Places::default(), MAX_SIDE)?;
            let name =
                if source.exists() { input.name } else { format!("{} {number}", input.name) };
            let problem = input.opened.document.problem;
            if problem.collects && self.algorithms != [Algorithm::Heuristic] {
                return Err(format!("--maze {name}: {}", problem::NO_COLLECTING).into());
            }
            exercises.push(Exercise::new(name, problem));
        }
        if self.seed.is_some() || exercises.is_empty() {
            exercises.extend(slices::finish(suite(
                self.algorithms[0],
                self.seed.unwrap_or_else(|| {
                    let seed = Recipe::fresh_seed();
                    console::note(format!("the suite is that of --seed {seed}"));
                    seed
                }),
            )));
        }
        exercises.sort_by_cached_key(|exercise| exercise.problem.map.places().count());
        Ok(exercises)
    }

    /// For each file, for each algorithm.
    fn mark_all<'a>(
        &self,
        runner: &Runner,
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
            let runs = runs.map(|it| self.try_on(runner, file, algorithm, it, interrupt));
            let runs: Vec<Run> = runs.inspect(|_| progress.inc(1)).collect::<Result<_, _>>()?;
            let (mut failures, mut remark) = (Vec::new(), None);
            for run in runs {
                match run {
                    Run::Passed { remark: said } => remark = remark.or(said),
                    Run::Failed(failure) => failures.push(failure),
                }
            }
            Ok(Marks { algorithm, of: exercises.len(), failures, remark })
        };
        rows.par_iter().with_max_len(1).map(mark).collect()
    }

    fn try_on<'a>(
        &self,
        runner: &Runner,
        file: &Path,
        algorithm: Algorithm,
        exercise: &'a Exercise,
        interrupt: &Interrupt,
    ) -> Result<Run<'a>, Failure> {
        let problem = slices::finish(problem::set_for(&exercise.problem, algorithm));
        let timeout = self.timeout.unwrap_or(USUAL_TIMEOUT);
        let result = runner.run(file, problem, timeout, &interrupt.stop);
        let result = result.and_then(|answer| match answer.misfit(&exercise.problem.map) {
            Some(cause) => Err(RunError::NoAnswer(format!("its output is not an answer: {cause}"))),
            None => Ok(answer),
        });
        let has_answered = result.is_ok();
        let (message, run) = match result {
            Ok(answer) => {
                let verdict = slices::finish(exercise.judge(algorithm, &answer));
                let Some(fault) = verdict.fault else {
                    let remark = verdict.remark().map(|it| about(exercise, &it.to_string()));
                    return Ok(Run::Passed { remark });
                };
                // A class's answers may be megabytes each, and only a page needs them.
                let is_kept = self.feedback.is_some()
                    && answer.order.len() + answer.path.len() <= MOST_CELLS_KEPT;
                (verdict.to_string(), is_kept.then_some((answer, fault)))
            }
            Err(RunError::NotStarted(cause)) if !self.run.runs_file_itself() => {
                return Err(format!("--run: cannot start {}: {cause}", self.run.program()).into());
            }
            Err(error @ RunError::Interrupted) => return Err(error.into()),
            Err(error) => (format!("The program failed: {error}"), None),
        };
        Ok(Run::Failed(feedback::Failure { exercise, message, has_answered, run }))
    }
}

enum Run<'a> {
    Passed { remark: Option<String> },
    Failed(feedback::Failure<'a>),
}

/// More would not fit in a link.
const MOST_CELLS_KEPT: usize = 100_000;

fn write(path: &Path, bytes: &[u8]) -> Result<(), String> {
    let written = disk::replace_with(path, bytes);
    written.map_err(|error| format!("cannot write {}: {error}", path.display()))
}
