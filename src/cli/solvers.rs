//! The flags that choose and tune solvers.

use std::str::FromStr;

use clap::Args;

use super::flags::listing;
use super::{Failure, console};
use crate::solve::{Conventions, Heuristic, MoveOrder, Revisit, Solver, SolverError, Ties};

#[derive(Args, Default)]
#[command(next_help_heading = "Solvers")]
pub(super) struct SolverFlags {
    #[arg(long = "solver", value_name = "NAME", value_delimiter = ',')]
    #[arg(help = listing("A name, or NAME:HEURISTIC:WEIGHT; astar is the default", Solver::all()))]
    solvers: Vec<Choice>,
    #[arg(long, value_name = "NAME")]
    #[arg(help = listing("The estimate of astar, bi-astar, greedy and ida-star", Heuristic::every()))]
    heuristic: Option<Heuristic>,
    /// Multiplies the estimate; above 1, the route may not be the cheapest [default: 1]
    #[arg(long, value_name = "W", allow_negative_numbers = true)]
    weight: Option<f64>,
    #[arg(long, value_name = "WHICH")]
    #[arg(help = listing("Which open cell is taken among those of equal f", Ties::all()))]
    ties: Option<Ties>,
    /// The order in which a square's neighbours are tried [default: right,left,down,up]
    #[arg(long, value_name = "DIRECTIONS")]
    order: Option<MoveOrder>,
    /// End bfs when a goal is opened, and not when it is taken
    #[arg(long)]
    early_goal: bool,
    #[arg(long, value_name = "WHEN")]
    #[arg(help = listing("When a node is expanded again; always is tree search", Revisit::all()))]
    revisit: Option<Revisit>,
}

#[derive(Clone)]
pub(super) struct Choice {
    pub solver: Solver,
    /// Its name in results: the text as typed if that has a colon, or else the plain name.
    pub label: String,
}

impl Choice {
    /// Those that were typed after its name.
    fn words(&self) -> impl Iterator<Item = &str> {
        self.label.split(':').skip(1)
    }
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
    pub fn of(choices: impl Iterator<Item = Choice>) -> Self {
        Self { solvers: choices.collect(), ..Self::default() }
    }

    pub fn is_given(&self) -> bool {
        !self.solvers.is_empty() || self.is_tuning() || !self.conventions().is_empty()
    }

    fn is_tuning(&self) -> bool {
        self.heuristic.is_some() || self.weight.is_some()
    }

    /// Each convention that is given, with its flag.
    fn conventions(&self) -> Vec<(&'static str, Conventions)> {
        let (none, order) = (Conventions::NONE, self.order.unwrap_or_default());
        let revisit = self.revisit.filter(|&it| it != Revisit::Never);
        let all = [
            ("--ties", Conventions { ties: self.ties, ..none }),
            ("--order", Conventions { order, ..none }),
            ("--early-goal", Conventions { early_goal: self.early_goal, ..none }),
            ("--revisit", Conventions { revisit, ..none }),
        ];
        all.into_iter().filter(|&(_, given)| given != none).collect()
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
            let has_own_tuning = choice.words().any(|word| word.parse::<Conventions>().is_err());
            if choice.solver.is_tunable() && !has_own_tuning {
                (choice.solver, any_tuned) = (tuned, true);
            }
        }
        if self.is_tuning() && !any_tuned {
            console::note(
                "--heuristic and --weight apply only to a plain astar, bi-astar, greedy or ida-star",
            );
        }
        for (flag, given) in self.conventions() {
            if !choices.iter().any(|choice| choice.solver.can_follow(given)) {
                let able = Solver::all().filter(|solver| solver.can_follow(given));
                console::note(listing(&format!("{flag} applies only to these solvers"), able));
            }
            // A solver does not keep the word "never", since that is its own way.
            let says_never =
                |choice: &Choice| choice.words().any(|word| word.parse() == Ok(Revisit::Never));
            for choice in choices.iter_mut().filter(|it| given.revisit.is_none() || !says_never(it))
            {
                choice.solver = choice.solver.following(given);
            }
        }
        Ok(choices)
    }

    pub fn single(&self) -> Result<Choice, Failure> {
        let [choice] = self.choices()?.try_into().map_err(|_| "--solver takes one solver here")?;
        Ok(choice)
    }
}
