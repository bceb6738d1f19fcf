//! The ring of the keyboard's cursor.

use crate::game::prelude::*;
use crate::game::view::stage::{KeptInView, Layer, Scenery, StageSprite};
use crate::game::view::{Cursor, Pointed};
use crate::game::widgets::Art;

pub(super) fn plugin(app: &mut App) {
    for screen in [Screen::Level, Screen::Hedges] {
        let show_ring = show_ring.run_if(in_state(screen).and_then(any_with_component::<Scenery>));
        app.add_systems(Update, show_ring.in_set(Phase::Judge))
            .add_systems(OnExit(screen), |mut cursor: Cursor| cursor.put_away());
    }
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
