//! `mazewright completions`.

use std::any::TypeId;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::builder::PossibleValuesParser;
use clap::{Arg, Command, ValueHint};
use clap_complete::Shell;

use super::preset::AnyPreset;
use super::solvers::Choice;
use super::{Failure, console};
use crate::export::{Format, Paper};
use crate::generate::Generator;
use crate::maze::{Diagonals, Shape};
use crate::solve::{Heuristic, Revisit, Solver, Ties};
use crate::teach::homework::Algorithm;

/// How clap_complete's script for bash begins to offer the names that a flag takes.
const BASH_OFFER: &str = "COMPREPLY=($(compgen -W";

/// Print the script that completes commands and flags in a shell
#[derive(clap::Args)]
pub(super) struct Completions {
    shell: Shell,
}

impl Completions {
    pub fn run(self, program: Command) -> Result<ExitCode, Failure> {
        // Into memory first, since clap_complete panics on a closed pipe.
        let (mut command, mut script) = (with_offers(program), Vec::new());
        clap_complete::generate(self.shell, &mut command, "mazewright", &mut script);
        let mut script = String::from_utf8(script)?;
        if self.shell == Shell::Bash {
            // Otherwise Bash offers file names when no name matches.
            let no_files = "compopt +o default +o bashdefault 2>/dev/null";
            script = script.replace(BASH_OFFER, &format!("{no_files}; {BASH_OFFER}"));
        }
        console::print(|out| out.write_all(script.as_bytes()))?;
        Ok(ExitCode::SUCCESS)
    }
}

/// Lists the valid names, for completion only: the real flags also accept text like `ASTAR:zero`.
fn with_offers(command: Command) -> Command {
    command.mut_args(with_offer).mut_subcommands(with_offers)
}

fn with_offer(arg: Arg) -> Arg {
    let takes = arg.get_value_parser().type_id();
    let lists: [(TypeId, Vec<&'static str>); _] = [
        (TypeId::of::<Algorithm>(), Algorithm::all().map(Algorithm::name).collect()),
        (TypeId::of::<Choice>(), Solver::all().map(Solver::name).collect()),
        (TypeId::of::<Diagonals>(), Diagonals::all().map(Diagonals::name).collect()),
        (TypeId::of::<Format>(), Format::all().map(Format::name).collect()),
        (TypeId::of::<Generator>(), Generator::all().map(Generator::name).collect()),
        (TypeId::of::<Heuristic>(), Heuristic::every().map(Heuristic::name).collect()),
        (TypeId::of::<Paper>(), Paper::all().map(Paper::name).collect()),
        (TypeId::of::<AnyPreset>(), AnyPreset::all().map(AnyPreset::name).collect()),
        (TypeId::of::<Revisit>(), Revisit::all().map(Revisit::name).collect()),
        (TypeId::of::<Solver>(), Solver::all().map(Solver::name).collect()),
        (TypeId::of::<Ties>(), Ties::all().map(Ties::name).collect()),
        (TypeId::of::<Shape>(), Shape::all().map(Shape::name).collect()),
    ];
    match lists.into_iter().find(|(kind, _)| takes == *kind) {
        Some((_, names)) => arg.value_parser(PossibleValuesParser::new(names)),
        None if !arg.get_action().takes_values() => arg,
        None if takes == TypeId::of::<PathBuf>() => arg.value_hint(ValueHint::FilePath),
        None => arg.value_hint(ValueHint::Other),
    }
}
