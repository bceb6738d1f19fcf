//! `mazewright heuristic`.

use std::io::{self, Write};
use std::process::ExitCode;

use serde::Serialize;

use super::console::Progress;
use super::flags::listing;
use super::printing::{places, word};
use super::source::Source;
use super::{Failure, console};
use crate::maze::Id;
use crate::problem::{Assessment, Map};
use crate::solve::{Heuristic, Solver};
use crate::teach::homework::Place;

const EXAMPLES: &str = "\
Examples:
  mazewright heuristic exam.dot
  mazewright heuristic --preset romania --h-at Pitesti=120
  mazewright heuristic maze.txt --h '2 * max(dx, dy)' --json
  mazewright heuristic maze.txt --diagonals no-corners --heuristic manhattan

The exit status is 0 whatever the verdict.";

/// Of each kind of fault, for people.
const MOST_LISTED: usize = 20;

/// Say whether a heuristic is admissible and consistent, and where it is not
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct JudgeHeuristic {
    /// Print one line of JSON, with every fault
    #[arg(long)]
    json: bool,
    #[arg(long, value_name = "NAME", conflicts_with_all = ["formula", "values"])]
    #[arg(help = listing("Judge one of ours, in place of the given h", Heuristic::all()))]
    heuristic: Option<Heuristic>,
    /// Multiply h by this first [default: 1]
    #[arg(long, value_name = "W", allow_negative_numbers = true)]
    weight: Option<f64>,
    #[command(flatten)]
    source: Source,
}

#[derive(Serialize)]
struct Report {
    admissible: bool,
    consistent: bool,
    overestimates: Vec<Place>,
    drops: Vec<[Place; 2]>,
}

impl JudgeHeuristic {
    pub fn run(self) -> Result<ExitCode, Failure> {
        let solver = self.heuristic.map_or(Solver::ASTAR, |it| Solver::ASTAR.with_heuristic(it));
        let solver =
            solver.with_weight(self.weight.unwrap_or(1.0)).map_err(|e| format!("--weight: {e}"))?;
        let problem = self.source.load()?.problem;
        if problem.collects {
            return Err(
                "heuristic judges the way to the nearest goal, and takes no --collect".into()
            );
        }
        problem.check(solver)?;
        let (map, assessment) =
            (&problem.map, Progress::of("judging").finish(problem.assess(solver)));
        if self.json {
            let printed = |pair: &[Id; 2]| pair.map(|place| Place::of(map, place));
            console::print_json(&Report {
                admissible: assessment.is_admissible(),
                consistent: assessment.is_consistent(),
                overestimates: places(map, &assessment.overestimates),
                drops: assessment.drops.iter().map(printed).collect(),
            })?;
        } else {
            console::print(|out| write_for_people(out, map, &assessment))?;
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn write_for_people(out: &mut impl Write, map: &Map, assessment: &Assessment) -> io::Result<()> {
    let name = |place| word(&Place::of(map, place));
    let h = |place| rounded(map.amount(assessment.h(place)));
    let overestimates = assessment.overestimates.iter().map(|&place| {
        let cost = rounded(map.amount(assessment.true_cost(place).unwrap_or_default()));
        format!("{}: h is {}, and the true cost is {cost}", name(place), h(place))
    });
    let drops = assessment.drops.iter().map(|&[from, to]| {
        let cost = rounded(map.move_cost(from, to).unwrap_or_default());
        let (from, to, high, low) = (name(from), name(to), h(from), h(to));
        format!("{from} to {to}: h falls from {high} to {low}, and the move costs {cost}")
    });
    write_verdict(
        out,
        "admissible",
        if map.graph().is_some() { "node" } else { "cell" },
        overestimates,
    )?;
    write_verdict(out, "consistent", "move", drops)
}

fn write_verdict(
    out: &mut impl Write,
    property: &str,
    thing: &str,
    faults: impl ExactSizeIterator<Item = String>,
) -> io::Result<()> {
    let count = faults.len();
    match count {
        0 => writeln!(out, "{property}  yes")?,
        1 => writeln!(out, "{property}  no, because of 1 {thing}")?,
        _ => writeln!(out, "{property}  no, because of {count} {thing}s")?,
    }
    faults.take(MOST_LISTED).try_for_each(|fault| writeln!(out, "  {fault}"))?;
    if count > MOST_LISTED {
        writeln!(out, "  and {} more, which --json lists", count - MOST_LISTED)?;
    }
    Ok(())
}

/// To six digits, or to a whole number if that has more.
fn rounded(number: f64) -> f64 {
    if number < 1e5 { format!("{number:.5e}").parse().unwrap_or(number) } else { number.round() }
}
