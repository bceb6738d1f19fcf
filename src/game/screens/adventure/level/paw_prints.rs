//! The cat's paw prints, which fade as it goes on.

use super::playthrough::{Playthrough, Rewound};
use crate::adventure::Piece;
use crate::game::actors::Arrived;
use crate::game::board::centre_of;
use crate::game::prelude::*;
use crate::game::view::stage::{Layer, StageSprite};
use crate::game::widgets::Art;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(leave).add_observer(take_back);
}

const MOVES_TO_FADE: usize = 40;
/// In cells.
const SIZE: f32 = 0.19;

/// Made in the move with this number.
#[derive(Component)]
struct PawPrint(usize);

fn ink(age: usize) -> Color32 {
    hex(0x4a3014).gamma_multiply(0.5 * (1.0 - age as f32 / MOVES_TO_FADE as f32))
}

fn leave(
    step: On<Arrived>,

    game: Single<&Playthrough>,
    prints: Query<(Entity, &PawPrint, &mut StageSprite)>,
    mut commands: Commands,
) {
    let grid = game.level.maze().grid();
    let [from, to] = [step.from, step.to].map(|cell| centre_of(grid, cell));
    let across = (to - from).normalize().perp();
    let paws = [(0.2, step.from, 1.0), (0.7, step.to, -1.0)]
        .map(|(share, cell, side)| (cell, from.lerp(to, share) + across * 0.08 * side));
    for (entity, print, mut sprite) in prints {
        // Two prints in one place would be a smudge.
        let is_clear = paws.iter().all(|(_, place)| place.distance(sprite.place) > SIZE);
        match game.moves().saturating_sub(print.0) {
            age @ ..MOVES_TO_FADE if is_clear => sprite.tint = ink(age),
            _ => commands.entity(entity).try_despawn(),
        }
    }
    let is_on_ground = game.level.maze().link_between(step.from, step.to).is_none();
    for (cell, place) in paws {
        if is_on_ground && !game.level.pieces().has(Piece::Ice(cell)) {
            let print = StageSprite::new(Art::PAW, Layer::Floor, place, SIZE).tinted(ink(0));
            commands.spawn((PawPrint(game.moves()), print.turned(across.to_angle())));
        }
    }
}

fn take_back(
    _: On<Rewound>,
    prints: Query<(Entity, &PawPrint)>,
    game: Single<&Playthrough>,
    mut commands: Commands,
) {
    let undone = prints.iter().filter(|(_, print)| print.0 > game.moves());
    undone.for_each(|(entity, _)| commands.entity(entity).despawn());
}
