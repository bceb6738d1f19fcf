//! The flags that replace a maze's start, goals and diagonal rule.

use clap::Args;

use super::flags::listing;
use crate::generate::Overrides;
use crate::maze::{Cell, Diagonals};

#[derive(Args, Default)]
#[command(next_help_heading = "Start, goals and movement")]
pub(super) struct Places {
    /// The start, counted from 0,0 at the top left
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    pub start: Option<Cell>,
    /// A goal; repeat the flag for several
    #[arg(long = "goal", value_name = "X,Y", allow_hyphen_values = true)]
    pub goals: Vec<Cell>,
    /// Where the ends go, unless --start or --goal says
    #[arg(long, value_name = "WHERE", ignore_case = true)]
    pub ends: Option<Ends>,
    #[arg(long, value_name = "RULE", help = listing("When to move diagonally", Diagonals::all()))]
    pub diagonals: Option<Diagonals>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub(super) enum Ends {
    /// As many moves apart as they go
    Farthest,
}

impl Places {
    pub fn overrides(&self) -> Overrides {
        let Self { start, ref goals, ends, diagonals } = *self;
        Overrides { start, goals: goals.clone(), diagonals, farthest: ends == Some(Ends::Farthest) }
    }
}
