//! The search for the best, which runs while the player plants.

use super::planting::Planting;
use crate::adventure::hedges::{Best, Puzzle, Targets, find_best};
use crate::game::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, receive.in_set(Phase::Present));
}

#[derive(Component)]
pub(crate) enum Proof {
    Searching(Job<Best>),
    Done(Best),
}

impl Proof {
    pub(super) fn start(puzzle: Puzzle) -> Self {
        Self::Searching(Job::start_urgent(async move { find_best(&puzzle).await }))
    }

    pub fn best(&self) -> Option<&Best> {
        if let Self::Done(best) = self { Some(best) } else { None }
    }

    pub(super) fn targets(&self, planting: &Planting) -> Option<Targets> {
        Some(Targets::new(&planting.puzzle, self.best()?))
    }

    /// Without a proof, the player or the sharer may have done better than the search.
    pub(super) fn best_known(&self, planting: &Planting) -> Option<i32> {
        let best = self.best()?;
        let claimed = [planting.earned, planting.to_beat(), Some(planting.chase.score)];
        claimed.into_iter().flatten().filter(|_| !best.is_proved).chain([best.score]).max()
    }
}

fn receive(mut proof: Single<&mut Proof>, mut awake: ResMut<Awake>) {
    if let Proof::Searching(job) = &**proof
        && let Some(best) = job.result(&mut awake)
    {
        **proof = Proof::Done(best);
    }
}
