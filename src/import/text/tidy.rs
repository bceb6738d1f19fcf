//! Decides whether the blank rows and columns of a table are floor, or only space round the maze.

use super::table::{Row, Table};
use crate::document::{Fault, Role, Symbol};
use crate::import::tally::{BLANK, SymbolId};
use crate::maze::slices;

/// If floor has its own symbol, blank rows and margins are dropped. If floor is blank, they are
/// floor, except outside an outer wall, where they could not be part of any route.
pub(super) async fn drop_blanks(
    table: &mut Table,
    is_matrix: bool,
    notes: &mut Vec<String>,
) -> Result<(), Fault> {
    let (rows, width) = (&table.rows, table.width());
    let used_rows = rows.iter().position(is_used).zip(rows.iter().rposition(is_used));
    let (top, bottom) = used_rows.ok_or_else(|| Fault::new("every cell is empty"))?;
    let [left, right] = used_columns(rows);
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

    let has_costs = table.symbols().iter().any(|it| matches!(it.role, Some(Role::Cost(_))));
    let is_floor_spaces =
        blank_is_floor && blank == Role::Floor && !has_dots && (has_holes || !has_costs);
    let margins = [(0, left), (1, right)].map(|(side, x)| {
        let walls: Vec<bool> = (top..=bottom).map(|y| is_wall(x, y)).collect();
        if is_floor_spaces && !is_wall_down_the_side(&walls) { table.margins[side] } else { 0 }
    });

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
    if margins != [0; 2] {
        table.widen(margins)?;
        notes.push("the blank columns at the edge were read as floor".into());
    }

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
    has_corners(walls) && gaps(walls) <= 1
}

/// Spaces may be only indentation, so beside them a wall may lack a corner, or have both doors.
fn is_wall_down_the_side(walls: &[bool]) -> bool {
    let is_mostly_wall = 2 * walls.iter().filter(|&&wall| wall).count() > walls.len();
    is_outer_wall(walls) || is_mostly_wall && gaps(walls) <= 1 + usize::from(has_corners(walls))
}

fn has_corners(walls: &[bool]) -> bool {
    walls.first() == Some(&true) && walls.last() == Some(&true)
}

fn gaps(walls: &[bool]) -> usize {
    walls.split(|&wall| wall).filter(|gap| !gap.is_empty()).count()
}

/// Whether `symbol` runs all round the table, with two doors at most.
pub(super) fn is_ring(table: &Table, symbol: &Symbol) -> bool {
    let rows: Vec<&Row> = table.rows.iter().filter(|row| is_used(row)).collect();
    let ([left, right], [top, _, .., bottom]) = (used_columns(&table.rows), &rows[..]) else {
        return false;
    };
    let is_symbol = |row: &Row, x: usize| {
        row.cells.get(x).is_some_and(|&id| table.tally.get(id).symbol == *symbol)
    };
    let across = [top, bottom].map(|row| (left..=right).map(|x| is_symbol(row, x)).collect());
    let down = [left, right].map(|x| rows.iter().map(|row| is_symbol(row, x)).collect());
    let sides: Vec<Vec<bool>> = across.into_iter().chain(down).collect();
    let doors = sides.iter().flatten().filter(|&&is_symbol| !is_symbol).count();
    sides.iter().all(|side| has_corners(side))
        && sides.iter().map(|side| gaps(side)).sum::<usize>() <= 2
        && 4 * doors <= sides.iter().map(Vec::len).sum()
}

fn is_filled(symbol: &SymbolId) -> bool {
    *symbol != BLANK
}

fn is_used(row: &Row) -> bool {
    row.cells.iter().any(is_filled)
}

/// The first and the last column with anything in it.
fn used_columns(rows: &[Row]) -> [usize; 2] {
    let left = rows.iter().filter_map(|row| row.cells.iter().position(is_filled)).min();
    let right = rows.iter().filter_map(|row| row.cells.iter().rposition(is_filled)).max();
    [left, right].map(Option::unwrap_or_default)
}
