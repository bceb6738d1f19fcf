//! Decides whether the blank rows and columns of a table are floor, or only space round the maze.

use super::table::{Row, Table};
use crate::document::{Fault, Role};
use crate::import::tally::{BLANK, SymbolId};
use crate::maze::slices;

/// If floor has its own symbol, blank rows and margins are dropped. If floor is blank, they are
/// floor, except outside an outer wall, where they could not be part of any route.
pub(super) async fn drop_blanks(
    table: &mut Table,
    is_matrix: bool,
    notes: &mut Vec<String>,
) -> Result<(), Fault> {
    let is_filled = |symbol: &SymbolId| *symbol != BLANK;
    let is_used = |row: &Row| row.cells.iter().any(is_filled);
    let (rows, width) = (&table.rows, table.width());
    let used_rows = rows.iter().position(is_used).zip(rows.iter().rposition(is_used));
    let (top, bottom) = used_rows.ok_or_else(|| Fault::new("every cell is empty"))?;
    let left =
        rows.iter().filter_map(|row| row.cells.iter().position(is_filled)).min().unwrap_or(0);
    let right =
        rows.iter().filter_map(|row| row.cells.iter().rposition(is_filled)).max().unwrap_or(0);
    slices::pause().await;

    let has_holes = table.tally.get(BLANK).count > 0
        && rows.iter().filter(|row| is_used(row)).any(|row| {
            row.cells
                .get(left..row.cells.len().min(right + 1))
                .is_some_and(|part| part.contains(&BLANK))
        });
    let mut floors = table.symbols().iter().filter(|it| it.role == Some(Role::Floor));
    let has_dots = floors.clone().any(|it| it.symbol.letter() == Some('.'));
    let has_other_floor = floors.next().is_some();
    let blank_is_floor = !table.has_zero() && (has_holes || !has_other_floor);
    let blank = table.tally.get(BLANK).role.unwrap_or(Role::Floor);

    let has_wall = |&id: &SymbolId| table.tally.get(id).role == Some(Role::Wall);
    let is_wall = |x: usize, y: usize| rows[y].cells.get(x).is_some_and(has_wall);
    let shuts = |walls: Vec<bool>| !blank_is_floor || blank == Role::Wall || is_outer_wall(&walls);
    let row_shuts = |y| shuts((left..=right).map(|x| is_wall(x, y)).collect());
    let column_shuts = |x| shuts((top..=bottom).map(|y| is_wall(x, y)).collect());
    let first_row = if row_shuts(top) { top } else { 0 };
    let end_row = if row_shuts(bottom) { bottom + 1 } else { rows.len() };
    let first_column = if column_shuts(left) { left } else { 0 };
    let end_column = if column_shuts(right) { right + 1 } else { width };

    let mut outside = rows[..first_row].iter().chain(&rows[end_row..]);
    if first_column > 0 || end_column < width || outside.any(|row| !row.cells.is_empty()) {
        notes.push("empty cells around the maze were dropped".into());
    }
    table.rows.truncate(end_row);
    table.rows.drain(..first_row);
    table.rows.retain(|row| blank_is_floor || is_used(row));
    for row in &mut table.rows {
        row.cells.truncate(end_column);
        row.cells.drain(..first_column.min(row.cells.len()));
    }
    table.first_column = table.column(first_column);

    if let Some(row) = table.rows.iter().find(|row| !is_used(row)) {
        notes.push(format!("line {} is blank, and was read as a row of {blank}", row.line));
    }
    if has_holes && has_dots && blank == Role::Floor {
        notes.push("both dots and blanks were read as floor".into());
    }
    if has_holes && has_other_floor && !has_dots && !is_matrix && blank == Role::Floor {
        notes.push("empty cells were read as floor".into());
    }
    let width = table.width();
    if let Some(row) = table.rows.iter().find(|row| row.cells.len() < width)
        && !blank_is_floor
        && !is_matrix
    {
        notes.push(format!("line {} is short, and was padded with {blank}", row.line));
    }
    Ok(())
}

/// Whether a row or column is wall from end to end, but for at most one gap.
fn is_outer_wall(walls: &[bool]) -> bool {
    let gaps = walls.split(|&wall| wall).filter(|gap| !gap.is_empty()).count();
    walls.first() == Some(&true) && walls.last() == Some(&true) && gaps <= 1
}
