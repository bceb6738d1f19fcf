//! The `.scen` files of the Moving AI benchmarks: routes to find, with their published lengths.

pub(crate) use super::scenario_lines::Query;
use super::scenario_lines::{is_version, read_query};
use crate::document::{Fault, Line, ReadError, decode, excerpt, filled_lines};
use crate::maze::{Cell, Grid, Maze, MazeError};
use crate::solve::Outcome;

pub(crate) struct Scenario {
    pub maps: Vec<MapQueries>,
    pub notes: Vec<String>,
}

/// Consecutive queries on one map at one size.
pub(crate) struct MapQueries {
    /// The map's file name, without its folders.
    pub name: String,
    pub grid: Grid,
    pub queries: Vec<Query>,
}

impl Query {
    pub fn is_matched_by(&self, outcome: &Outcome) -> bool {
        let has_no_route = self.length == 0.0 && self.ends.is_some_and(|(from, to)| from != to);
        match outcome {
            Outcome::Found(route) => {
                (route.cost() - self.length).abs() <= 0.0051 + 1e-6 * self.length
            }
            Outcome::NoPath => has_no_route,
            Outcome::GaveUp => false,
        }
    }
}

pub(crate) fn read(name: &str, bytes: &[u8]) -> Result<Scenario, ReadError> {
    read_text(&decode(bytes)).map_err(|fault| fault.of(name))
}

fn read_text(text: &str) -> Result<Scenario, Fault> {
    let mut lines = filled_lines(text);
    let first = lines.clone().next().ok_or_else(|| Fault::new("the file is empty"))?;
    let is_heading = |line: &Line| line.is_title() && read_query(*line).is_err();
    let titles = lines.clone().take(8).take_while(is_heading).position(|line| is_version(&line));
    let titles = titles.ok_or_else(|| {
        let cause = format!("a scenario begins with \"version 1\", not {}", excerpt(first.text));
        Fault::on_line(first.number, cause)
    })?;
    let notes = lines.by_ref().take(titles).map(|line| line.skipped_as("a title")).collect();
    let mut maps: Vec<MapQueries> = Vec::new();
    for line in lines.skip(1) {
        let (name, grid, query) = read_query(line)?;
        match maps.last_mut().filter(|map| map.name == name && map.grid == grid) {
            Some(map) => map.queries.push(query),
            None => maps.push(MapQueries { name: name.into(), grid, queries: vec![query] }),
        }
    }
    if maps.is_empty() {
        return Err(Fault::new("the scenario is empty: no query follows its version"));
    }
    Ok(Scenario { maps, notes })
}

/// A tile map stretched or shrunk to another size, as some scenarios assume.
pub(crate) fn scaled(map: &Maze, grid: Grid) -> Result<Maze, MazeError> {
    let mut scaled = Maze::open(grid);
    for id in grid.ids() {
        let Cell { x, y } = grid.cell(id);
        let old = map.grid().at(x * map.width() / grid.width(), y * map.height() / grid.height());
        scaled.set_terrain(id, map.terrain(old));
    }
    scaled.place_default_ends()?;
    Ok(scaled)
}
