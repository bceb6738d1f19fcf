//! Releasing the dogs, and what that earns.

use super::planting::{Planting, Replanted};
use super::proof::Proof;
use crate::adventure::hedges::Medal;
use crate::game::prelude::*;
use crate::game::screens::adventure::commands::{AdventureAction, GoOn};
use crate::game::storage::{Progress, Record};
use crate::game::view::Sound;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, award.in_set(Phase::Search))
        .add_observer(answer.run_if(in_state(Dialog::None)))
        .add_observer(call_back);
}

/// It lasts until the dogs are called back, or a hedge changes.
#[derive(Component, Default)]
pub(crate) struct Release {
    /// Whether the first dog has reached the cat.
    pub is_over: bool,
    /// `None` until the best is known. It does not wait for the dogs, in case the player leaves.
    pub award: Option<Award>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Award {
    Medal(Medal),
    TooLow,
    BestWasShown,
}

impl Award {
    /// Whether the cat has had the time to eat.
    pub(super) fn has_saved_fish(self) -> bool {
        self != Self::TooLow
    }
}

impl Release {
    /// The award, once it is time to show it.
    pub fn result(&self) -> Option<Award> {
        self.award.filter(|_| self.is_over)
    }
}

fn answer(
    asked: On<AdventureAction>,
    board: Single<(Entity, &mut Planting, Option<&mut Release>)>,
    mut commands: Commands,
) {
    let (entity, mut planting, release) = board.into_inner();
    match (*asked, release) {
        (AdventureAction::Confirm, None) => {
            planting.refusal = None;
            commands.entity(entity).insert(Release::default());
            commands.trigger(Sound::Bark);
        }
        (AdventureAction::Confirm, Some(mut release)) => match release.result() {
            None => release.is_over = true,
            Some(Award::TooLow) => _ = commands.entity(entity).remove::<Release>(),
            Some(Award::Medal(_) | Award::BestWasShown) => commands.trigger(GoOn),
        },
        (AdventureAction::Wait, _) => _ = commands.entity(entity).remove::<Release>(),
        _ => {}
    }
}

fn call_back(_: On<Replanted>, released: Single<Entity, With<Release>>, mut commands: Commands) {
    commands.entity(*released).remove::<Release>();
}

fn award(
    board: Single<(&mut Planting, &Proof, &mut Release)>,
    mut progress: ResMut<Progress>,
    time: Res<Time<Real>>,
) {
    let (mut planting, proof, mut release) = board.into_inner();
    let Some(targets) = proof.targets(&planting).filter(|_| release.award.is_none()) else {
        return;
    };
    if planting.has_seen_best(&progress) {
        return release.award = Some(Award::BestWasShown);
    }
    let (score, medal) = (Some(planting.chase.score), targets.medal_for(planting.chase.score));
    planting.earned = planting.earned.max(score);
    release.award = Some(medal.map_or(Award::TooLow, Award::Medal));
    if let Some(medal) = medal {
        let seconds = time.elapsed_secs() - planting.began;
        let record = Record { stars: medal as u8, seconds, moves: None, score };
        planting.id.add_record(record, planting.begun_on, &mut progress);
    }
}
