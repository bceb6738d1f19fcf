//! A grid of 0 and 1, one of which is the wall.

use super::table::{self, BLANK, FLOOR, Table, WALL};
use crate::formats::Fault;
use crate::formats::lines::Line;
use crate::slices;

fn belongs_to_tile_text(symbol: u8) -> bool {
    matches!(symbol, WALL | FLOOR | b'2'..=b'9')
}

/// Whether a table is a matrix and not tile text. It is neither if it has a 0 among other tiles.
pub(super) fn is_matrix(table: &Table) -> Result<bool, Fault> {
    let others: usize = (0..128).filter(|&s| belongs_to_tile_text(s)).map(|s| table.count(s)).sum();
    let zeros = table.count(b'0');
    if zeros > 0
        && others > 0
        && let (Some(zero), Some(other)) =
            (table.find(|s| s == b'0'), table.find(belongs_to_tile_text))
    {
        // The rarer of the two is the likelier mistake.
        let (mistake, usual) = if zeros <= others { (zero, other) } else { (other, zero) };
        let cause = format!(
            "a {:?} cannot share a grid with the {:?} on line {}: a matrix has only 0, 1, S and G, \
             and costs in tile text are 1 to 9",
            mistake.2, usual.2, usual.0
        );
        return Err(Fault::at(mistake.0, mistake.1, cause));
    }
    Ok(others == 0 && zeros + table.count(b'1') > 0)
}

/// Skips the short lines of numbers, such as a size and a start, that stand above a matrix.
pub(super) async fn skip_numbers<'a, 'b>(
    lines: &'a [Line<'b>],
    max_side: u32,
    notes: &mut Vec<String>,
) -> &'a [Line<'b>] {
    let Some(last) = lines.iter().rposition(|line| !table::is_empty(line)) else { return lines };
    let width = match Table::split(&lines[last..=last], max_side).await {
        Ok(row) if is_matrix(&row) == Ok(true) => {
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
    if skipped.is_empty() || is_doubtful || !rows.clone().any(|line| line.text.contains('0')) {
        return lines;
    }
    notes.extend(skipped.iter().map(|line| line.skipped_as("numbers above the matrix")));
    matrix
}

pub(super) async fn turn_into_tiles(
    table: &mut Table,
    wall_digit: Option<u8>,
    notes: &mut Vec<String>,
) -> Result<(), Fault> {
    // Without any 0, a spreadsheet has 1 for a wall and leaves the floor empty.
    if table.count(b'0') > 0 {
        check_complete(table)?;
    }
    if wall_digit.is_none() {
        notes.push("1 was read as a wall and 0 as floor; --wall 0 flips that".into());
    }
    let wall = if wall_digit == Some(0) { b'0' } else { b'1' };
    for row in &mut table.rows {
        for cell in row.cells.iter_mut().filter(|cell| cell.is_ascii_digit()) {
            *cell = if *cell == wall { WALL } else { FLOOR };
        }
        slices::pause().await;
    }
    Ok(())
}

fn check_complete(table: &Table) -> Result<(), Fault> {
    let mut lengths: Vec<usize> = table.rows.iter().map(|row| row.cells.len()).collect();
    lengths.sort_unstable();
    let usual = lengths[lengths.len() / 2];
    if let Some(row) = table.rows.iter().find(|row| row.cells.len() != usual) {
        let cause = format!("this row has {} cells, and others have {usual}", row.cells.len());
        return Err(Fault::on_line(row.line, cause));
    }
    match (table.count(BLANK) > 0).then(|| table.find(|symbol| symbol == BLANK)).flatten() {
        Some((line, column, _)) => Err(Fault::at(line, column, "this cell of the matrix is empty")),
        None => Ok(()),
    }
}
