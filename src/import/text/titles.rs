//! Tells the titles above a grid from rows that are made of letters.

use super::table;
use crate::document::{Fault, Legend, Line};

/// The lines below the titles, of which at least one is not blank.
pub(super) fn skip<'a>(
    lines: &[Line<'a>],
    legend: &Legend,
    notes: &mut Vec<String>,
) -> Result<Vec<Line<'a>>, Fault> {
    const MOST_NOTES: usize = 5;
    let (mut titles, mut body) = (Vec::new(), 0);
    // A size line may come before a title as well as after it.
    let (mut size, mut size_above_title) = (None, None);
    for (index, line) in lines.iter().enumerate().filter(|(_, line)| !table::is_empty(line)) {
        let is_row = || {
            is_row_with_one_bad_cell(line)
                || is_in_legend(line, legend)
                || resembles_rows(line, &lines[index + 1..])
        };
        if line.is_title() && !is_row() {
            titles.push(line);
            (body, size_above_title) = (index + 1, size);
        } else if line.size().is_none() || size.replace(*line).is_some() {
            break;
        }
    }
    if lines[body..].iter().all(table::is_empty) {
        let cause = "no maze was found, only words; a maze is rows such as #S..#, 10001 or +--+";
        return Err(match titles.first() {
            Some(title) => Fault::on_line(title.number, cause),
            None => Fault::new("every cell is empty"),
        });
    }
    notes.extend(titles.iter().take(MOST_NOTES).map(|line| line.skipped_as("a title")));
    if let Some(more @ 1..) = titles.len().checked_sub(MOST_NOTES) {
        notes.push(format!("so were {more} more lines"));
    }
    Ok(size_above_title.iter().chain(&lines[body..]).copied().collect())
}

/// Whether a line is a spreadsheet's row in all but one cell, which may say `NaN` or `#REF!`.
fn is_row_with_one_bad_cell(line: &Line) -> bool {
    let cells = line.text.split([',', ';', '\t']).map(str::trim).filter(|cell| !cell.is_empty());
    let is_single = |cell: &&str| cell.chars().nth(1).is_none();
    let singles = cells.clone().filter(is_single).count();
    singles >= 3 && cells.count() == singles + 1
}

/// Whether the legend names each of its words, or else each letter that no grid uses.
fn is_in_legend(line: &Line, legend: &Legend) -> bool {
    let mut words = line.text.split([',', ';', '\t', ' ', '"']).filter(|word| !word.is_empty());
    let unnamed = || line.text.replace(|c| legend.names_char(c), "#");
    !legend.is_empty()
        && (words.any(|word| word.chars().nth(1).is_some() && legend.names(word))
            || !Line { text: &unnamed(), ..*line }.is_title())
}

/// Whether it is as long as the next row and the last, and is made of what they are made of.
fn resembles_rows(line: &Line, below: &[Line]) -> bool {
    let mut rows = below.iter().filter(|row| !row.is_blank()).map(|row| row.text.trim());
    let Some(next) = rows.next() else { return false };
    let (text, others) = (line.text.trim(), [next, rows.next_back().unwrap_or(next)]);
    let length = text.chars().count();
    if others.iter().any(|row| row.chars().count() != length) {
        return false;
    }
    let seen: std::collections::BTreeSet<char> = others.iter().flat_map(|it| it.chars()).collect();
    let is_seen = |c: &char| seen.contains(c) && *c != ' ';
    let is_mark = |c: &char| "XSAGEBOFP".contains(c.to_ascii_uppercase());
    let mut foreign = text.chars().filter(|c| c.is_alphabetic() && !is_mark(c)).peekable();
    let is_alike = foreign.peek().is_none() || foreign.any(|c| is_seen(&c));
    is_alike && 2 * text.chars().filter(is_seen).count() >= length
}
