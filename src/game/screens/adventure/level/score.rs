//! The end of a level: its stars, its record, and the cat's joy or fright.

use super::playthrough::{Par, Playthrough, Rewound};
use crate::adventure::Ending;
use crate::game::actors::Walker;
use crate::game::prelude::*;
use crate::game::screens::adventure::scene::{Burst, Cat, Mood, frame_seconds};
use crate::game::storage::{Progress, Record};
use crate::game::view::Sound;
use crate::game::view::stage::StageSprite;
use crate::game::widgets::Art;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (receive_par, score, react, celebrate).chain().in_set(Phase::Judge))
        .add_observer(forget);
}

const SECONDS_OF_CELEBRATION: f32 = 1.2;

#[derive(Component, Debug)]
pub(crate) struct Score {
    /// For the fish, all the yarn, and par.
    pub stars: [bool; 3],
    /// From 0 to 1, as the stars come up.
    pub shown: f32,
}

impl Score {
    pub fn count(&self) -> u8 {
        self.stars.into_iter().map(u8::from).sum()
    }
}

fn receive_par(mut game: Single<&mut Playthrough>, mut awake: ResMut<Awake>) {
    if let Par::Searching(job) = &game.par
        && let Some(par) = job.result(&mut awake)
    {
        game.par = Par::Known(par);
    }
}

fn score(
    game: Single<(Entity, &Playthrough), Without<Score>>,
    mut progress: ResMut<Progress>,
    time: Res<Time<Real>>,
    mut commands: Commands,
) {
    let (entity, game) = *game;
    let (Some(Ending::Won), Par::Known(_)) = (game.now().ending, &game.par) else { return };
    // Par allows for fetching the yarn, so without it par would be free.
    let has_all_yarn = game.level.has_all_yarn(&game.now());
    let score =
        Score { stars: [true, has_all_yarn, has_all_yarn && game.is_within_par()], shown: 0.0 };
    let (seconds, moves) = (time.elapsed_secs() - game.began, Some(game.turns()));
    let record = Record { stars: score.count(), seconds, moves, score: None };
    game.id.add_record(record, game.begun_on, &mut progress);
    commands.entity(entity).insert(score);
}

/// The cat knows how it ended once every animal has come to rest.
fn react(
    game: Single<&Playthrough>,
    cat: Single<(&mut Cat, &StageSprite)>,
    walkers: Query<&Walker>,
    mut commands: Commands,
) {
    let (mut cat, sprite) = cat.into_inner();
    let mood = match game.now().ending {
        _ if !walkers.iter().all(Walker::is_at_rest) => Mood::Calm,
        Some(Ending::Won) => Mood::Happy,
        Some(Ending::Caught(_)) => Mood::Startled,
        None => Mood::Calm,
    };
    match mood {
        _ if std::mem::replace(&mut cat.mood, mood) == mood => {}
        Mood::Calm => {}
        Mood::Startled => commands.trigger(Sound::Bark),
        Mood::Happy => {
            commands.trigger(Sound::Win);
            commands.trigger(Burst {
                art: Art::HEART,
                tint: hex(0xff6f9c),
                at: sprite.place,
                count: 10,
                reach: 1.4,
            });
        }
    }
}

fn celebrate(
    mut score: Single<&mut Score>,
    time: Res<Time<Real>>,
    chosen: Res<Preferences>,
    mut awake: ResMut<Awake>,
) {
    awake.keep_if(score.shown < 1.0);
    score.shown = (score.shown + frame_seconds(&time, &chosen) / SECONDS_OF_CELEBRATION).min(1.0);
}

fn forget(_: On<Rewound>, scored: Single<Entity, With<Score>>, mut commands: Commands) {
    commands.entity(*scored).remove::<Score>();
}
