//! The texture of the maze itself: walls, terrain, a generator's working state, and the heat map.
//!
//! An edit repaints its own cells. After any other change the cells in view are painted again at
//! once if they are few, and a sweep goes over the rest, a slice each frame.

use std::ops::Range;

use super::canvas::Canvases;
use super::cell_word::word;
use crate::game::board::{Board, CellTexture, MazeEdited, MazeReplaced, Stamp};
use crate::game::pathfinding::Heat;
use crate::game::prelude::*;
use crate::game::view::fog::Fog;

const CELLS_AT_ONCE: usize = 1 << 17;
const SWEEP_TIME: Duration = Duration::from_millis(10);

#[derive(Resource, Default)]
pub(crate) struct MazeTexture {
    pub cells: Option<CellTexture<1>>,
    /// Which maze it shows, and whether fog lies on it and for whom.
    subject: (Stamp, bool, Option<Entity>),
    /// Whether there was a heat map, and how many cells had been seen.
    painted: (bool, usize),
    /// Whether the maze has changed behind the stage.
    has_missed_change: bool,
    next_row: u32,
    rows_left: u32,
}

pub(super) fn repaint(
    mut texture: ResMut<MazeTexture>,
    mut awake: ResMut<Awake>,
    mut replaced: MessageReader<MazeReplaced>,
    mut edited: MessageReader<MazeEdited>,
    board: Res<Board>,
    heat: Res<Heat>,
    fog: Fog,
    canvases: Canvases,
    shown: Res<Presentation>,
) {
    // The fog is then that of another maze.
    if shown.has_stage {
        texture.has_missed_change |= replaced.read().count() + edited.read().count() > 0;
        return;
    }
    let (texture, grid, began) = (&mut *texture, *board.maze.grid(), Instant::now());

    // A sweep would leave parts of the old maze on screen for some frames.
    let subject = (board.identity, fog.is_down(), fog.viewer());
    let is_another = std::mem::replace(&mut texture.subject, subject) != subject;
    let is_large = grid.len() as usize > CELLS_AT_ONCE;
    texture.cells.take_if(|old| *old.grid() != grid || (is_another && is_large));
    let cells = texture.cells.get_or_insert_with(|| CellTexture::new(grid));
    // A wall's ends are drawn by the neighbours.
    for &cell in edited.read().flat_map(|edit| &edit.cells) {
        for cell in board.maze.neighbour_ids(cell).chain([cell]) {
            cells.set(cell, [word(&board, &heat, &fog, cell)]);
        }
    }
    let mut paint = |y: u32, columns: Range<u32>| {
        for cell in columns.map_while(|x| grid.id(Cell::new(x, y))) {
            cells.set(cell, [word(&board, &heat, &fog, cell)]);
        }
    };

    let state = (heat.map.is_some(), fog.lifted().len());
    let is_stale = std::mem::replace(&mut texture.painted, state) != state;
    let has_missed_change = std::mem::take(&mut texture.has_missed_change);
    if replaced.read().count() > 0 || has_missed_change || is_stale || is_another {
        let whole = [0..grid.width(), 0..grid.height()];
        let seen = canvases.get(0).map(|canvas| canvas.placement.visible(&grid));
        let is_few =
            |[columns, rows]: &[Range<u32>; 2]| columns.len() * rows.len() <= CELLS_AT_ONCE;
        texture.rows_left = if is_few(&whole) { 0 } else { grid.height() };
        if let Some([columns, rows]) = [Some(whole), seen].into_iter().flatten().find(is_few) {
            rows.for_each(|y| paint(y, columns.clone()));
        }
    }
    while texture.rows_left > 0 {
        awake.keep();
        texture.next_row %= grid.height();
        paint(texture.next_row, 0..grid.width());
        (texture.next_row, texture.rows_left) = (texture.next_row + 1, texture.rows_left - 1);
        if began.elapsed() > SWEEP_TIME {
            break;
        }
    }
}
