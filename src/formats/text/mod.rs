//! Mazes as people type them: tile text, 0/1 matrices and lattices, below any title.

mod array;
mod lattice;
mod matrix;
mod numbers;
mod table;
mod tidy;
mod tiles;

use super::entry::{Entry, Holds, Job};
use super::lines::{Line, lines};
use super::{Fault, Opened, ReadOptions, WriteError};
use table::Table;

pub(super) const ENTRY: Entry =
    Entry { extension: "txt", ..Entry::new("text", Holds::SquareGrid, |job| Box::pin(write(job))) };

async fn write(Job { out, document, notes, .. }: Job<'_>) -> Result<(), WriteError> {
    let maze = &*document.maze;
    if maze.is_tile_map() {
        Ok(tiles::write(out, maze, notes).await?)
    } else {
        Ok(lattice::write(out, maze, notes).await?)
    }
}

pub(super) async fn read(text: &str, options: ReadOptions) -> Result<Opened, Fault> {
    let mut notes = Vec::new();
    if let Some(start) = array::find(text) {
        let table = array::read(text, start, options.max_side, &mut notes).await?;
        return read_table(table, options, notes).await;
    }
    let lines = collect_lines(text, options.max_side)?;
    let lines = skip_titles(&lines, &mut notes)?;
    let lines = matrix::skip_numbers(&lines, options.max_side, &mut notes).await;

    let first = lines.iter().position(|line| !line.is_blank()).unwrap_or(0);
    let (top, below) = (lines[first], &lines[first + 1..]);
    let Some([a, b]) = top.size().filter(|_| !below.iter().all(Line::is_blank)) else {
        return read_grid(lines, options, notes).await;
    };
    let mut opened = read_grid(below, options, notes.clone()).await;
    if let Ok(Opened { document, notes, .. }) = &mut opened {
        let (width, height) = (document.maze.width() as usize, document.maze.height() as usize);
        if [a, b] == [width, height] || [b, a] == [width, height] {
            notes.insert(0, top.skipped_as("the size"));
            return opened;
        }
        // The two numbers could be a row of the grid only if the grid is at most this wide.
        let as_row = if below.iter().any(is_spread) { 2 } else { top.text.trim().len() };
        // Two lines of two numbers above a grid with walls are more likely the start and goal.
        let is_pair =
            below.iter().find(|line| !line.is_blank()).is_some_and(|l| l.size().is_some())
                && below.iter().any(|line| line.text.contains('#'));
        if width > as_row && !is_pair {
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

/// The lines below the titles, of which at least one is not blank.
fn skip_titles<'a>(lines: &[Line<'a>], notes: &mut Vec<String>) -> Result<Vec<Line<'a>>, Fault> {
    const MOST_NOTES: usize = 5;
    let (mut titles, mut body) = (Vec::new(), 0);
    // A size line may come before a title as well as after it.
    let (mut size, mut size_above_title) = (None, None);
    for (index, line) in lines.iter().enumerate().filter(|(_, line)| !table::is_empty(line)) {
        if line.is_title() && !is_row_with_one_bad_cell(line) {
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

async fn read_grid(
    lines: &[Line<'_>],
    options: ReadOptions,
    mut notes: Vec<String>,
) -> Result<Opened, Fault> {
    if lines.iter().find(|line| !line.is_blank()).is_some_and(lattice::is_top) {
        let (maze, guessed) = lattice::read(lines, options.max_side).await?;
        return Ok(Opened::drawn(maze, guessed, notes));
    }
    let lines = numbers::skip(lines, &mut notes).await?;
    read_table(Table::split(&lines, options.max_side).await?, options, notes).await
}

async fn read_table(
    mut table: Table,
    options: ReadOptions,
    mut notes: Vec<String>,
) -> Result<Opened, Fault> {
    let is_matrix = matrix::is_matrix(&table)?;
    if table.is_spaced() {
        notes.push("every second column is blank, so those spaces were read as separators".into());
    }
    tidy::drop_blanks(&mut table, is_matrix, &mut notes).await?;
    if is_matrix {
        matrix::turn_into_tiles(&mut table, options.wall_digit, &mut notes).await?;
    }
    let (maze, guessed) = tiles::read(&table, is_matrix, options.max_side).await?;
    Ok(Opened { is_matrix, ..Opened::drawn(maze, guessed, notes) })
}
