//! A grid of numbers, such as 0 and 1.

use super::dialects::is_matrix;
use super::table::{self, Table};
use crate::document::{Fault, Line, Role, Symbol, SymbolUse};
use crate::import::options::ReadOptions;
use crate::import::tally::BLANK;

/// Skips the short lines of numbers, such as a size and a start, that stand above a matrix.
pub(super) async fn skip_numbers<'a, 'b>(
    lines: &'a [Line<'b>],
    options: &ReadOptions,
    notes: &mut Vec<String>,
) -> &'a [Line<'b>] {
    let Some(last) = lines.iter().rposition(|line| !table::is_empty(line)) else { return lines };
    let has_legend = options.legend.numbers().next().is_some();
    let width = match Table::split(&lines[last..=last], &options.legend, options.max_side).await {
        Ok(row) if is_matrix(&row) || row.has_only_numbers() && (has_legend || row.has_zero()) => {
            row.rows.iter().flat_map(|row| &row.cells).filter(|&&cell| cell != BLANK).count()
        }
        _ => return lines,
    };
    let is_short = |line: &Line| match line.numbers().as_deref() {
        Some([only]) => only.to_string().len() < width,
        // A long line of only 0 and 1 is more likely a row with a missing cell.
        Some(bits) if bits.len() > 2 && bits.iter().all(|&number| number < 2) => {
            bits.len() <= 4 && bits.len() + 1 < width
        }
        Some(numbers) => numbers.len() < width,
        None => table::is_empty(line),
    };
    let (above, matrix) =
        lines.split_at(lines[..last].iter().take_while(|line| is_short(line)).count());
    // Above a single row, it may be that row which is too long.
    let rows = matrix.iter().filter(|line| !table::is_empty(line));
    let skipped: Vec<&Line> = above.iter().filter(|line| !table::is_empty(line)).collect();
    let is_doubtful = rows.clone().count() == 1 && skipped.len() > 1 || skipped.len() > 8;
    let has_zero = rows.clone().any(|line| line.text.contains('0'));
    if skipped.is_empty() || is_doubtful || !has_zero && !has_legend {
        return lines;
    }
    notes.extend(skipped.iter().map(|line| line.skipped_as("numbers above the matrix")));
    matrix
}

/// Where floor is written as 0, a missing cell is a mistake. Without any 0, a spreadsheet may leave
/// the floor empty.
pub(super) fn check_complete(table: &Table) -> Result<(), Fault> {
    let is_ground = |it: &SymbolUse| !matches!(it.role, Some(Role::Start | Role::Goal));
    let mut ground = table.symbols().iter().filter(|it| is_ground(it));
    if !table.has_zero() || !ground.all(|it| matches!(it.symbol, Symbol::Number(_))) {
        return Ok(());
    }
    let mut lengths: Vec<usize> = table.rows.iter().map(|row| row.cells.len()).collect();
    lengths.sort_unstable();
    let usual = lengths[lengths.len() / 2];
    if let Some(row) = table.rows.iter().find(|row| row.cells.len() != usual) {
        let cause = format!("this row has {} cells, and others have {usual}", row.cells.len());
        return Err(Fault::on_line(row.line, cause));
    }
    match table.find(|it| it.symbol == Symbol::Blank) {
        Some((line, column, _)) => Err(Fault::at(line, column, "this cell of the matrix is empty")),
        None => Ok(()),
    }
}
