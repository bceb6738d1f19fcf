//! How the cells of a line are set apart.

use crate::document::{Legend, Line};
use crate::maze::slices;

#[derive(Clone, Copy)]
pub(super) enum Layout {
    /// As a spreadsheet saves it.
    Separated(char),
    /// Numbers with any amount of space between them.
    Words,
    /// A character a cell, in every column or every second one.
    Columns { indent: usize, stride: usize },
}

/// What stands between the cells, if the lines are a spreadsheet's.
pub(super) async fn separator(lines: &[Line<'_>]) -> Option<char> {
    match Layout::of(lines, &Legend::default()).await {
        Layout::Separated(separator) => Some(separator),
        _ => None,
    }
}

impl Layout {
    pub async fn of(lines: &[Line<'_>], legend: &Legend) -> Self {
        let filled: Vec<&Line> = lines.iter().filter(|line| !line.is_blank()).collect();
        // The top rows are enough to decide. A single stray comma is an error, not a sign of CSV.
        let sample: Vec<&str> = filled.iter().take(16).map(|line| line.text.trim()).collect();
        let is_parted_by = |parts: fn(char) -> bool| {
            let with = sample.iter().filter(|text| text.contains(parts)).count();
            let without =
                sample.iter().filter(|t| !t.contains(parts) && t.chars().nth(1).is_some());
            with > without.count()
        };
        if is_parted_by(|c| c == ',') && !legend.names_char(',') {
            return Self::Separated(',');
        }
        if is_parted_by(|c| c == ';') && !legend.names_char(';') {
            return Self::Separated(';');
        }
        // Only a matrix has a 0, and no space in it is floor.
        if is_parted_by(char::is_whitespace)
            && !sample.iter().any(|text| text.contains(['#', 'X', 'x', '█']))
            && filled.iter().any(|line| line.text.contains('0'))
            && !legend.names(" ")
        {
            return Self::Words;
        }
        let has_lone_marks = sample.iter().all(|text| text.chars().nth(1).is_none());
        if is_parted_by(|c| c == '\t')
            || has_lone_marks && filled.iter().any(|line| line.text.contains('\t'))
        {
            return Self::Separated('\t');
        }
        if is_parted_by(char::is_whitespace) && are_long_numbers(&sample, legend) {
            return Self::Words;
        }
        let indent_of = |line: &&Line| line.text.chars().take_while(|c| c.is_whitespace()).count();
        let indent = filled.iter().map(indent_of).min().unwrap_or(0);
        for line in filled {
            let mut between = line.text.trim_end().chars().skip(indent + 1).step_by(2);
            if between.any(|c| !matches!(c, ' ' | '\u{a0}')) {
                return Self::Columns { indent, stride: 1 };
            }
            slices::pause().await;
        }
        Self::Columns { indent, stride: 2 }
    }
}

/// Whether the rows are whole numbers of which some are too long to be a character each.
fn are_long_numbers(sample: &[&str], legend: &Legend) -> bool {
    let mut words = sample.iter().flat_map(|text| text.split_whitespace());
    let width = sample.first().map_or(0, |text| text.split_whitespace().count());
    let is_even = width > 2 && sample.iter().all(|text| text.split_whitespace().count() == width);
    let is_whole = |word: &str| word.starts_with('-') || legend.names(word);
    let mut long = words.clone().filter(|word| word.chars().nth(1).is_some());
    words.all(|word| word.parse::<i64>().is_ok() || legend.names(word))
        && long.any(|word| is_whole(word) || is_even && sample.len() > 2)
}
