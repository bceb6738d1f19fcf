//! The classroom plugin: lessons, the prediction quiz, and studies over many mazes.

mod lesson;
mod quiz;
mod school;
mod study;

use bevy::prelude::*;

pub(super) use lesson::{LESSONS, Lesson, Task};
pub(super) use quiz::{Answer, Quiz};
pub(super) use school::School;
pub(super) use study::{Question, Study};

use super::Phase;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<School>().init_resource::<Quiz>().init_resource::<Study>().add_systems(
        Update,
        (
            school::attend.in_set(Phase::Enter),
            quiz::mark.in_set(Phase::Change),
            (school::check_task, study::conduct).in_set(Phase::Follow),
        ),
    );
}
