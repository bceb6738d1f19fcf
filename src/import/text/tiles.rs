//! Tile text: a symbol for each tile.

use super::table::Table;
use crate::document::{Choices, Fault};
use crate::import::reader::Opened;
use crate::import::tally::BLANK;
use crate::maze::{Grid, slices};

pub(super) async fn read(
    table: &Table,
    is_matrix: bool,
    max_side: u32,
    notes: Vec<String>,
) -> Result<Opened, Fault> {
    let (top, width) = (table.rows.first().map_or(1, |row| row.line), table.width());
    let grid = Grid::within(width as u64, table.rows.len() as u64, max_side)
        .map_err(|error| Fault::on_line(top, error))?;
    let mut cell_symbols = vec![BLANK; grid.len() as usize];
    let mut choices = Choices::of(table.tally.symbols.clone());
    choices.symbols[usize::from(BLANK)].count = 0;
    for (row, cells) in table.rows.iter().zip(cell_symbols.chunks_mut(width)) {
        cells[..row.cells.len()].copy_from_slice(&row.cells);
        choices.symbols[usize::from(BLANK)].count +=
            cells.iter().filter(|&&it| it == BLANK).count();
        slices::pause().await;
    }
    let (mut maze, ends) = table.tally.maze(grid, &cell_symbols).await.map_err(|starts| {
        let [first, second] = starts.map(|id| grid.cell(id));
        let [above, line] = [first, second].map(|cell| table.rows[cell.y as usize].line);
        let cause = format!("a second start; the first is on line {above}");
        Fault::at(line, table.column(second.x as usize), cause).with_choices(choices.clone())
    })?;
    let guessed = ends.place_on_tiles(&mut maze).map_err(|error| {
        Fault::on_line(top, error).in_matrix(is_matrix).with_choices(choices.clone())
    })?;
    Ok(Opened { is_matrix, choices, cell_symbols, ..Opened::drawn(maze, guessed, notes) })
}
