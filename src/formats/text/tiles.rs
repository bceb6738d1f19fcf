//! Tile text: a symbol for each tile.

use std::io::{self, Write};

use super::table::{FLOOR, GOAL, START, Table, WALL};
use crate::formats::Fault;
use crate::formats::ends::{Guessed, MarkedEnds};
use crate::formats::losses::{left_out, row_has_water};
use crate::maze::{Diagonals, Grid, Maze, Terrain};
use crate::slices;

pub(super) async fn read(
    table: &Table,
    is_matrix: bool,
    max_side: u32,
) -> Result<(Maze, Guessed), Fault> {
    let top = table.rows.first().map_or(1, |row| row.line);
    let grid = Grid::within(table.width() as u64, table.rows.len() as u64, max_side)
        .map_err(|error| Fault::on_line(top, error))?;
    let (mut maze, mut ends) = (Maze::open(grid), MarkedEnds::default());
    for (row, y) in table.rows.iter().zip(0..) {
        for (id, (x, &symbol)) in grid.row(y).zip(row.cells.iter().enumerate()) {
            match symbol {
                WALL => maze.set_terrain(id, Terrain::SOLID),
                START => ends.mark_start(id, row.line, table.column(x))?,
                GOAL => ends.mark_goal(id),
                _ => {
                    if let Some(ground) = Terrain::ground(symbol.wrapping_sub(b'0')) {
                        maze.set_terrain(id, ground);
                    }
                }
            }
        }
        slices::pause().await;
    }
    let placed = ends.place_on_tiles(&mut maze);
    let guessed = placed.map_err(|error| Fault::on_line(top, error).in_matrix(is_matrix))?;
    Ok((maze, guessed))
}

pub(super) async fn write(
    mut out: impl Write,
    maze: &Maze,
    notes: &mut Vec<String>,
) -> io::Result<()> {
    let symbol = |id| match maze.entry_cost(id) {
        _ if id == maze.start_id() => START,
        _ if maze.is_goal(id) => GOAL,
        0 => WALL,
        1 => FLOOR,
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
