//! `mazewright study`.

use std::io::Write;
use std::process::ExitCode;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use rayon::prelude::{IntoParallelIterator, ParallelIterator};

use super::solvers::SolverFlags;
use super::source::Source;
use super::{Failure, console, failure};
use crate::maze::{MAX_SIDE, slices};
use crate::solve::Solver;
use crate::teach::study::{Mazes, Plan, Trial};

/// Rows are printed after so many seeds for each core, so that a long study shows them as it goes.
const SEEDS_A_CORE: usize = 32;

const EXAMPLE: &str = "\
Examples:
  mazewright study --loops 10 --seed 1 --seeds 500 --solver dfs,astar --random-ends > study.csv
  mazewright study city.map --seed 1 --seeds 500 --solver astar,jps > study.csv";

/// Run solvers over many seeds of a recipe, or many starts and goals on a file, and print CSV
#[derive(clap::Args)]
#[command(after_help = EXAMPLE)]
pub(super) struct Study {
    /// How many mazes, or starts and goals on a file, with seeds counting up from --seed
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    seeds: u32,
    /// Draw a start and a goal for each maze, since fixed corners favour dfs
    #[arg(long, conflicts_with_all = ["start", "goals", "ends"])]
    random_ends: bool,
    /// Add the columns peak_open and seconds
    #[arg(long)]
    peak_and_time: bool,
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    solvers: SolverFlags,
}

impl Study {
    pub fn run(mut self) -> Result<ExitCode, Failure> {
        let choices = self.solvers.choices()?;
        let (plan, first_seed) = self.plan(choices.iter().map(|choice| choice.solver).collect())?;
        let names: Vec<Solver> =
            choices.iter().map(|choice| choice.label.parse()).collect::<Result<_, _>>()?;

        let progress = console::progress(self.seeds.into());
        // One search can take minutes.
        progress.enable_steady_tick(console::TICK);
        let batch = (SEEDS_A_CORE * rayon::current_num_threads()) as u32;
        let (mut unprinted, mut empty_rows) = (plan.csv_header(), EmptyRows::default());
        for first in (0..self.seeds).step_by(batch as usize) {
            let trials: Vec<Trial> = (first..self.seeds.min(first.saturating_add(batch)))
                .into_par_iter()
                .map(|later| {
                    slices::finish(plan.trial(first_seed.wrapping_add(later.into()), clock))
                })
                .inspect(|_| progress.inc(1))
                .collect();
            trials.iter().for_each(|trial| empty_rows.count(trial));
            unprinted.extend(plan.csv_rows(&names, &trials));
            // A study in which nothing can run is an error, and prints no rows.
            if empty_rows.has_results {
                let text = std::mem::take(&mut unprinted);
                if !progress.suspend(|| console::print(|out| out.write_all(&text)))? {
                    break;
                }
            }
        }
        progress.finish_and_clear();
        empty_rows.report()
    }

    /// The plan, and its first seed.
    fn plan(&mut self, solvers: Vec<Solver>) -> Result<(Plan, u64), Failure> {
        if let Some(flag) = self.source.problem.first_given() {
            return Err(format!("study takes only a plain maze, and no {flag}").into());
        }
        let overrides = self.source.places.overrides()?;
        // With a file, --seed only draws the ends.
        let seed = self.source.input.is_some().then(|| self.source.recipe.take_seed());
        let (mazes, seed) = match self.source.input()?.zip(seed) {
            Some(_) if overrides.farthest => {
                return Err("--ends: a study of a file draws its own ends".into());
            }
            Some((input, seed)) => {
                let (_, maze) = self.source.reading.open_without_ends("study", input)?;
                (Mazes::One(maze.into()), seed)
            }
            None => {
                if self.source.recipe.difficulty.is_some() {
                    return Err("--difficulty chooses one seed, and a study takes them all".into());
                }
                let recipe = self.source.recipe.first_recipe(MAX_SIDE)?;
                overrides.check(&recipe.grid()?)?;
                (Mazes::Generated(recipe.clone()), recipe.seed)
            }
        };
        let random_ends = self.random_ends || matches!(mazes, Mazes::One(_));
        let (is_timed, cuts_passes_short) = (self.peak_and_time, false);
        Ok((Plan { mazes, solvers, random_ends, overrides, is_timed, cuts_passes_short }, seed))
    }
}

fn clock() -> Duration {
    static EPOCH: LazyLock<Instant> = LazyLock::new(Instant::now);
    EPOCH.elapsed()
}

/// The rows that have no figures.
#[derive(Default)]
struct EmptyRows {
    has_results: bool,
    /// For each kind: its outcome, the first cause, and how many seeds had that outcome.
    kinds: Vec<(&'static str, String, u32)>,
}

impl EmptyRows {
    fn count(&mut self, trial: &Trial) {
        let (outcome, cause) = match &trial.searches {
            Ok(searches) => {
                self.has_results |= searches.results.iter().any(Result::is_ok);
                let refusal = searches.results.iter().find_map(|result| result.as_ref().err());
                let Some(refusal) = refusal else { return };
                ("refused", refusal.to_string())
            }
            Err(skipped) => ("skipped", failure::with_flag(skipped)),
        };
        match self.kinds.iter_mut().find(|(known, ..)| *known == outcome) {
            Some((.., seeds)) => *seeds += 1,
            None => self.kinds.push((outcome, format!("seed {}: {cause}", trial.seed), 1)),
        }
    }

    fn report(self) -> Result<ExitCode, Failure> {
        for (outcome, cause, seeds) in self.kinds {
            if !self.has_results {
                return Err(cause.into());
            }
            console::note(format!("{seeds} of the seeds had a row \"{outcome}\", first {cause}"));
        }
        Ok(ExitCode::SUCCESS)
    }
}
