//! A direction key that is held repeats, for the player and the cat alike.

use super::heading::Heading;
use super::walk::Walk;
use crate::game::actors::{Protagonist, move_walkers};
use crate::game::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<HeldKeys>()
        .add_systems(Update, count_held_time.in_set(Phase::Move).before(move_walkers))
        .add_observer(hold)
        .add_observer(|_: On<Add, Protagonist>, mut held: ResMut<HeldKeys>| held.let_go());
}

/// Well over the fifth of a second that a slow tap lasts.
const SECONDS_BEFORE_REPEAT: f32 = 0.28;

#[derive(Resource, Default)]
pub(crate) struct HeldKeys {
    heading: Option<Heading>,
    seconds: f32,
}

impl HeldKeys {
    /// The keys, once they have been held for long enough.
    pub fn repeating(&self, queue: &ActionQueue) -> Option<Heading> {
        // Otherwise one slow frame between a press and its release would count as holding the key.
        let is_held_throughout = !queue.iter().any(Action::is::<Walk>);
        if is_held_throughout && self.seconds >= SECONDS_BEFORE_REPEAT {
            self.heading
        } else {
            None
        }
    }

    /// They repeat no more until they change.
    pub fn let_go(&mut self) {
        self.heading = None;
    }

    pub fn wait_again(&mut self) {
        self.seconds = 0.0;
    }
}

fn hold(walk: On<Walk>, mut held: ResMut<HeldKeys>) {
    match *walk {
        Walk::Hold(now) => {
            let before = std::mem::replace(&mut held.heading, now);
            // Adding a key to one already held, or taking it away, does not break the stride.
            let keeps_stride = before
                .zip(now)
                .is_some_and(|(before, now)| before.earlier.or(now.earlier).is_some());
            if !keeps_stride {
                held.wait_again();
            }
        }
        // A key that is pressed again was not being held.
        Walk::Move(pressed) if held.heading == Some(pressed) => held.wait_again(),
        _ => {}
    }
}

fn count_held_time(
    _: Single<(), With<Protagonist>>,
    mut held: ResMut<HeldKeys>,
    mut awake: ResMut<Awake>,
    time: Res<Time<Real>>,
) {
    if held.heading.is_some() {
        held.seconds += seconds_held(time.delta_secs());
        awake.keep();
    }
}
