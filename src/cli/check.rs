//! `mazewright check`.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use serde_json::json;

use super::flags::listing;
use super::source::Source;
use super::{Failure, console, disk};
use crate::document::answer;
use crate::maze::slices;
use crate::problem::Map;
use crate::teach::homework::{Algorithm, problem};
use crate::teach::marking::{can_be_set, judge};

const EXAMPLES: &str = "\
Examples:
  mazewright check week3.maze --as astar --answer answer.json
  mazewright check exam.dot --as ucs --answer answer.json
  mazewright check yarn.maze --as heuristic --answer answer.json
  python3 search.py bfs < problem.json | mazewright check week3.maze --as bfs --answer -

Exit status: 0 for a right answer, 1 for a wrong one, 2 for one that cannot be read or is for
another maze or graph.";

/// Check a student's search, whatever its tie-breaks, and explain its first illegal step
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Check {
    #[arg(long = "as", value_name = "NAME", help = listing("The search that it should be", Algorithm::all()))]
    algorithm: Algorithm,
    /// JSON with an order and a path (for a heuristic, a list h), or - for standard input
    #[arg(long, value_name = "FILE")]
    answer: PathBuf,
    /// Print the verdict as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    source: Source,
}

impl Check {
    pub fn run(self) -> Result<ExitCode, Failure> {
        let input = self.source.input()?;
        if input.is_some_and(disk::is_standard_stream) && disk::is_standard_stream(&self.answer) {
            return Err("the maze and --answer cannot both be standard input".into());
        } else if input.is_none() && !self.source.recipe.is_repeatable() {
            return Err(
                "name the maze that was searched: a file, a link, or a recipe with its --seed"
                    .into(),
            );
        }
        let (name, bytes) = disk::read(&self.answer)?;
        let file = answer::read(&name, &bytes)?;
        file.note.iter().for_each(|note| console::note(format!("{name}: {note}")));
        let problem = self.source.load()?.problem;
        if problem.collects && self.algorithm != Algorithm::Heuristic {
            return Err(problem::NO_COLLECTING.into());
        } else if let Some(cause) = file.answer.misfit(&problem.map) {
            return Err(format!("{name}: {cause}").into());
        }
        slices::finish(can_be_set(&problem, self.algorithm)).map_err(|why| why.to_string())?;
        if file.problem.is_some_and(|named| named != slices::finish(problem::name(&problem))) {
            let (map, rules) = match problem.map {
                Map::Maze(_) => ("maze", "start, goals, diagonals and h"),
                Map::Graph(_) => ("graph", "start, goals and h"),
            };
            let advice = format!("name the {map} that it searched, with the same {rules}");
            return Err(format!("{name}: this answer is for another {map}; {advice}").into());
        }
        let verdict = slices::finish(judge(&problem, self.algorithm, &file.answer));
        if self.json {
            let word = if verdict.is_right() { "right" } else { "wrong" };
            let message = verdict.to_string();
            console::print_json(
                &json!({ "verdict": word, "step": verdict.step(), "message": message }),
            )?;
        } else {
            let word = if verdict.is_right() { "" } else { "Wrong. " };
            console::print(|out| writeln!(out, "{word}{verdict}"))?;
        }
        Ok(if verdict.is_right() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }
}
