//! `mazewright solve`.

use std::io::{self, Write};
use std::process::ExitCode;

use serde::Serialize;

use super::solvers::{Choice, SolverFlags};
use super::source::Source;
use super::{Failure, console};
use crate::maze::{Cell, Maze};
use crate::solve::{Event, Outcome, Refusal, Route, Solver};

const EXAMPLES: &str = "\
Examples:
  mazewright solve maze.txt --solver dfs,bfs,astar
  mazewright solve city.map --start 10,4 --goal 200,90 --solver astar,astar:octile:1.5
  mazewright solve --generator prim --seed 7 --json --trace";

/// Find a route through a maze
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Solve {
    /// Print a line of JSON for each solver, with its route
    #[arg(long)]
    json: bool,
    /// Also list the cells in the order that they were expanded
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
    path: Vec<[u32; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    order: Option<Vec<[u32; 2]>>,
}

impl Solve {
    pub fn run(self) -> Result<ExitCode, Failure> {
        let choices = self.solvers.choices()?;
        let maze = self.source.load()?.maze;
        choices.iter().try_for_each(|choice| choice.solver.check(&maze))?;
        let width =
            choices.iter().map(|choice| choice.label.len()).fold("solver".len(), usize::max);
        if !self.json {
            let heading = ["solver", "outcome", "moves", "cost", "expanded"];
            console::print(|out| write_row(out, width, heading))?;
        }
        let mut all_found = true;
        for choice in &choices {
            let report = self.report(choice, &maze)?;
            all_found &= report.moves.is_some();
            if self.json {
                console::print_json(&report)?;
            } else {
                console::print(|out| report.write_for_people(out, width))?;
            }
        }
        Ok(if all_found { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }

    fn report<'a>(&self, choice: &'a Choice, maze: &Maze) -> Result<Report<'a>, Refusal> {
        let (outcome, expanded, order) = if self.trace {
            let (outcome, order) = trace(choice.solver, maze)?;
            (outcome, order.len() as u64, Some(order))
        } else {
            let solution = choice.solver.solve(maze)?;
            (solution.outcome, solution.expanded, None)
        };
        let route = outcome.route();
        Ok(Report {
            solver: &choice.label,
            outcome: outcome.name(),
            moves: route.map(Route::moves),
            cost: route.map(Route::cost),
            expanded,
            path: route.into_iter().flat_map(Route::cells).map(pair).collect(),
            order,
        })
    }
}

pub(super) fn pair(cell: Cell) -> [u32; 2] {
    [cell.x, cell.y]
}

fn trace(solver: Solver, maze: &Maze) -> Result<(Outcome, Vec<[u32; 2]>), Refusal> {
    let (mut search, mut events, mut order) = (solver.begin(maze)?.search, Vec::new(), Vec::new());
    loop {
        let outcome = search.record(maze, 1 << 12, &mut events);
        for event in events.drain(..) {
            if let Event::Taken { cell, .. } = event {
                order.push(pair(maze.grid().cell(cell)));
            }
        }
        if let Some(outcome) = outcome {
            return Ok((outcome, order));
        }
    }
}

impl Report<'_> {
    fn write_for_people(&self, out: &mut impl Write, width: usize) -> io::Result<()> {
        let moves = self.moves.map_or("-".into(), |moves| moves.to_string());
        let cost = self.cost.map_or("-".into(), |cost| format!("{cost:.2}"));
        write_row(
            out,
            width,
            [self.solver, self.outcome, &moves, &cost, &self.expanded.to_string()],
        )?;
        if let Some(order) = &self.order {
            write!(out, "  order:")?;
            order.iter().try_for_each(|[x, y]| write!(out, " {x},{y}"))?;
            writeln!(out)?;
        }
        Ok(())
    }
}

fn write_row(out: &mut impl Write, width: usize, cells: [&str; 5]) -> io::Result<()> {
    let [solver, outcome, moves, cost, expanded] = cells;
    writeln!(out, "{solver:<width$}  {outcome:<7} {moves:>8} {cost:>11} {expanded:>9}")
}
