//! `mazewright convert`.

use std::path::PathBuf;
use std::process::ExitCode;

use super::output::{Output, OutputFlags};
use super::places::Places;
use super::problem::ProblemFlags;
use super::reading::{Input, Reading};
use super::{Failure, disk};
use crate::export::Format;
use crate::import::is_maze_file;
use crate::maze::MAX_SIDE;

const EXAMPLES: &str = "\
Examples:
  mazewright convert sheet.csv -o kept.maze
  mazewright convert puzzle.jpg --cells --solution --on-picture -o solved.png
  mazewright convert kept.maze --format link --base-url https://example.org/maze/
  mazewright convert roads.csv --start Bern --goal Chur -o roads.dot
  mazewright convert kept.maze --solver astar -o search.gif";

/// Write a file or a link in another format
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Convert {
    /// A file, - for standard input, or a link
    #[arg(value_name = "FILE|LINK")]
    input: PathBuf,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    places: Places,
    #[command(flatten)]
    problem: ProblemFlags,
    #[command(flatten)]
    output: OutputFlags,
}

impl Convert {
    pub fn run(self) -> Result<ExitCode, Failure> {
        let mut output = self.output.check()?;
        let mut input = self.reading.open(&self.input, &self.places, MAX_SIDE)?;
        self.problem.apply(&mut input.opened.document.problem)?;
        allow_if_maze_file(&input, &output);
        output.draw_on(&input);
        output.write(&input.opened.document)?;
        Ok(ExitCode::SUCCESS)
    }
}

/// The one case in which `-o` may name a file that was read. Any other file may hold more than
/// the maze that was read from it.
fn allow_if_maze_file(input: &Input, output: &Output) {
    if let Some(file) = output.file
        && output.format == Format::Maze
        && is_maze_file(&input.bytes)
    {
        disk::allow_rewriting(file);
    }
}
