//! The one position in time that all panes show.

use bevy::prelude::*;

use super::Searches;
use crate::game::action::Action;
use crate::game::awake::Awake;
use crate::game::classroom::Quiz;
use crate::game::mode::Mode;
use crate::game::mode::Screen;
use crate::game::pace::Pace;

const THE_END: u32 = u32::MAX;

#[derive(Resource, Default)]
pub(crate) struct Timeline {
    step: u32,
    /// Ahead of `step` while the steps asked for are still on their way from the task.
    wanted: u32,
    pub paused: bool,
    /// Where the next search opens, paused, instead of at its beginning.
    pub opens_at: Option<u32>,
}

impl Timeline {
    pub fn step(&self) -> u32 {
        self.step
    }

    pub fn pause_at(&mut self, step: u32) {
        (self.wanted, self.paused) = (step, true);
    }

    pub(super) fn restart(&mut self, animated: bool) {
        let opens_at = self.opens_at;
        *self = Self { wanted: if animated { 0 } else { THE_END }, ..default() };
        opens_at.into_iter().for_each(|step| self.pause_at(step));
    }
}

/// Whether the screen shows a search that plays along the timeline.
pub(crate) fn is_watched(mode: &Mode) -> bool {
    match mode.screen {
        Screen::Play => mode.solution_shown || mode.arrows_shown,
        Screen::Compare | Screen::Learn => true,
        Screen::Edit | Screen::Study => false,
    }
}

pub(super) fn play_on_tick(
    mut timeline: ResMut<Timeline>,
    searches: Res<Searches>,
    pace: Res<Pace>,
    mode: Res<Mode>,
) {
    if !timeline.paused && is_watched(&mode) {
        let next = timeline.wanted.saturating_add(pace.steps_a_tick).min(searches.length());
        timeline.wanted = timeline.wanted.max(next);
    }
}

pub(super) fn control(
    mut actions: MessageReader<Action>,
    mut timeline: ResMut<Timeline>,
    mut searches: ResMut<Searches>,
    mut awake: ResMut<Awake>,
    mut had_searches: Local<bool>,
    mode: Res<Mode>,
    quiz: Res<Quiz>,
) {
    // The Enter that ends a carving must not also end the search that follows it.
    let was_searching = std::mem::replace(&mut *had_searches, !searches.runs.is_empty());
    let watched = is_watched(&mode) && !searches.runs.is_empty();
    let length = searches.length();
    for action in actions.read().filter(|_| watched && was_searching) {
        let step = timeline.wanted.min(length);
        match *action {
            Action::Finish => timeline.wanted = THE_END,
            Action::TogglePause if searches.are_complete() && step == length => {
                (timeline.wanted, timeline.paused) = (0, false);
            }
            Action::TogglePause => (timeline.wanted, timeline.paused) = (step, !timeline.paused),
            Action::StepOn => timeline.pause_at(step + 1),
            Action::StepBack => timeline.pause_at(step.saturating_sub(1)),
            Action::Seek(step) => timeline.pause_at(step),
            Action::SeekDifference => timeline.pause_at(searches.first_difference.unwrap_or(step)),
            _ => {}
        }
    }
    timeline.opens_at = None;
    timeline.paused |= quiz.is_on;
    if mode.screen == Screen::Edit {
        timeline.wanted = THE_END;
    }
    timeline.step = timeline.wanted.min(length);
    for run in &mut searches.runs {
        run.trace.seek(timeline.step);
    }
    if watched && !timeline.paused && !searches.are_played_out() {
        awake.keep();
    }
}
