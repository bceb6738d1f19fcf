//! The flags that choose and tune solvers.

use std::str::FromStr;

use clap::Args;

use super::{Failure, console, listing};
use crate::solve::{Heuristic, Solver, SolverError};

#[derive(Args)]
#[command(next_help_heading = "Solvers")]
pub(super) struct SolverFlags {
    #[arg(long = "solver", value_name = "NAME", value_delimiter = ',')]
    #[arg(help = listing("A name, or NAME:HEURISTIC:WEIGHT; astar is the default", Solver::all()))]
    solvers: Vec<Choice>,
    #[arg(long, value_name = "NAME")]
    #[arg(help = listing("The estimate of astar, bi-astar and greedy", Heuristic::all()))]
    heuristic: Option<Heuristic>,
    /// Multiplies the estimate; above 1, the route may not be the cheapest [default: 1]
    #[arg(long, value_name = "W", allow_negative_numbers = true)]
    weight: Option<f64>,
}

#[derive(Clone)]
pub(super) struct Choice {
    pub solver: Solver,
    /// Its name in results: the text as typed if that has a heuristic, or else the plain name.
    pub label: String,
}

impl FromStr for Choice {
    type Err = SolverError;

    fn from_str(text: &str) -> Result<Self, SolverError> {
        let solver: Solver = text.parse()?;
        Ok(Self {
            solver,
            label: if text.contains(':') { text.trim() } else { solver.name() }.into(),
        })
    }
}

impl SolverFlags {
    pub fn is_given(&self) -> bool {
        !self.solvers.is_empty() || self.is_tuning()
    }

    fn is_tuning(&self) -> bool {
        self.heuristic.is_some() || self.weight.is_some()
    }

    /// At least one solver. The flags tune those whose own text does not.
    pub fn choices(&self) -> Result<Vec<Choice>, Failure> {
        let mut choices = self.solvers.clone();
        if choices.is_empty() {
            choices.push(Solver::default().name().parse()?);
        }
        let tune = |solver: Solver| {
            let solver =
                self.heuristic.map_or(solver, |heuristic| solver.with_heuristic(heuristic));
            solver.with_weight(self.weight.unwrap_or(1.0)).map_err(|e| format!("--weight: {e}"))
        };
        let mut any_tuned = false;
        for choice in &mut choices {
            let tuned = tune(choice.solver)?;
            if choice.solver.is_tunable() && !choice.label.contains(':') {
                (choice.solver, any_tuned) = (tuned, true);
            }
        }
        if self.is_tuning() && !any_tuned {
            console::note(
                "--heuristic and --weight apply only to a plain astar, bi-astar or greedy",
            );
        }
        Ok(choices)
    }

    pub fn single(&self) -> Result<Choice, Failure> {
        let [choice] = self.choices()?.try_into().map_err(|_| "--solver takes one solver here")?;
        Ok(choice)
    }
}
