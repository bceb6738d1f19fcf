//! The keyboard's cursor in a level: its ring, and the things that it jumps between.

use super::playthrough::{Moved, Playthrough, Rewound};
use crate::adventure::Piece;
use crate::game::prelude::*;
use crate::game::view::stage::{KeptInView, Layer, StageSprite};
use crate::game::view::{Cursor, Fog, JumpCursor, Pointed};
use crate::game::widgets::Art;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_ring.in_set(Phase::Judge).run_if(in_state(Screen::Level)))
        .add_systems(OnExit(Screen::Level), |mut cursor: Cursor| cursor.put_away())
        .add_observer(|_: On<Moved>, mut cursor: Cursor| cursor.put_away())
        .add_observer(|_: On<Rewound>, mut cursor: Cursor| cursor.put_away())
        .add_observer(jump);
}

#[derive(Component)]
#[require(KeptInView)]
struct CursorRing;

fn show_ring(
    pointed: Res<Pointed>,
    rings: Query<Entity, With<CursorRing>>,
    mut shown: Local<Option<Vec2>>,
    mut commands: Commands,
) {
    let place = pointed.place.filter(|_| pointed.is_cursor);
    if std::mem::replace(&mut *shown, place) == place {
        return;
    }
    rings.iter().for_each(|ring| commands.entity(ring).despawn());
    let Some(place) = place else { return };
    // One of the two stands out on any floor.
    for (size, tint) in [(1.08, Color32::BLACK), (0.96, Color32::WHITE)] {
        commands.spawn((
            CursorRing,
            StageSprite::new(Art::RING, Layer::Shining, place, size).tinted(tint),
        ));
    }
}

fn jump(asked: On<JumpCursor>, game: Single<&Playthrough>, fog: Fog, mut cursor: Cursor) {
    let maze = game.level.maze();
    let things = game.pieces_now().into_iter().filter(|piece| !matches!(piece, Piece::Ice(_)));
    let cells = things.flat_map(Piece::cells).chain(maze.portal_ids().iter().flatten().copied());
    let seen = cells.filter(|&cell| fog.may_see(cell));
    let places = seen.chain(maze.goal_ids().iter().copied()).chain([game.now().cat]);
    cursor.jump_among(places.collect(), *asked);
}
