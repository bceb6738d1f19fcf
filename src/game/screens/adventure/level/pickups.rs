//! What lies in a level: the fish, yarn, keys and portals.

use super::playthrough::Playthrough;
use crate::game::actors::{Sight, Walker};
use crate::game::board::centre_of;
use crate::game::prelude::*;
use crate::game::screens::adventure::scene::{Burst, Cat, Mood, frame_seconds, spawn_portals};
use crate::game::view::stage::{KeptInView, Layer, StageSprite};
use crate::game::view::{Fog, Sound};
use crate::game::widgets::Art;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, pop.in_set(Phase::Judge)).add_observer(spawn);
}

const SECONDS_A_POP: f32 = 0.3;

#[derive(Component)]
struct Pickup {
    cell: Id,
    /// `None` for the fish.
    sound: Option<Sound>,
    at_rest: StageSprite,
    /// From 0 while it lies there to 1 when it is gone.
    popped: f32,
}

fn spawn(
    _: On<Add, Playthrough>,
    game: Single<&Playthrough>,
    sight: Single<Option<&Sight>, With<Cat>>,
    mut commands: Commands,
) {
    let (maze, pieces) = (game.level.maze(), game.level.pieces());
    let yarn = pieces.yarn().map(|cell| (cell, Art::YARN, 0.54, Some(Sound::Yarn)));
    let keys = pieces.keys().map(|(lock, cell)| (cell, Art::key(lock), 0.72, Some(Sound::Key)));
    let fish = maze.goal_ids().iter().map(|&cell| (cell, Art::FISH, 0.72, None));
    for (cell, art, size, sound) in yarn.chain(keys).chain(fish) {
        // Even in the dark, the cat knows where the fish is.
        let layer = if sound.is_none() { Layer::Shining } else { Layer::Things };
        let at_rest =
            StageSprite::new(art, layer, centre_of(maze.grid(), cell) + Vec2::Y * 0.03, size);
        let popped = f32::from(sound.is_some() && !game.level.has_pickup(cell, &game.now()));
        let mut pickup = commands.spawn((Pickup { cell, sound, at_rest, popped }, at_rest));
        pickup.insert_if(KeptInView, || {
            sight.is_none_or(|sight| sight.has_seen(cell)) || sound.is_none()
        });
    }
    spawn_portals(&mut commands, maze);
}

fn pop(
    pickups: Query<(&mut Pickup, &mut StageSprite)>,
    game: Single<&Playthrough>,
    cat: Single<(&Cat, &Walker)>,
    fog: Fog,
    time: Res<Time<Real>>,
    chosen: Res<Preferences>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    let (cat, walker) = *cat;
    for (mut pickup, mut sprite) in pickups {
        let Pickup { cell, sound, at_rest, popped } = *pickup;
        // It waits for the cat that is seen, which is a little behind the game.
        let is_taken = match sound {
            Some(_) => {
                !game.level.has_pickup(cell, &game.now())
                    && (popped > 0.0 || !walker.ahead().contains(&cell))
            }
            None => cat.mood == Mood::Happy && walker.cell() == cell,
        };
        if is_taken
            && popped == 0.0
            && let Some(sound) = sound
        {
            commands.trigger(sound);
            commands.trigger(Burst {
                art: Art::SPARKLE,
                tint: hex(0xffd75e),
                at: at_rest.place,
                count: 8,
                reach: 0.75,
            });
        }
        let step = (frame_seconds(&time, &chosen) / SECONDS_A_POP).max(0.01);
        let popped = if is_taken { (popped + step).min(1.0) } else { 0.0 };
        awake.keep_if(std::mem::replace(&mut pickup.popped, popped) != popped);
        let swell = (1.0 + 3.0 * popped) * (1.0 - popped);
        let is_hidden = sound.is_some() && !fog.may_see(cell);
        *sprite = StageSprite {
            place: at_rest.place - Vec2::Y * 0.8 * popped,
            size: at_rest.size * if is_hidden { 0.0 } else { swell },
            layer: if is_taken { Layer::Air } else { at_rest.layer },
            ..at_rest
        };
    }
}
