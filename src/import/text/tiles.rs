//! Tile text: a symbol for each tile.

use std::io::{self, Write};

use super::table::Table;
use crate::document::{Choices, Fault};
use crate::export::{left_out, row_has_water};
use crate::import::reader::Opened;
use crate::import::tally::BLANK;
use crate::maze::{Diagonals, Grid, Maze, slices};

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

pub(super) async fn write(
    mut out: impl Write,
    maze: &Maze,
    notes: &mut Vec<String>,
) -> io::Result<()> {
    let symbol = |id| match maze.entry_cost(id) {
        _ if id == maze.start_id() => b'S',
        _ if maze.is_goal(id) => b'G',
        0 => b'#',
        1 => b'.',
        cost => b'0' + cost,
    };
    let mut has_water = false;
    for y in 0..maze.height() {
        out.write_all(&maze.grid().row(y).map(symbol).chain([b'\n']).collect::<Vec<_>>())?;
        has_water |= row_has_water(maze, y);
        slices::pause().await;
    }
    let mut ends = maze.goal_ids().iter().copied().chain([maze.start_id()]);
    let lost = [
        (has_water, "water"),
        (!maze.portal_ids().is_empty(), "portals"),
        (ends.any(|end| maze.entry_cost(end) > 1), "the cost of a start or goal"),
        (maze.is_goal(maze.start_id()), "a goal on the start"),
        (maze.diagonals() != Diagonals::Never, "the diagonal rule"),
    ];
    notes.extend(left_out("tile text", &lost));
    Ok(())
}
