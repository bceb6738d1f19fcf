//! The lines of a `.scen` file, which are enough to tell one from a maze.

use super::reader::Reader;
use crate::document::{Fault, Line, after_word, excerpt, filled_lines};
use crate::maze::{Cell, Grid, MAX_SIDE};

/// A scenario is not a maze, so this only tells the user what to do with one.
pub(crate) const READER: Reader = Reader {
    recognises: |input| is_scenario(input.text),
    read: |input| {
        let advice = "this is a scenario, not a maze; run it with `mazewright scenario`";
        Box::pin(async move { Err(Fault::on_line(input.first.number, advice)) })
    },
};

#[cfg_attr(
    any(not(feature = "cli"), target_arch = "wasm32"),
    allow(dead_code, reason = "only a command runs one")
)]
pub(crate) struct Query {
    pub line: usize,
    /// The start and the goal, or `None` if a coordinate is negative or too large for any map.
    pub ends: Option<(Cell, Cell)>,
    pub length: f64,
}

pub(super) fn is_version(line: &Line) -> bool {
    after_word(line.text, "version").is_some_and(|version| version.parse::<f64>().is_ok())
}

fn is_scenario(text: &str) -> bool {
    let mut lines = filled_lines(text);
    lines.next().is_some_and(|line| is_version(&line))
        && lines.next().is_some_and(|line| line.is_title() && read_query(line).is_ok())
}

pub(super) fn read_query(line: Line<'_>) -> Result<(&str, Grid, Query), Fault> {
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
