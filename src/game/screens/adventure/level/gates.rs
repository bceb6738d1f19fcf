//! Gates, which swing open for the cat and shut again behind it.

use super::playthrough::Playthrough;
use crate::game::actors::Walker;
use crate::game::board::side_line;
use crate::game::prelude::*;
use crate::game::screens::adventure::scene::{Cat, frame_seconds};
use crate::game::view::Sound;
use crate::game::view::stage::{Layer, StageSprite};
use crate::game::widgets::Art;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, swing.in_set(Phase::Judge)).add_observer(spawn);
}

const SECONDS_TO_OPEN: f32 = 0.08;
const SECONDS_TO_SHUT: f32 = 0.45;
/// In radians.
const WIDE_OPEN: f32 = 1.4;

/// The bar and its lock are an entity each, and swing together.
#[derive(Component, Clone, Copy)]
struct Gate {
    cells: [Id; 2],
    hinge: Vec2,
    /// From the hinge to the other post.
    span: Vec2,
    /// From -1 to 1, by the side that it is open to.
    open: f32,
    is_bar: bool,
}

fn spawn(_: On<Add, Playthrough>, game: Single<&Playthrough>, mut commands: Commands) {
    let grid = game.level.maze().grid();
    for (lock, cells) in game.level.pieces().gates() {
        let Some(side) = grid.touching(cells[0], cells[1]) else { continue };
        let line = side_line(grid, cells[0], side);
        let (hinge, span) = (line[0], line[line.len() - 1] - line[0]);
        let gate = Gate { cells, hinge, span, open: 0.0, is_bar: true };
        let bar = StageSprite::new(Art::GATE, Layer::Things, hinge, 1.0);
        commands.spawn((gate, StageSprite { size: Vec2::new(span.length() - 0.12, 0.8), ..bar }));
        commands.spawn((
            Gate { is_bar: false, ..gate },
            StageSprite::new(Art::lock(lock), Layer::Locks, hinge, 0.42),
        ));
    }
}

fn swing(
    gates: Query<(&mut Gate, &mut StageSprite)>,
    walker: Single<&Walker, With<Cat>>,
    time: Res<Time<Real>>,
    chosen: Res<Preferences>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    let (seconds, stride) =
        (frame_seconds(&time, &chosen), walker.stride().map(|(to, _)| [walker.cell(), to]));
    for (mut gate, mut sprite) in gates {
        let ([one, other], was_open) = (gate.cells, gate.open);
        let (wanted, duration) = match stride {
            Some(stride) if stride == [one, other] => (-1.0, SECONDS_TO_OPEN),
            Some(stride) if stride == [other, one] => (1.0, SECONDS_TO_OPEN),
            _ => (0.0, SECONDS_TO_SHUT),
        };
        gate.open += (wanted - was_open).clamp(-seconds / duration, seconds / duration);
        awake.keep_if(was_open != 0.0 || wanted != 0.0);
        if gate.is_bar && was_open == 0.0 && gate.open != 0.0 {
            commands.trigger(Sound::Gate);
        }
        let span = Vec2::from_angle(gate.open * WIDE_OPEN).rotate(gate.span);
        sprite.place = gate.hinge + span / 2.0;
        sprite.angle = if gate.is_bar { span.to_angle() } else { 0.0 };
    }
}
