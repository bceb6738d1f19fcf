//! `mazewright scenario`.

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Instant;

use serde::Serialize;

use super::flags::listing;
use super::reading::Reading;
use super::solvers::SolverFlags;
use super::{Failure, console, disk};
use crate::import::scenario;
use crate::import::scenario::{MapQueries, Query};
use crate::maze::{Diagonals, Maze};
use crate::solve::Searcher;

/// How many failed queries are described one by one.
const MOST_NOTES: usize = 10;

/// Check a solver against the published lengths of a Moving AI scenario
#[derive(clap::Args)]
#[command(after_help = "Example:\n  mazewright scenario arena.map.scen --solver jps")]
pub(super) struct RunScenario {
    /// The scenario, or - for standard input
    #[arg(value_name = "FILE.scen")]
    scenario: PathBuf,
    /// The map [default: the one that the scenario names, in the scenario's folder]
    #[arg(long, value_name = "FILE")]
    map: Option<PathBuf>,
    #[arg(long, value_name = "RULE", default_value_t = Diagonals::NoCorners)]
    #[arg(help = listing("When to move diagonally", Diagonals::all()))]
    diagonals: Diagonals,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    solvers: SolverFlags,
}

#[derive(Default, Serialize)]
struct Report {
    solver: String,
    queries: usize,
    matched: usize,
    mismatched: usize,
    invalid: usize,
    search_seconds: f64,
}

impl RunScenario {
    pub fn run(self) -> Result<ExitCode, Failure> {
        let choice = self.solvers.single()?;
        let (name, bytes) = disk::read(&self.scenario)?;
        let scenario = scenario::read(&name, &bytes)?;
        scenario.notes.iter().for_each(|note| console::note(format!("{name}: {note}")));
        let queries = scenario.maps.iter().map(|map| map.queries.len()).sum();
        let mut report = Report { solver: choice.label, queries, ..Report::default() };
        let progress = console::progress(queries as u64);
        // One search can take minutes.
        progress.enable_steady_tick(console::TICK);
        for map in &scenario.maps {
            let maze = progress.suspend(|| self.load(map, &name))?;
            let mut searcher = report.timed(|| Searcher::new(choice.solver, maze))?;
            for query in &map.queries {
                if let Some(problem) = report.count(query, &mut searcher)
                    && report.mismatched + report.invalid <= MOST_NOTES
                {
                    progress.suspend(|| {
                        console::note(format!("{name}: line {}: {problem}", query.line))
                    });
                }
                progress.inc(1);
            }
        }
        drop(progress);
        if self.json {
            console::print_json(&report)?;
        } else {
            console::print_facts(&[
                ("solver", report.solver),
                ("queries", report.queries.to_string()),
                ("matched", report.matched.to_string()),
                ("mismatched", report.mismatched.to_string()),
                ("invalid", report.invalid.to_string()),
                ("searching", format!("{:.3} s", report.search_seconds)),
            ])?;
        }
        Ok(if report.matched == queries { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }

    fn load(&self, map: &MapQueries, scenario_name: &str) -> Result<Maze, Failure> {
        let beside = self.scenario.parent().unwrap_or(Path::new("")).join(&map.name);
        if self.map.is_none() && !beside.is_file() {
            let (line, path) = (map.queries[0].line, beside.display());
            return Err(format!(
                "{scenario_name}: line {line}: there is no map {path}; name it with --map"
            )
            .into());
        }
        let file = self.map.as_ref().unwrap_or(&beside);
        let (name, mut maze) = self.reading.open_without_ends("scenario", file)?;
        if *maze.grid() != map.grid {
            let size = format!("{}x{}", map.grid.width(), map.grid.height());
            if !maze.is_tile_map() || !maze.portal_ids().is_empty() {
                return Err(format!(
                    "{name} has thin walls or portals, so it cannot be scaled to {size}"
                )
                .into());
            }
            console::note(format!("{name} was scaled to the scenario's size, {size}"));
            maze = scenario::scaled(&maze, map.grid)?;
        }
        maze.set_diagonals(self.diagonals);
        Ok(maze)
    }
}

impl Report {
    fn timed<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let began = Instant::now();
        let result = work();
        self.search_seconds += began.elapsed().as_secs_f64();
        result
    }

    /// Runs a query, and says what is wrong with it or its answer, if anything.
    fn count(&mut self, query: &Query, searcher: &mut Searcher) -> Option<String> {
        let solved = query.ends.ok_or("an end is off the map".into()).and_then(|(start, goal)| {
            let open_id = |cell| searcher.maze().open_id(cell).map_err(|error| error.to_string());
            let (start, goal) = (open_id(start)?, open_id(goal)?);
            Ok::<_, String>(self.timed(|| searcher.quickest(start, &[goal])))
        });
        let outcome = match solved {
            Ok(outcome) => outcome,
            Err(problem) => {
                self.invalid += 1;
                return Some(problem);
            }
        };
        if query.is_matched_by(&outcome) {
            self.matched += 1;
            return None;
        }
        self.mismatched += 1;
        let result =
            outcome.route().map_or(outcome.name().into(), |route| format!("{:.5}", route.cost()));
        Some(format!("the published length is {}, and the result {result}", query.length))
    }
}
