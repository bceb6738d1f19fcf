//! `mazewright handout`.

use std::process::ExitCode;

use super::pages_output::PagesOutput;
use super::solvers::SolverFlags;
use super::source::{self, Source};
use super::{Failure, console};
use crate::document::Document;
use crate::export::handout::MOST_IN_A_CLASS;
use crate::export::{check_route, handout};
use crate::maze::{MAX_SIDE, slices};
use crate::problem::Problem;
use crate::solve::Solver;

const OUTPUT_HELP: &str = "The .pdf to write, a .html for a screen reader or to type in, or - for a PDF on standard output";

const EXAMPLES: &str = "\
Examples:
  mazewright handout --size 5x4 --loops 30 --mud 25 --seed 7 --solver bfs,astar -o trace.pdf
  mazewright handout --preset romania --solver greedy,astar -o romania.pdf
  mazewright handout --preset romania --solver astar -o romania.html --answers key.html
  mazewright handout --graph 7 --count 30 --seed 1 --solver ucs,astar -o class.pdf";

/// Make a PDF or HTML of a small maze or graph with tables to trace searches by hand, and keys
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("output", |arg| arg.value_name("FILE").help(OUTPUT_HELP)))]
#[command(mut_arg("answers", |arg| arg.value_name("FILE")))]
pub(super) struct Handout {
    #[command(flatten)]
    pages: PagesOutput,
    /// So many numbered exercises, one for each student, with seeds counting up from --seed
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=i64::from(MOST_IN_A_CLASS)))]
    count: Option<u32>,
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    solvers: SolverFlags,
}

impl Handout {
    pub fn run(mut self) -> Result<ExitCode, Failure> {
        let mut options = self.pages.check("handout", &["pdf", "html", "htm"])?;
        options.solvers = self.solvers.choices()?.iter().map(|choice| choice.solver).collect();
        self.source.recipe.exercise.chosen = options.solvers.clone();
        let written = match self.count.filter(|&count| count > 1) {
            Some(count) => slices::finish(handout::write_for_class(&self.class(count)?, &options))?,
            None => {
                let document = self.load()?;
                let mut written = slices::finish(handout::write(&document.problem, &options))?;
                written.notes.extend(slices::finish(check_route(&document, false))?);
                written
            }
        };
        self.pages.write(&written)?;
        Ok(ExitCode::SUCCESS)
    }

    /// A recipe that is too large is refused before it is followed.
    fn load(&self) -> Result<Document, Failure> {
        let Source { recipe: flags, places, problem, .. } = &self.source;
        if self.source.input.is_some() || flags.asks_for_graph() {
            return self.source.load();
        }
        self.source.reading.note_unused(None);
        let recipe = flags.recipe(places, MAX_SIDE)?;
        handout::check_grid(&recipe.grid()?)?;
        let mut document = source::follow(recipe, places)?;
        problem.apply(&mut document.problem)?;
        Ok(document)
    }

    fn class(&mut self, count: u32) -> Result<Vec<Problem>, Failure> {
        let flags = &mut self.source.recipe;
        if self.source.input.is_some() || (flags.asks_for_graph() && flags.exercise.nodes.is_none())
        {
            let advice = "give --graph, or the recipe of a maze";
            return Err(format!("--count makes exercises that differ, so {advice}").into());
        } else if flags.difficulty.is_some() {
            return Err("--count and --difficulty both choose the seeds; give only one".into());
        }
        let (first_seed, exercise) = (flags.take_seed(), &mut flags.exercise);
        if exercise.nodes.is_some() && exercise.differ.is_empty() && exercise.chosen.len() > 1 {
            exercise.differ = std::mem::take(&mut exercise.chosen);
            let names = Vec::from_iter(exercise.differ.iter().map(Solver::to_string)).join(",");
            console::note(format!("the graphs are those of --differ {names}"));
        }
        let (mut problems, mut first_twins) = (Vec::new(), None);
        for number in 1..=count {
            self.source.recipe.seed = Some(first_seed.wrapping_add(u64::from(number - 1)));
            let document = self.load()?;
            slices::finish(check_route(&document, false))
                .map_err(|error| format!("exercise {number}: {error}"))?;
            let twin = problems.iter().position(|earlier| *earlier == document.problem);
            first_twins = first_twins.or(twin.map(|index| (index + 1, number)));
            problems.push(document.problem);
        }
        if let Some((one, other)) = first_twins {
            console::note(format!(
                "exercises {one} and {other} are the same; larger ones vary more"
            ));
        }
        Ok(problems)
    }
}
