//! `mazewright study`.

use std::io::Write;
use std::process::ExitCode;

use rayon::prelude::*;

use super::recipe::RecipeFlags;
use super::solvers::SolverFlags;
use super::source::Places;
use super::{Failure, console};
use crate::maze::MAX_SIDE;
use crate::slices;
use crate::solve::Solver;
use crate::study::{Ends, Plan, Row, csv, csv_without_header, trial};

/// Rows are printed after so many seeds for each core, so that a long study shows them as it goes.
const SEEDS_A_CORE: usize = 32;

const EXAMPLE: &str = "\
Example:
  mazewright study --loops 10 --seed 1 --seeds 500 --solver dfs,astar --random-ends > study.csv";

/// Run solvers over many seeds of a recipe, and print CSV
#[derive(clap::Args)]
#[command(after_help = EXAMPLE)]
pub(super) struct Study {
    /// How many mazes, with seeds counting up from --seed
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    seeds: u32,
    /// Draw a start and a goal for each maze, since fixed corners flatter dfs
    #[arg(long, conflicts_with_all = ["start", "goals"])]
    random_ends: bool,
    #[command(flatten)]
    recipe: RecipeFlags,
    #[command(flatten)]
    places: Places,
    #[command(flatten)]
    solvers: SolverFlags,
}

impl Study {
    pub fn run(self) -> Result<ExitCode, Failure> {
        let (choices, recipe) = (self.solvers.choices()?, self.recipe.recipe(MAX_SIDE)?);
        self.places.overrides().check(&recipe.grid()?)?;
        let Places { start, goals, diagonals } = self.places;
        let ends = match self.random_ends {
            true => Ends::Random,
            false if start.is_none() && goals.is_empty() => Ends::AsGenerated,
            false => Ends::Fixed { start, goals },
        };
        let solvers = choices.iter().map(|choice| choice.solver).collect();
        let plan = Plan { recipe, solvers, diagonals: diagonals.unwrap_or_default(), ends };
        let labels: Vec<Solver> =
            choices.iter().map(|c| c.label.parse()).collect::<Result<_, _>>()?;

        let progress = console::progress(self.seeds.into());
        let batch = (SEEDS_A_CORE * rayon::current_num_threads()) as u32;
        for first in (0..self.seeds).step_by(batch as usize) {
            let trials: Vec<_> = (first..self.seeds.min(first.saturating_add(batch)))
                .into_par_iter()
                .map(|later| {
                    slices::finish(trial(&plan, plan.recipe.seed.wrapping_add(later.into())))
                })
                .inspect(|_| progress.inc(1))
                .collect();
            let mut rows = Vec::new();
            for trial in trials {
                rows.extend(
                    trial?.into_iter().zip(&labels).map(|(row, &solver)| Row { solver, ..row }),
                );
            }
            let text = if first == 0 { csv(&rows) } else { csv_without_header(&rows) };
            if !progress.suspend(|| console::print(|out| out.write_all(&text)))? {
                break;
            }
        }
        Ok(ExitCode::SUCCESS)
    }
}
