//! Mazes as people type them: tile text, 0/1 matrices and lattices, below any title.

mod array;
mod blocks;
mod dialects;
mod given_ends;
mod headers;
mod lattice;
mod layout;
mod matrix;
mod numbers;
mod table;
mod tidy;
mod tiles;
mod titles;
mod underscores;

use table::Table;

use super::options::ReadOptions;
use super::reader::Opened;
use crate::document::{Fault, Line, lines};

pub(super) async fn read(text: &str, options: &ReadOptions) -> Result<Opened, Fault> {
    let mut opened = read_cells(text, options).await?;
    given_ends::apply(text, &mut opened);
    Ok(opened)
}

async fn read_cells(text: &str, options: &ReadOptions) -> Result<Opened, Fault> {
    let mut notes = Vec::new();
    if let Some(start) = array::find(text) {
        let table = array::read(text, start, options.max_side, &mut notes).await?;
        return read_table(table, options, notes).await;
    }
    if let Some(rows) = array::quoted_rows(text, options.max_side) {
        notes.push("each string in the array was read as a row".into());
        return read_grid(&rows, options, notes).await;
    }
    if let Some(rows) = array::matlab_rows(text, options.max_side) {
        notes.push("only the matrix in the brackets was read".into());
        return read_grid(&rows, options, notes).await;
    }
    let lines = collect_lines(text, options.max_side)?;
    let lines = titles::skip(&lines, &options.legend, &mut notes)?;
    let lines = given_ends::skip_below(&lines, &mut notes);
    let lines = matrix::skip_numbers(lines, options, &mut notes).await;

    let first = lines.iter().position(|line| !line.is_blank()).unwrap_or(0);
    let (top, below) = (lines[first], &lines[first + 1..]);
    let size = if below.iter().all(Line::is_blank) { None } else { top.size() };
    let Some([a, b]) = size else {
        return read_grid(lines, options, notes).await;
    };
    let mut opened = read_grid(below, options, notes.clone()).await;
    if let Ok(Opened { document, notes, .. }) = &mut opened {
        let maze = document.maze()?;
        let (width, height) = (maze.width() as usize, maze.height() as usize);
        if [a, b] == [width, height] || [b, a] == [width, height] {
            notes.insert(0, top.skipped_as("the size"));
            return opened;
        }
        // The two numbers could be a row of the grid only if the grid is at most this wide.
        let is_packed = |line: &Line| {
            line.text.split([' ', ',', ';', '\t']).any(|word| word.len() > 2 && !word.contains('.'))
        };
        let is_apart = top.text.trim_matches([',', ';', '\t']).split([',', ';', '\t']).count() > 2;
        let is_spread = below.iter().any(is_spread) && !below.iter().any(is_packed);
        let as_row = if is_spread { 2 } else { top.text.trim().len() };
        // Two lines of two numbers above a grid with walls are more likely the start and goal.
        let is_pair =
            below.iter().find(|line| !line.is_blank()).is_some_and(|l| l.size().is_some())
                && below.iter().any(|line| line.text.contains(['#', '%']));
        if width > as_row && !is_pair && !is_apart {
            let cause =
                format!("this gives a size of {a} by {b}, but the grid is {width}x{height}");
            return Err(Fault::on_line(top.number, cause));
        }
    }
    match (opened, read_grid(lines, options, notes).await) {
        (Err(fault), Err(_)) => Err(fault),
        (_, whole) => whole,
    }
}

/// Whether something stands between every two cells of a line.
fn is_spread(line: &Line) -> bool {
    let mut words = line.text.split([' ', ',', ';', '\t']).filter(|word| !word.is_empty());
    words.clone().count() > 1 && words.all(|word| word.chars().count() == 1)
}

fn collect_lines(text: &str, max_side: u32) -> Result<Vec<Line<'_>>, Fault> {
    // A lattice has two lines a row, and each may have a line of spaces after it.
    let most = 4 * max_side as usize + 64;
    // Enough for the widest cells that anyone draws, and for numbers as NumPy saves them.
    let longest = 64 * max_side as usize + 1024;
    let mut all = lines(text);
    let collected: Vec<Line> = all.by_ref().take(most).collect();
    let too_long = collected.iter().copied().find(|line| line.text.len() > longest);
    match too_long.or_else(|| all.find(|line| !line.is_blank())) {
        Some(line) => Err(Fault::too_big(line.number, max_side)),
        None => Ok(collected),
    }
}

async fn read_grid(
    lines: &[Line<'_>],
    options: &ReadOptions,
    mut notes: Vec<String>,
) -> Result<Opened, Fault> {
    let ReadOptions { legend, max_side, .. } = options;
    let filled: Vec<Line> = lines.iter().copied().filter(|line| !line.is_blank()).collect();
    if !"+-|_".contains(|c| legend.names_char(c)) {
        if lattice::is_lattice(&filled) {
            blocks::check_one_grid(lines)?;
            let (maze, guessed) = lattice::read(&filled, options).await?;
            return Ok(Opened::drawn(maze, guessed, notes));
        }
        if underscores::is_lattice(&filled) {
            let (maze, guessed) = underscores::read(&filled, options, &mut notes).await?;
            return Ok(Opened::drawn(maze, guessed, notes));
        }
    }
    let (all, mut lines) = (lines.len(), headers::skip_letters(lines, legend, &mut notes));
    if lines.len() < all {
        lines = headers::skip_numbers(&lines, true, legend, &mut notes).await;
    }
    if legend.numbers().next().is_none() {
        lines = numbers::skip(&lines, &mut notes).await?;
    }
    let lines = headers::skip_numbers(&lines, false, legend, &mut notes).await;
    blocks::check_one_grid(&lines)?;
    read_table(Table::split(&lines, legend, *max_side).await?, options, notes).await
}

async fn read_table(
    mut table: Table,
    options: &ReadOptions,
    mut notes: Vec<String>,
) -> Result<Opened, Fault> {
    let meaning = dialects::give_roles(&mut table, options)?;
    if table.is_spaced() {
        notes.push("every second column is blank, so those spaces were read as separators".into());
    }
    tidy::drop_blanks(&mut table, meaning.is_matrix, &mut notes).await?;
    matrix::check_complete(&table)?;
    notes.extend(meaning.note);
    let opened = tiles::read(&table, meaning.is_matrix, options.max_side, notes).await?;
    let is_doubtful = meaning.is_doubtful || opened.has_no_walls() && table.has_only_numbers();
    Ok(Opened { is_doubtful, ..opened })
}
