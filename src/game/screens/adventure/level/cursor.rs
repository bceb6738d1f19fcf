//! The keyboard's cursor in a level, and the things that it jumps between.

use super::playthrough::{Moved, Playthrough, Rewound};
use crate::adventure::Piece;
use crate::game::prelude::*;
use crate::game::view::{Cursor, Fog, JumpCursor};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|_: On<Moved>, mut cursor: Cursor| cursor.put_away())
        .add_observer(|_: On<Rewound>, mut cursor: Cursor| cursor.put_away())
        .add_observer(jump);
}

fn jump(asked: On<JumpCursor>, game: Single<&Playthrough>, fog: Fog, mut cursor: Cursor) {
    let maze = game.level.maze();
    let things = game.pieces_now().into_iter().filter(|piece| !matches!(piece, Piece::Ice(_)));
    let cells = things.flat_map(Piece::cells).chain(maze.portal_ids().iter().flatten().copied());
    let seen = cells.filter(|&cell| fog.may_see(cell));
    let places = seen.chain(maze.goal_ids().iter().copied()).chain([game.now().cat]);
    cursor.jump_among(places.collect(), *asked);
}
