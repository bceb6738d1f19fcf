//! `mazewright generate`.

use std::process::ExitCode;

use super::output::OutputFlags;
use super::places::Places;
use super::recipe::RecipeFlags;
use super::{Failure, source};

const EXAMPLES: &str = "\
Examples:
  mazewright generate --generator wilson --size 12x8 --seed 7
  mazewright generate --preset swamp --solution --title 'Week 3' -o swamp.pdf
  mazewright generate --generator prim -o carving.gif";

/// Make a maze from a recipe
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Generate {
    #[command(flatten)]
    recipe: RecipeFlags,
    #[command(flatten)]
    places: Places,
    #[command(flatten)]
    output: OutputFlags,
}

impl Generate {
    pub fn run(self) -> Result<ExitCode, Failure> {
        let mut output = self.output.check()?;
        output.suit(self.recipe.preset);
        output.write(&source::generate(&self.recipe, &self.places)?)?;
        Ok(ExitCode::SUCCESS)
    }
}
