//! The command line: one file for each command, and the groups of flags that they share.

mod check;
mod completions;
mod console;
mod convert;
pub(crate) mod disk;
mod exercise;
mod failure;
mod flags;
mod generate;
mod grade;
mod handout;
mod heuristic;
mod info;
#[cfg_attr(not(feature = "game"), expect(dead_code, reason = "only the game reads its fields"))]
pub(crate) mod launch;
mod output;
mod pages_output;
mod places;
mod play;
mod preset;
mod printing;
mod problem;
mod reading;
mod recipe;
mod scenario;
mod solve;
mod solvers;
mod source;
mod starter;
mod study;
pub(crate) mod submission;
mod worksheet;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use failure::Failure;

const EXAMPLES: &str = "\
Examples:
  mazewright                                        play
  mazewright maze.txt --solver dfs,astar            watch two solvers race
  mazewright generate --size 40x30 -o maze.pdf      make a maze to print
  mazewright convert maze.csv --format link         share a maze
  mazewright solve maze.png --solver bfs --json     find a route
  mazewright heuristic exam.dot                     judge a graph's h
  mazewright study --loops 10 --seeds 100 --solver dfs,astar --random-ends
  mazewright worksheet --size 15x15 --count 6 -o sheet.pdf
  mazewright grade download.zip --as bfs,astar --marks marks.csv

Exit status: 0 for success, 1 for no route, a failed scenario or a wrong answer, 2 for bad usage
or input.";

/// A maze game and pathfinding laboratory. Without a command, it opens the game.
#[derive(Parser)]
#[command(name = "mazewright", version, args_conflicts_with_subcommands = true)]
#[command(after_help = EXAMPLES, max_term_width = 100)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Play,
}

#[derive(Subcommand)]
enum Command {
    Generate(generate::Generate),
    Convert(convert::Convert),
    Solve(solve::Solve),
    Heuristic(heuristic::JudgeHeuristic),
    Info(info::Info),
    Scenario(scenario::RunScenario),
    Study(study::Study),
    Worksheet(worksheet::Worksheet),
    Handout(handout::Handout),
    Starter(starter::Starter),
    Check(check::Check),
    Grade(grade::Grade),
    Completions(completions::Completions),
}

/// Runs the command in the arguments of this process. With none it opens the `game`, if there is one.
pub(crate) fn run(game: Option<play::Game>) -> ExitCode {
    if let Some(status) = submission::launch_if_asked() {
        return status;
    }
    let Arguments { command, play } = Arguments::parse();
    let status = match command {
        None => play.run(&Arguments::command(), game),
        Some(Command::Generate(command)) => command.run(),
        Some(Command::Convert(command)) => command.run(),
        Some(Command::Solve(command)) => command.run(),
        Some(Command::Heuristic(command)) => command.run(),
        Some(Command::Info(command)) => command.run(),
        Some(Command::Scenario(command)) => command.run(),
        Some(Command::Study(command)) => command.run(),
        Some(Command::Worksheet(command)) => command.run(),
        Some(Command::Handout(command)) => command.run(),
        Some(Command::Starter(command)) => command.run(),
        Some(Command::Check(command)) => command.run(),
        Some(Command::Grade(command)) => command.run(),
        Some(Command::Completions(command)) => command.run(Arguments::command()),
    };
    status.unwrap_or_else(|failure| {
        console::tell("error", failure::with_flag(&*failure));
        ExitCode::from(2)
    })
}
