//! `mazewright handout`.

use std::process::ExitCode;

use super::Failure;
use super::pdf_output::PdfOutput;
use super::solvers::SolverFlags;
use super::source::{self, Source};
use crate::export::{check_route, handout};
use crate::maze::{MAX_SIDE, slices};

const EXAMPLE: &str = "\
Example:
  mazewright handout --size 5x4 --loops 30 --mud 25 --seed 7 --solver bfs,astar -o trace.pdf";

/// Make a PDF of a small maze with tables to trace searches by hand, followed by their keys
#[derive(clap::Args)]
#[command(after_help = EXAMPLE)]
pub(super) struct Handout {
    #[command(flatten)]
    pdf: PdfOutput,
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    solvers: SolverFlags,
}

impl Handout {
    pub fn run(self) -> Result<ExitCode, Failure> {
        let Source { recipe: flags, places, .. } = &self.source;
        let mut options = self.pdf.check("handout")?;
        options.solvers = self.solvers.choices()?.iter().map(|choice| choice.solver).collect();
        let document = match self.source.input()? {
            Some(_) => self.source.load()?,
            None if flags.asks_for_graph() || self.source.problem.first_given().is_some() => {
                self.source.load()?
            }
            None => {
                let recipe = flags.recipe(places, MAX_SIDE)?;
                handout::check_grid(&recipe.grid()?)?;
                source::follow(recipe, places)?
            }
        };
        let mut written = slices::finish(handout::write(&document.problem, &options))?;
        written.notes.extend(slices::finish(check_route(&document, false))?);
        self.pdf.write(&written)?;
        Ok(ExitCode::SUCCESS)
    }
}
