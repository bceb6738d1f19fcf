//! `mazewright generate`.

use std::process::ExitCode;

use super::output::OutputFlags;
use super::places::Places;
use super::problem::ProblemFlags;
use super::recipe::RecipeFlags;
use super::{Failure, source};
use crate::maze::MAX_SIDE;

const EXAMPLES: &str = "\
Examples:
  mazewright generate --generator wilson --size 12x8 --seed 7
  mazewright generate --preset swamp --solution --title 'Week 3' -o swamp.pdf
  mazewright generate --generator prim -o carving.gif
  mazewright generate --graph 7 --solver ucs,greedy,astar --seed 1 -o exam.dot";

/// Make a maze or a graph from a recipe
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Generate {
    #[command(flatten)]
    recipe: RecipeFlags,
    #[command(flatten)]
    places: Places,
    #[command(flatten)]
    problem: ProblemFlags,
    #[command(flatten)]
    output: OutputFlags,
}

impl Generate {
    pub fn run(mut self) -> Result<ExitCode, Failure> {
        if self.recipe.exercise.nodes.is_some() {
            self.recipe.exercise.chosen = self.output.take_solvers()?;
        }
        let mut output = self.output.check()?;
        output.suit(self.recipe.maze_preset());
        let mut document = source::generate(&self.recipe, &self.places, MAX_SIDE)?;
        self.problem.apply(&mut document.problem)?;
        output.write(&document)?;
        Ok(ExitCode::SUCCESS)
    }
}
