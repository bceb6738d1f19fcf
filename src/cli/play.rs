//! `mazewright` with no command: checks what it is given, and then opens the game.

use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

use clap::Command;

use super::flags::{listing, parse_timeout};
use super::launch::{Launch, Program, Subject};
use super::places::Places;
use super::reading::{self, Input};
use super::solvers::SolverFlags;
use super::source::{self, Source};
use super::{Failure, disk};
use crate::cli::submission::CommandLine;
use crate::document::{MAX_GAME_SIDE, ReadError, View};
use crate::generate::{Overrides, Recipe};
use crate::grading::USUAL_TIMEOUT;
use crate::maze::Shape;
use crate::solve::{Heuristic, Refusal, Solver};
use crate::teach::homework::Algorithm;

const NO_GAME: &str = "this build has no game; `mazewright --help` lists the commands that it has";

/// Opens the game. It is handed in, so that the command line knows nothing of Bevy.
pub(crate) type Game = fn(Launch) -> ExitCode;

#[derive(clap::Args)]
pub(super) struct Play {
    /// Report how long the game's frames take
    #[arg(long)]
    frame_stats: bool,
    /// Give each new maze to this program as a problem, and compare its answer with ours
    #[arg(long, value_name = "COMMAND")]
    run: Option<CommandLine>,
    #[arg(long = "as", value_name = "NAME", requires = "run")]
    #[arg(help = listing("The search to ask it for [default: the first of --solver, or astar]", Algorithm::searches()))]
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
    /// `commands` are for telling a user who has misspelt one.
    pub fn run(mut self, commands: &Command, game: Option<Game>) -> Result<ExitCode, Failure> {
        let choices = if self.solvers.is_given() { self.solvers.choices()? } else { Vec::new() };
        let mut solvers: Vec<Solver> = choices.iter().map(|choice| choice.solver).collect();
        let program = self.program(&solvers)?;
        if solvers.is_empty() {
            solvers.extend(program.as_ref().map(|program| program.algorithm.solver()));
        }
        if solvers.len() > View::MAX_SOLVERS {
            return Err(format!("--solver: the game compares at most {}", View::MAX_SOLVERS).into());
        }
        self.source.recipe.exercise.chosen = solvers.clone();
        let subject = self.subject(commands, game.is_some())?;
        let problem = match &subject {
            Subject::Opened { opened, .. } => Some(&opened.document.problem),
            Subject::Made(document) => Some(&document.problem),
            _ => None,
        };
        if let Some(problem) = problem {
            solvers.iter().try_for_each(|&solver| problem.check(solver))?;
        } else if solvers.iter().any(|solver| solver.heuristic == Heuristic::Farthest) {
            return Err(Refusal::FarthestNeedsCollecting.into());
        }
        let Overrides { start, goals, diagonals, .. } = match problem.and_then(|it| it.map.graph())
        {
            Some(_) => Overrides::default(),
            None => self.source.places.overrides()?,
        };
        if let Subject::Recipe(recipe) | Subject::Preset(_, recipe) = &subject
            && recipe.shape != Shape::Square
            && solvers.iter().any(|solver| !solver.conventions.order.is_usual())
        {
            return Err(Refusal::OrderNeedsSquares.into());
        }
        let open = game.ok_or(NO_GAME)?;
        Ok(open(Launch {
            subject,
            solvers,
            start,
            goals,
            diagonals,
            program,
            frame_stats: self.frame_stats,
        }))
    }

    fn program(&self, solvers: &[Solver]) -> Result<Option<Program>, Failure> {
        let Some(command) = self.run.clone() else { return Ok(None) };
        if command.takes_file() {
            return Err("--run: only grade fills in {}; here, name the file itself".into());
        }
        if self.algorithm == Some(Algorithm::Heuristic) {
            return Err(
                "--run: this watches a search; for a heuristic, open its file on Code".into()
            );
        }
        let of_solvers = solvers.iter().find_map(|solver| solver.name().parse().ok());
        let algorithm = self.algorithm.or(of_solvers).unwrap_or(Algorithm::Astar);
        Ok(Some(Program { command, algorithm, timeout: self.timeout.unwrap_or(USUAL_TIMEOUT) }))
    }

    fn subject(&self, commands: &Command, has_game: bool) -> Result<Subject, Failure> {
        let Source { recipe: flags, places, problem, .. } = &self.source;
        if let Some(input) = self.source.input()? {
            refuse_misspelt_command(input, commands)?;
            return self.file(input, has_game);
        }
        if flags.asks_for_graph() || problem.first_given().is_some() {
            let mut document = source::generate(flags, places, MAX_GAME_SIDE)?;
            problem.apply(&mut document.problem)?;
            return Ok(Subject::Made(Box::new(document)));
        }
        if flags.first_given().is_none() && places.ends.is_none() {
            return Ok(Subject::Unspecified);
        }
        let recipe = flags.recipe(places, MAX_GAME_SIDE)?;
        let recipe = Recipe { farthest_ends: places.ends.is_some(), ..recipe };
        places.overrides()?.check(&recipe.grid()?)?;
        Ok(match flags.maze_preset() {
            Some(preset) => Subject::Preset(preset, recipe),
            None => Subject::Recipe(recipe),
        })
    }

    /// A file whose meaning is not certain is left to the game's preview, unless flags say what is
    /// wanted of it. Code and a class are the game's alone.
    fn file(&self, input: &Path, has_game: bool) -> Result<Subject, Failure> {
        let is_a = |kind| input.extension().is_some_and(|it| it.eq_ignore_ascii_case(kind));
        if has_game && (is_a("py") || is_a("zip")) {
            return Ok(Subject::Doubtful(input.into(), disk::read(input)?.1.into()));
        }
        let Source { reading: flags, places, problem, .. } = &self.source;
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
        let is_told =
            flags.is_given() || *places != Places::default() || problem.first_given().is_some();
        if has_game
            && is_doubtful
            && !is_told
            && let Some(path) = path
        {
            return Ok(Subject::Doubtful(path, disk::read(input)?.1.into()));
        }
        let Input { name, bytes, mut opened } = flags.finish(read?, places)?;
        problem.apply(&mut opened.document.problem)?;
        Ok(Subject::Opened { name, bytes, path, options, opened: Box::new(opened) })
    }
}

fn refuse_misspelt_command(input: &Path, commands: &Command) -> Result<(), String> {
    let is_word = |word: &&str| word.chars().all(char::is_alphabetic);
    match input.to_str().filter(is_word) {
        Some(word) if !input.exists() && !disk::is_standard_stream(input) => Err(listing(
            &format!("\"{word}\" is neither a file nor one of the commands"),
            commands.get_subcommands().map(Command::get_name),
        )),
        _ => Ok(()),
    }
}
