//! A maze as a `.map` file of the Moving AI pathfinding benchmarks.

use super::losses::{has_mud, left_out};
use super::writer::{FormatSpec, Holds, WriteJob};
use crate::document::WriteError;
use crate::maze::{Diagonals, Dir, Id, MAX_SIDE, Maze, Terrain, slices};

pub(super) const SPEC: FormatSpec =
    FormatSpec::new("map", Holds::SquareGrid, |job| Box::pin(write(job)));

async fn write(WriteJob { out, document, notes, .. }: WriteJob<'_>) -> Result<(), WriteError> {
    let maze = &**document.maze()?;
    let side = |cells| if maze.is_tile_map() { cells } else { 2 * cells + 1 };
    let (width, height) = (side(maze.width()), side(maze.height()));
    write!(out, "type octile\nheight {height}\nwidth {width}\nmap\n")?;
    for y in 0..height {
        let row: Vec<u8> = (0..width).map(|x| tile(maze, x, y)).chain([b'\n']).collect();
        out.write_all(&row)?;
        slices::pause().await;
    }
    let lost = [
        (true, "the start and goals"),
        (has_mud(maze), "costs"),
        (!maze.portal_ids().is_empty(), "portals"),
        (maze.tunnel_count() > 0, "tunnels"),
        (maze.diagonals() != Diagonals::NoCorners, "the diagonal rule"),
    ];
    notes.extend(left_out("a Moving AI map", &lost));
    if width.max(height) > MAX_SIDE {
        notes.push(format!("at {width}x{height} tiles, the map is too large to open again"));
    }
    Ok(())
}

fn tile(maze: &Maze, x: u32, y: u32) -> u8 {
    let cell = if maze.is_tile_map() { Some(maze.grid().at(x, y)) } else { spread(maze, x, y) };
    match cell.map(|id| maze.terrain(id)) {
        None | Some(Terrain::SOLID) => b'@',
        Some(Terrain::WATER) => b'W',
        Some(_) => b'.',
    }
}

/// When thin walls are written as tiles: the cell whose terrain tile `x`,`y` takes, or `None` if
/// the tile is a wall or a corner between walls.
fn spread(maze: &Maze, x: u32, y: u32) -> Option<Id> {
    let cell = maze.grid().at(x.checked_sub(1)? / 2, y.checked_sub(1)? / 2);
    let is_open = match (x % 2, y % 2) {
        (1, 1) => true,
        (0, 1) => maze.exits(cell).has(Dir::RIGHT),
        (1, 0) => maze.exits(cell).has(Dir::DOWN),
        _ => false,
    };
    is_open.then_some(cell)
}
