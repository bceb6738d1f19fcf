//! `mazewright solve`.

use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Instant;

use indicatif::HumanCount;
use serde::ser::Error as _;
use serde::{Serialize, Serializer};

use super::console::Progress;
use super::printing::{places, word, words};
use super::solvers::{Choice, SolverFlags};
use super::source::Source;
use super::{Failure, console};
use crate::maze::slices;
use crate::problem::Problem;
use crate::solve::{Event, Refusal, Route, Solution, Solver};
use crate::teach::homework::{self, Place};

const EXAMPLES: &str = "\
Examples:
  mazewright solve maze.txt --solver dfs,bfs,astar
  mazewright solve city.map --start 10,4 --goal 200,90 --solver astar,astar:octile:1.5
  mazewright solve exam.dot --solver astar,astar:cheaper --ties alphabetical --trace
  mazewright solve dots.lay --collect --solver ucs,astar
  mazewright solve --generator prim --seed 7 --json --trace";

/// Find a route through a maze or a graph
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Solve {
    /// Print a line of JSON for each solver, with its route
    #[arg(long)]
    json: bool,
    /// Also list the cells or nodes in the order that they were expanded
    #[arg(long)]
    trace: bool,
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    solvers: SolverFlags,
}

#[derive(Serialize)]
struct Report<'a> {
    solver: &'a str,
    outcome: &'static str,
    moves: Option<usize>,
    cost: Option<f64>,
    expanded: u64,
    path: Vec<Place>,
    peak_open: usize,
    seconds: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    order: Option<Order<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    problem: Option<String>,
}

impl Solve {
    pub fn run(mut self) -> Result<ExitCode, Failure> {
        let choices = self.solvers.choices()?;
        let solvers: Vec<Solver> = choices.iter().map(|choice| choice.solver).collect();
        self.source.recipe.exercise.chosen = solvers.clone();
        let problem = self.source.load()?.problem;
        solvers.iter().try_for_each(|&solver| problem.check(solver))?;
        self.source.note_several_goals(&problem);
        self.source.problem.note_if_h_is_unused(&problem, &solvers);
        let width =
            choices.iter().map(|choice| choice.label.len()).fold("solver".len(), usize::max);
        if !self.json {
            let heading = ["solver", "outcome", "moves", "cost", "expanded", "peak open", "ms"];
            console::print(|out| write_row(out, width, heading))?;
        }
        let mut all_found = true;
        for choice in &choices {
            let report = self.report(choice, &problem)?;
            all_found &= report.moves.is_some();
            if self.json {
                console::print_json(&report)?;
            } else {
                console::print(|out| {
                    report.write_for_people(out, width, problem.map.graph().is_some())
                })?;
            }
        }
        Ok(if all_found { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }

    fn report<'a>(&self, choice: &'a Choice, problem: &'a Problem) -> Result<Report<'a>, Refusal> {
        let progress = Progress::counting(format!("cells expanded by {}", choice.label));
        let began = Instant::now();
        let Solution { outcome, expanded, peak_open } =
            slices::finish(problem.solve_while(choice.solver, |count| {
                progress.set_count(count);
                true
            }))?;
        let seconds = began.elapsed().as_secs_f64();
        let order = self.trace.then_some(Order { solver: choice.solver, problem, expanded });
        let route = outcome.route();
        Ok(Report {
            solver: &choice.label,
            outcome: outcome.name(),
            moves: route.map(Route::moves),
            cost: route.map(Route::cost),
            expanded,
            peak_open,
            seconds,
            path: places(&problem.map, route.map_or(&[], Route::ids)),
            order,
            problem: (self.json && self.trace)
                .then(|| slices::finish(homework::problem::name(problem))),
        })
    }
}

/// The places that a solver expands, which for `ids` may be more than memory holds. So a search of
/// its own finds them as they are written, and recording is not part of the time either.
struct Order<'a> {
    solver: Solver,
    problem: &'a Problem,
    expanded: u64,
}

impl Order<'_> {
    fn places(&self) -> Result<impl Iterator<Item = Place>, Refusal> {
        const CELLS_A_COUNT: u64 = 1 << 14;
        let things = format!("of {} cells listed", HumanCount(self.expanded));
        let progress = Progress::counting(things).beside_output();
        let search = slices::finish(self.problem.begin(self.solver))?;
        let (map, space) = (&self.problem.map, search.space.clone());
        let taken = search.events().filter_map(move |event| match event {
            Event::Taken { cell, .. } => Some(Place::of(map, space.place(cell))),
            _ => None,
        });
        Ok(taken.zip(0_u64..).map(move |(cell, count)| {
            if count.is_multiple_of(CELLS_A_COUNT) {
                progress.set_count(count);
            }
            cell
        }))
    }
}

impl Serialize for Order<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.places().map_err(S::Error::custom)?)
    }
}

impl Report<'_> {
    fn write_for_people(
        &self,
        out: &mut impl Write,
        width: usize,
        is_graph: bool,
    ) -> io::Result<()> {
        let moves = self.moves.map_or("-".into(), |moves| moves.to_string());
        let cost = match self.cost {
            // A graph's costs may be in any unit.
            Some(cost) if is_graph && cost.to_string().len() <= 11 => cost.to_string(),
            Some(cost) => format!("{cost:.2}"),
            None => "-".into(),
        };
        let (expanded, peak) = (self.expanded.to_string(), self.peak_open.to_string());
        let time = format!("{:.3}", 1e3 * self.seconds);
        write_row(out, width, [self.solver, self.outcome, &moves, &cost, &expanded, &peak, &time])?;
        if is_graph && !self.path.is_empty() {
            writeln!(out, "  route: {}", words(&self.path))?;
        }
        if let Some(order) = &self.order {
            write!(out, "  order:")?;
            order
                .places()
                .map_err(io::Error::other)?
                .try_for_each(|place| write!(out, " {}", word(&place)))?;
            writeln!(out)?;
        }
        Ok(())
    }
}

fn write_row(out: &mut impl Write, width: usize, cells: [&str; 7]) -> io::Result<()> {
    let [solver, outcome, moves, cost, expanded, peak, time] = cells;
    writeln!(
        out,
        "{solver:<width$}  {outcome:<7} {moves:>8} {cost:>11} {expanded:>9} {peak:>10} {time:>9}"
    )
}
