//! The texture of the maze itself: walls, terrain, a generator's working state, and the heat map.
//!
//! Nothing reports which cells changed. After any change the cells in view are painted again at
//! once if they are few, and a sweep goes over the rest, a slice each frame.

use std::ops::Range;
use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;

use super::cell_word::word;
use super::{Camera, Layout, Sheet};
use crate::game::awake::Awake;
use crate::game::board::{Board, Stamp};
use crate::game::pathfinding::Heat;
use crate::game::player::Player;
use crate::maze::Cell;

const CELLS_AT_ONCE: usize = 1 << 17;
const SWEEP_TIME: Duration = Duration::from_millis(10);

#[derive(Resource, Default)]
pub(crate) struct Ground {
    pub sheet: Option<Sheet<1>>,
    /// Which maze it shows, and the run whose fog lies on it.
    subject: (Stamp, Option<Stamp>),
    /// The board's revision, whether there was a heat map, and how many cells had been seen.
    painted: (Stamp, bool, u32),
    next_row: u32,
    rows_left: u32,
}

pub(super) fn repaint(
    mut ground: ResMut<Ground>,
    mut awake: ResMut<Awake>,
    board: Res<Board>,
    heat: Res<Heat>,
    player: Res<Player>,
    camera: Res<Camera>,
    layout: Res<Layout>,
) {
    let (ground, grid, began) = (&mut *ground, *board.maze.grid(), Instant::now());
    // A sweep would leave parts of the old maze on screen for some frames.
    let subject = (board.identity, player.is_in_fog.then_some(player.run));
    let is_another = std::mem::replace(&mut ground.subject, subject) != subject;
    ground
        .sheet
        .take_if(|old| *old.grid() != grid || (is_another && grid.len() as usize > CELLS_AT_ONCE));
    let sheet = ground.sheet.get_or_insert_with(|| Sheet::new(grid));
    let mut paint = |y: u32, columns: Range<u32>| {
        for cell in columns.map_while(|x| grid.id(Cell::new(x, y))) {
            sheet.set(cell, [word(&board, &heat, &player, cell)]);
        }
    };

    let state = (
        board.revision(),
        heat.map.is_some(),
        player.sight.as_ref().map_or(0, |sight| sight.count()),
    );
    if std::mem::replace(&mut ground.painted, state) != state || is_another {
        let whole = [0..grid.width(), 0..grid.height()];
        let seen = layout
            .panes
            .first()
            .map(|&pane| camera.lens(&board.maze, pane, &layout).visible(&grid));
        let is_few =
            |[columns, rows]: &[Range<u32>; 2]| columns.len() * rows.len() <= CELLS_AT_ONCE;
        ground.rows_left = if is_few(&whole) { 0 } else { grid.height() };
        if let Some([columns, rows]) = [Some(whole), seen].into_iter().flatten().find(is_few) {
            rows.for_each(|y| paint(y, columns.clone()));
        }
    }
    while ground.rows_left > 0 {
        awake.keep();
        ground.next_row %= grid.height();
        paint(ground.next_row, 0..grid.width());
        (ground.next_row, ground.rows_left) = (ground.next_row + 1, ground.rows_left - 1);
        if began.elapsed() > SWEEP_TIME {
            break;
        }
    }
}
