//! `mazewright worksheet`.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use super::recipe::RecipeFlags;
use super::source::Places;
use super::{Failure, console, listing, output, overwrite};
use crate::disk;
use crate::formats::{MAX_WORKSHEET_MAZES, Paper, WriteOptions, worksheet_with_overrides};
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
    /// The file to write, or - for standard output
    #[arg(short, long, value_name = "FILE.pdf")]
    output: PathBuf,
    /// A title on every page
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    #[arg(long, value_name = "SIZE", default_value_t, help = listing("The page", Paper::all()))]
    paper: Paper,
    #[command(flatten)]
    recipe: RecipeFlags,
    #[command(flatten)]
    places: Places,
}

impl Worksheet {
    pub fn run(self) -> Result<ExitCode, Failure> {
        let is_piped = disk::is_standard_stream(&self.output);
        if is_piped {
            output::refuse_terminal()?;
        } else if self.output.extension().is_some_and(|given| !given.eq_ignore_ascii_case("pdf")) {
            return Err(format!("-o {}: a worksheet is a .pdf", self.output.display()).into());
        } else {
            overwrite::refuse_if_mask(&self.recipe, &self.output)?;
        }
        let (recipe, overrides) = (self.recipe.recipe(MAX_SIDE)?, self.places.overrides());
        let options =
            WriteOptions { title: self.title, paper: self.paper, ..WriteOptions::default() };
        let written =
            slices::finish(worksheet_with_overrides(&recipe, self.count, &overrides, &options))?;
        if is_piped {
            console::print(|out| out.write_all(&written.bytes))?;
        } else {
            disk::replace(&self.output, |out| Ok(out.write_all(&written.bytes)?))?;
        }
        written.notes.iter().for_each(console::note);
        Ok(ExitCode::SUCCESS)
    }
}
