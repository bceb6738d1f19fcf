//! The darkness of a level with fog, and the lantern that the cat carries in it.

use super::playthrough::Playthrough;
use crate::game::prelude::*;
use crate::game::screens::adventure::scene::Cat;
use crate::game::view::Fog;
use crate::game::view::stage::{Darkness, Dusk, Layer, StageSprite};
use crate::game::widgets::Art;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, light.in_set(Phase::Paint)).add_observer(spawn);
}

/// How many of the cells that were seen it has lit.
#[derive(Component)]
struct Lantern(usize);

fn spawn(_: On<Add, Playthrough>, game: Single<&Playthrough>, mut commands: Commands) {
    if game.level.pieces().fog {
        commands.spawn(Darkness::over(game.level.maze()));
        commands.spawn(Dusk::default());
        commands.spawn((Lantern(0), StageSprite::new(Art::LANTERN, Layer::Air, Vec2::ZERO, 0.36)));
    }
}

fn light(
    lantern: Single<(&mut Lantern, &mut StageSprite), Without<Cat>>,
    mut darkness: Single<&mut Darkness>,
    mut dusk: Single<&mut Dusk>,
    game: Single<&Playthrough>,
    fog: Fog,
    cat: Single<&StageSprite, With<Cat>>,
) {
    let (mut lantern, mut sprite) = lantern.into_inner();
    let seen = fog.lifted();
    for &cell in &seen[std::mem::replace(&mut lantern.0, seen.len())..] {
        darkness.reveal(game.level.maze(), cell);
    }
    sprite.place = cat.place + cat.size * Vec2::new(0.38, 0.24);
    dusk.lantern = cat.place;
}
