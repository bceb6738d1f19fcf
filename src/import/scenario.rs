//! The `.scen` files of the Moving AI benchmarks: routes to find, with their published lengths.

use crate::document::{Fault, Line, ReadError, after_word, decode, excerpt, filled_lines};
use crate::import::reader::Reader;
use crate::maze::{Cell, Grid, MAX_SIDE, Maze, MazeError};
use crate::solve::Outcome;

/// A scenario is not a maze, so this only tells the user what to do with one.
pub(crate) const READER: Reader = Reader {
    recognises: |input| is_scenario(input.text),
    read: |input| {
        let advice = "this is a scenario, not a maze; run it with `mazewright scenario`";
        Box::pin(async move { Err(Fault::on_line(input.first.number, advice)) })
    },
};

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

pub(crate) struct Query {
    pub line: usize,
    /// The start and the goal, or `None` if a coordinate is negative or too large for any map.
    pub ends: Option<(Cell, Cell)>,
    pub length: f64,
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

fn is_version(line: &Line) -> bool {
    after_word(line.text, "version").is_some_and(|version| version.parse::<f64>().is_ok())
}

fn is_scenario(text: &str) -> bool {
    let mut lines = filled_lines(text);
    lines.next().is_some_and(|line| is_version(&line))
        && lines.next().is_some_and(|line| line.is_title() && read_query(line).is_ok())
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

fn read_query(line: Line<'_>) -> Result<(&str, Grid, Query), Fault> {
    let misshapen = || {
        let parts = "bucket, map, width, height, start x and y, goal x and y, length";
        Fault::on_line(line.number, format!("a query has nine parts: {parts}"))
    };
    let wrong =
        |what, word| Fault::on_line(line.number, format!("{} is not {what}", excerpt(word)));
    // Taken from both ends, because a map's name may have spaces in it.
    let (bucket, mut path) = line.text.split_once(char::is_whitespace).ok_or_else(misshapen)?;
    let mut words = [""; 7];
    for word in words.iter_mut().rev() {
        (path, *word) = path.trim().rsplit_once(char::is_whitespace).ok_or_else(misshapen)?;
    }
    let name = path.trim().trim_matches('"').rsplit(['/', '\\']).next().unwrap_or(path);
    let last_word = name.rsplit_once(char::is_whitespace).map(|(_, word)| word);
    if last_word.is_some_and(|word| word.parse::<f64>().is_ok()) {
        return Err(misshapen());
    }
    let whole = |word| str::parse::<i64>(word).map_err(|_| wrong("a whole number", word));
    let side = |word| str::parse::<u64>(word).map_err(|_| wrong("a width or height", word));
    let cell = |x: i64, y: i64| Some(Cell::new(x.try_into().ok()?, y.try_into().ok()?));
    let [width, height, from_x, from_y, to_x, to_y, length] = words;
    whole(bucket)?;
    let grid = Grid::within(side(width)?, side(height)?, MAX_SIDE)
        .map_err(|error| Fault::on_line(line.number, error))?;
    let ends = cell(whole(from_x)?, whole(from_y)?).zip(cell(whole(to_x)?, whole(to_y)?));
    let parsed = length.parse().ok().filter(|length| (0.0..f64::INFINITY).contains(length));
    let length = parsed.ok_or_else(|| wrong("a length, such as 4.41", length))?;
    Ok((name, grid, Query { line: line.number, ends, length }))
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
