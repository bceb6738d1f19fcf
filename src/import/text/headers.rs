//! The headers of a spreadsheet or a chess board: letters, and numbers round a grid of numbers.
//! Those round tile text, where a digit may be a cost, are left to `numbers`.

use std::collections::BTreeSet;

use super::table;
use crate::document::{Legend, Line};
use crate::maze::slices;

/// Fewer could be cells that happen to count up.
const FEWEST: usize = 3;

type Place = fn(&str) -> Option<usize>;

fn is_gap(c: char) -> bool {
    c.is_whitespace() || ",;\"".contains(c)
}

fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    text.split(is_gap).filter(|word| !word.is_empty())
}

/// The place of a name such as `C`, `AB` or `V12` among its kind.
fn letter_place(word: &str) -> Option<usize> {
    let digits = word.trim_start_matches(|c: char| c.is_ascii_alphabetic() || c == '_');
    let place = |sum, c: u8| 26 * sum + usize::from(c.to_ascii_uppercase() - b'A') + 1;
    match digits.len() {
        0 if (1..=3).contains(&word.len()) && !word.contains('_') => {
            Some(word.bytes().fold(0, place))
        }
        length if length < word.len() => digits.parse().ok(),
        _ => None,
    }
}

fn number_place(word: &str) -> Option<usize> {
    word.parse().ok()
}

/// Whether the names count up from the first of their kind, or down to it.
fn counts(names: &[&str], place: Place, fewest: usize) -> bool {
    let Some(places) = names.iter().map(|name| place(name)).collect::<Option<Vec<_>>>() else {
        return false;
    };
    let from = |first: usize| {
        let run = first..first + places.len();
        places.iter().copied().eq(run.clone()) || places.iter().copied().eq(run.rev())
    };
    places.len() >= fewest && (from(0) || from(1))
}

/// The names in a line, if they count the columns. The corner before them may hold anything.
fn column_names<'a>(line: &Line<'a>, place: Place, fewest: usize) -> Option<Vec<&'a str>> {
    let names: Vec<&str> = words(line.text).collect();
    let has_corner = names.first().is_some_and(|corner| number_place(corner).is_none());
    let choices = [Some(&names[..]), if has_corner { names.get(1..) } else { None }];
    choices.into_iter().flatten().find(|names| counts(names, place, fewest)).map(Vec::from)
}

/// The name that a row begins with, and the row without it.
fn split_row<'a>(line: &Line<'a>) -> (&'a str, Line<'a>) {
    let text = line.text.trim_start_matches([' ', '"']);
    let (name, rest) = text.split_at(text.find(|c: char| !c.is_alphanumeric()).unwrap_or(0));
    let rest = rest.strip_prefix(['"', ':', '|']).unwrap_or(rest);
    match rest.strip_prefix([',', ';', '\t', ' ']) {
        Some(text) => (name, Line { text, ..*line }),
        None => ("", *line),
    }
}

/// The names that the rows begin with, if they count the rows, and the rows without them.
fn row_names<'a>(
    lines: &[Line<'a>],
    place: Place,
    fewest: usize,
) -> Option<(Vec<&'a str>, Vec<Line<'a>>)> {
    let rows = lines.iter().filter(|line| !table::is_empty(line));
    let (names, bare): (Vec<_>, Vec<_>) = rows.map(split_row).unzip();
    counts(&names, place, fewest).then_some((names, bare))
}

pub(super) fn skip_letters<'a>(
    lines: &[Line<'a>],
    legend: &Legend,
    notes: &mut Vec<String>,
) -> Vec<Line<'a>> {
    let mut lines = lines.to_vec();
    let are_cells = |names: &[&str]| names.iter().all(|name| legend.names(name));
    let is_filled = |line: &Line| !table::is_empty(line);
    for at in [lines.iter().rposition(is_filled), lines.iter().position(is_filled)] {
        let Some(at) = at else { continue };
        if lines.iter().filter(|it| is_filled(it)).count() > 1
            && column_names(&lines[at], letter_place, FEWEST)
                .is_some_and(|names| !are_cells(&names))
        {
            notes.push(lines.remove(at).skipped_as("the names of the columns"));
        }
    }
    // Numbers may stand above lettered rows.
    let top = lines.iter().position(is_filled).unwrap_or(0);
    let is_numbered = |line: &Line| words(line.text).all(|word| number_place(word).is_some());
    let body = top + usize::from(lines.get(top).is_some_and(is_numbered));
    match row_names(&lines[body..], letter_place, FEWEST) {
        Some((names, bare)) if !are_cells(&names) => {
            notes.extend(
                lines[top..body].iter().map(|it| it.skipped_as("the numbers of the columns")),
            );
            notes.push("the letters that name the rows were skipped".into());
            bare
        }
        _ => lines,
    }
}

/// Skips numbers that count the columns or rows, unless they could be cells like the others.
/// `has_letters` says that the columns were lettered.
pub(super) async fn skip_numbers<'a>(
    lines: &[Line<'a>],
    has_letters: bool,
    legend: &Legend,
    notes: &mut Vec<String>,
) -> Vec<Line<'a>> {
    let Some(top) = lines.iter().position(|line| !table::is_empty(line)) else { return Vec::new() };
    let header = column_names(&lines[top], number_place, 2);
    let below = &lines[top + usize::from(header.is_some())..];
    let rows = row_names(below, number_place, 2);
    if header.is_none() && rows.is_none() || below.iter().all(table::is_empty) {
        return lines.to_vec();
    }
    let (mut cells, mut width, mut narrowest) = (BTreeSet::new(), 0, usize::MAX);
    for row in rows.as_ref().map_or(below, |(_, bare)| bare) {
        let count = words(row.text).count();
        (width, narrowest) = (width.max(count), narrowest.min(count));
        cells.extend(words(row.text).filter(|word| word.len() <= 4));
        slices::pause().await;
    }
    let is_matrix = cells.iter().all(|cell| !matches!(number_place(cell), Some(2..)));
    let is_sheet_of_ones = is_matrix
        && cells.contains("1")
        && narrowest < width
        && !cells.iter().any(|it| it.contains(['#', '.', 'X', 'x']));
    let has_costs = legend.numbers().next().is_none() && !cells.contains("0") && !is_sheet_of_ones;
    let is_cell = |name: &&str| {
        cells.contains(name) || legend.names(name) || has_costs && name.len() == 1 && *name != "0"
    };
    // Among tiles of many kinds, one that occurs only there may be the start.
    let stand_out = |names: &[&str]| {
        let foreign = names.iter().filter(|name| !is_cell(name)).count();
        names.len() >= FEWEST && foreign > usize::from(!is_matrix)
    };
    // A header that leaves the corner empty is no row of the grid.
    let has_corner = rows.is_some() && header.as_ref().is_some_and(|names| names.len() == width);
    let has_header = has_corner || header.as_deref().is_some_and(stand_out);
    if has_header {
        notes.push(lines[top].skipped_as("the numbers of the columns"));
    }
    match rows {
        Some((names, bare))
            if has_header == header.is_some()
                && (has_corner || stand_out(&names) || has_letters && names.len() >= FEWEST) =>
        {
            notes.push("row numbers left of the grid were skipped".into());
            bare
        }
        _ if has_header => below.to_vec(),
        _ => lines.to_vec(),
    }
}
