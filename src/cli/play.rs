//! `mazewright` with no command: checks what it is given, and then opens the game.

use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

use clap::CommandFactory;

use super::launch::{Launch, MAX_GAME_SIDE, Program, Subject};
use super::places::Places;
use super::reading::{self, Input};
use super::running::parse_timeout;
use super::solvers::SolverFlags;
use super::source::Source;
use super::{Arguments, Failure, disk, listing};
use crate::document::{Overrides, ReadError, View};
use crate::generate::Recipe;
use crate::maze::Shape;
use crate::solve::{Refusal, Solver};
use crate::teach::homework::Algorithm;
use crate::teach::submission::{CommandLine, USUAL_TIMEOUT};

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
        let Places { start, goals, diagonals, .. } = self.source.places;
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
        let Source { recipe: flags, places, .. } = &self.source;
        if let Some(input) = self.source.input()? {
            refuse_misspelt_command(input)?;
            return self.file(input);
        }
        if flags.first_given().is_none() && places.ends.is_none() {
            return Ok(Subject::Unspecified);
        }
        let recipe = flags.recipe(places, MAX_GAME_SIDE)?;
        let recipe = Recipe { farthest_ends: places.ends.is_some(), ..recipe };
        places.overrides().check(&recipe.grid()?)?;
        Ok(match flags.preset {
            Some(preset) => Subject::Preset(preset, recipe),
            None => Subject::Recipe(recipe),
        })
    }

    /// A file whose meaning is not certain is left to the game's preview, unless flags say what is
    /// wanted of it.
    fn file(&self, input: &Path) -> Result<Subject, Failure> {
        let Source { reading: flags, places, .. } = &self.source;
        let mut options = flags.options(input, MAX_GAME_SIDE)?;
        // The ends of a picture are given in pixels, unless --cells is.
        let has_ends = places.start.is_some() || !places.goals.is_empty();
        options.cells |= !has_ends;
        let path = Some(input.to_owned()).filter(|path| path.is_file());
        let read = reading::read(input, options.clone());
        let is_doubtful = match &read {
            Ok(input) => input.opened.is_doubtful,
            Err(error) => error.downcast_ref().and_then(ReadError::choices).is_some(),
        };
        let is_told = flags.is_given() || places.overrides() != Overrides::default();
        if let Some(path) =
            path.clone().filter(|_| is_doubtful && !is_told && cfg!(feature = "game"))
        {
            return Ok(Subject::Doubtful(path, disk::read(input)?.1.into()));
        }
        let Input { name, bytes, opened } = flags.finish(read?, places)?;
        Ok(Subject::Opened { name, bytes, path, options, opened: Box::new(opened) })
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
