//! `mazewright` with no command: checks what it is given, and then opens the game.

use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

use clap::CommandFactory;

use super::running::parse_timeout;
use super::solvers::SolverFlags;
use super::source::{Input, Places, Source};
use super::{Arguments, Failure, listing};
use crate::disk;
use crate::formats::View;
use crate::homework::Algorithm;
use crate::launch::{Launch, MAX_GAME_SIDE, Program, Subject};
use crate::maze::Shape;
use crate::solve::{Refusal, Solver};
use crate::submission::{CommandLine, USUAL_TIMEOUT};

#[derive(clap::Args)]
pub(super) struct Play {
    /// Report how long the game's frames take
    #[arg(long)]
    frame_stats: bool,
    /// Give each new maze to this program as a problem, and compare its answer with ours
    #[arg(long, value_name = "COMMAND")]
    run: Option<CommandLine>,
    #[arg(long = "as", value_name = "NAME", requires = "run")]
    #[arg(help = listing("The search to ask it for [default: the first of --solver, or astar]", Algorithm::all()))]
    algorithm: Option<Algorithm>,
    /// Seconds for one run of it [default: 5]
    #[arg(long, value_name = "S", value_parser = parse_timeout, requires = "run")]
    timeout: Option<Duration>,
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    solvers: SolverFlags,
}

impl Play {
    pub fn run(self) -> Result<ExitCode, Failure> {
        let choices = if self.solvers.is_given() { self.solvers.choices()? } else { Vec::new() };
        let mut solvers: Vec<Solver> = choices.iter().map(|choice| choice.solver).collect();
        let program = self.program(&solvers)?;
        if solvers.is_empty() {
            solvers.extend(program.as_ref().map(|program| program.algorithm.solver()));
        }
        if solvers.len() > View::MAX_SOLVERS {
            return Err(format!("--solver: the game compares at most {}", View::MAX_SOLVERS).into());
        }
        let subject = self.subject()?;
        if let Subject::Opened { opened, .. } = &subject {
            solvers.iter().try_for_each(|solver| solver.check(&opened.document.maze))?;
        }
        if let Subject::Recipe(recipe) | Subject::Preset(_, recipe) = &subject
            && recipe.shape != Shape::Square
            && solvers.iter().any(|solver| !solver.conventions.order.is_usual())
        {
            return Err(Refusal::OrderNeedsSquares.into());
        }
        let Places { start, goals, diagonals } = self.source.places;
        open(Launch {
            subject,
            solvers,
            start,
            goals,
            diagonals,
            program,
            frame_stats: self.frame_stats,
        })
    }

    fn program(&self, solvers: &[Solver]) -> Result<Option<Program>, Failure> {
        let Some(command) = self.run.clone() else { return Ok(None) };
        if command.takes_file() {
            return Err("--run: only grade fills in {}; here, name the file itself".into());
        }
        let of_solvers = solvers.iter().find_map(|solver| solver.name().parse().ok());
        let algorithm = self.algorithm.or(of_solvers).unwrap_or(Algorithm::Astar);
        Ok(Some(Program { command, algorithm, timeout: self.timeout.unwrap_or(USUAL_TIMEOUT) }))
    }

    fn subject(&self) -> Result<Subject, Failure> {
        let Source { reading, recipe: flags, places, .. } = &self.source;
        if let Some(input) = self.source.input()? {
            refuse_misspelt_command(input)?;
            let Input { name, bytes, opened } = reading.open(input, places, MAX_GAME_SIDE)?;
            return Ok(Subject::Opened {
                name,
                bytes,
                wall_digit: reading.wall.unwrap_or(1),
                opened: Box::new(opened),
            });
        }
        if flags.first_given().is_none() {
            return Ok(Subject::Unspecified);
        }
        let recipe = flags.recipe(MAX_GAME_SIDE)?;
        places.overrides().check(&recipe.grid()?)?;
        Ok(match flags.preset {
            Some(preset) => Subject::Preset(preset, recipe),
            None => Subject::Recipe(recipe),
        })
    }
}

fn refuse_misspelt_command(input: &Path) -> Result<(), String> {
    let is_word = |word: &&str| word.chars().all(char::is_alphabetic);
    match input.to_str().filter(is_word) {
        Some(word) if !input.exists() && !disk::is_standard_stream(input) => Err(listing(
            &format!("\"{word}\" is neither a file nor one of the commands"),
            Arguments::command().get_subcommands().map(clap::Command::get_name),
        )),
        _ => Ok(()),
    }
}

#[cfg(feature = "game")]
fn open(launch: Launch) -> Result<ExitCode, Failure> {
    Ok(crate::game::run(launch))
}

#[cfg(not(feature = "game"))]
fn open(_: Launch) -> Result<ExitCode, Failure> {
    Err("this build has no game; `mazewright --help` lists the commands that it has".into())
}
