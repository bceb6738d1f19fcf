//! `mazewright` with no command: checks what it is given, and then opens the game.

use std::path::Path;
use std::process::ExitCode;

use clap::CommandFactory;

use super::solvers::SolverFlags;
use super::source::{Input, Places, Source};
use super::{Arguments, Failure, listing};
use crate::disk;
use crate::formats::View;
use crate::launch::{Launch, MAX_GAME_SIDE, Subject};
use crate::solve::Solver;

#[derive(clap::Args)]
pub(super) struct Play {
    /// Report how long the game's frames take
    #[arg(long)]
    frame_stats: bool,
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    solvers: SolverFlags,
}

impl Play {
    pub fn run(self) -> Result<ExitCode, Failure> {
        let choices = if self.solvers.is_given() { self.solvers.choices()? } else { Vec::new() };
        let solvers: Vec<Solver> = choices.iter().map(|choice| choice.solver).collect();
        if solvers.len() > View::MAX_SOLVERS {
            return Err(format!("--solver: the game compares at most {}", View::MAX_SOLVERS).into());
        }
        let subject = self.subject()?;
        if let Subject::Opened { opened, .. } = &subject {
            solvers.iter().try_for_each(|solver| solver.check(&opened.document.maze))?;
        }
        let Places { start, goals, diagonals } = self.source.places;
        open(Launch { subject, solvers, start, goals, diagonals, frame_stats: self.frame_stats })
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
                opened,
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
