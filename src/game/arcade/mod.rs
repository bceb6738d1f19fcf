//! The arcade plugin: what makes Play a game. Levels, the daily maze, rivals, hints and records.

mod challenge;
mod hint;
mod progress;
mod race;
mod records;
mod rival;

use bevy::prelude::*;

pub(super) use challenge::{Challenge, LEVELS, Rules};
pub(super) use hint::Hint;
pub(super) use progress::{Progress, Record};
pub(super) use race::Race;
pub(super) use records::Records;
#[cfg(test)]
pub(super) use records::stars;
pub(super) use rival::{Rival, RivalKind, RivalSpeed};

use super::Phase;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Race>().init_resource::<Hint>().init_resource::<Records>().add_systems(
        Update,
        (
            challenge::take_up.in_set(Phase::Enter),
            (race::run, hint::give, records::score).chain().in_set(Phase::Judge),
        ),
    );
}
