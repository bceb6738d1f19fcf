//! `mazewright worksheet`.

use std::process::ExitCode;

use super::Failure;
use super::pdf_output::PdfOutput;
use super::places::Places;
use super::recipe::RecipeFlags;
use crate::formats::{MAX_WORKSHEET_MAZES, worksheet_with_overrides};
use crate::maze::MAX_SIDE;
use crate::slices;

const EXAMPLE: &str = "\
Example:
  mazewright worksheet --generator wilson --size 15x20 --count 6 --title 'Week 3' -o sheet.pdf";

/// Make a PDF of different mazes with their seeds, followed by an answer key
#[derive(clap::Args)]
#[command(after_help = EXAMPLE)]
pub(super) struct Worksheet {
    /// How many mazes, with seeds counting up from --seed
    #[arg(long, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=i64::from(MAX_WORKSHEET_MAZES)))]
    count: u32,
    #[command(flatten)]
    pdf: PdfOutput,
    #[command(flatten)]
    recipe: RecipeFlags,
    #[command(flatten)]
    places: Places,
}

impl Worksheet {
    pub fn run(self) -> Result<ExitCode, Failure> {
        let options = self.pdf.check("worksheet", &self.recipe)?;
        let (recipe, overrides) = (self.recipe.recipe(MAX_SIDE)?, self.places.overrides());
        let sheet = worksheet_with_overrides(&recipe, self.count, &overrides, &options);
        self.pdf.write(&slices::finish(sheet)?)?;
        Ok(ExitCode::SUCCESS)
    }
}
