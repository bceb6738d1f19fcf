//! A square maze as text: a symbol for each tile, or a `+--+` lattice for thin walls.

use std::io::{self, Write};

use super::losses::{has_mud, left_out};
use super::writer::{FormatSpec, Holds, WriteJob};
use crate::document::WriteError;
use crate::maze::{Diagonals, Dir, Maze, Terrain, slices};

pub(super) const SPEC: FormatSpec = FormatSpec {
    extension: "txt",
    ..FormatSpec::new("text", Holds::SquareGrid, |job| Box::pin(write(job)))
};

async fn write(WriteJob { out, document, notes, .. }: WriteJob<'_>) -> Result<(), WriteError> {
    let maze = &**document.maze()?;
    if maze.is_tile_map() {
        Ok(write_tiles(out, maze, notes).await?)
    } else {
        Ok(write_lattice(out, maze, notes).await?)
    }
}

async fn write_tiles(mut out: impl Write, maze: &Maze, notes: &mut Vec<String>) -> io::Result<()> {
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

async fn write_lattice(
    mut out: impl Write,
    maze: &Maze,
    notes: &mut Vec<String>,
) -> io::Result<()> {
    let mut has_water = false;
    writeln!(out, "+{}", "--+".repeat(maze.width() as usize))?;
    for y in 0..maze.height() {
        let (mut cells, mut below) = (String::from("|"), String::from("+"));
        for id in maze.grid().row(y) {
            cells.push_str(match (id == maze.start_id(), maze.is_goal(id)) {
                (true, true) => "SG",
                (true, false) => "S ",
                (false, true) => "G ",
                (false, false) => "  ",
            });
            cells.push(if maze.exits(id).has(Dir::RIGHT) { ' ' } else { '|' });
            below.push_str(if maze.exits(id).has(Dir::DOWN) { "  +" } else { "--+" });
        }
        writeln!(out, "{cells}\n{below}")?;
        has_water |= row_has_water(maze, y);
        slices::pause().await;
    }
    let lost = [
        (has_mud(maze), "costs"),
        (has_water, "water"),
        (
            maze.grid().ids().any(|id| !maze.is_open(id) && !maze.is_outside(id)),
            "solid tiles (they are walled in)",
        ),
        (maze.is_masked(), "the mask (cells outside it are walled in)"),
        (!maze.portal_ids().is_empty(), "portals"),
        (maze.tunnel_count() > 0, "tunnels"),
        (maze.diagonals() != Diagonals::Never, "the diagonal rule"),
    ];
    notes.extend(left_out("a lattice", &lost));
    Ok(())
}

fn row_has_water(maze: &Maze, y: u32) -> bool {
    maze.grid().row(y).any(|id| maze.terrain(id) == Terrain::WATER)
}
