//! The one position in time that all panes show.

use super::searches::Searches;
use crate::game::board::Board;
use crate::game::prelude::*;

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

/// While an entity has this, a search plays from its beginning, whatever the user prefers.
#[derive(Component)]
pub(crate) struct AlwaysAnimated;

impl Timeline {
    pub fn step(&self) -> u32 {
        self.step
    }

    /// Whether it has come to this step, or is on its way there.
    pub fn wants(&self, step: u32) -> bool {
        self.wanted >= step
    }

    pub fn pause_at(&mut self, step: u32) {
        (self.wanted, self.paused) = (step, true);
    }

    pub(super) fn restart(&mut self, animated: bool) {
        let opens_at = self.opens_at;
        *self = Self { wanted: if animated { 0 } else { THE_END }, ..default() };
        if let Some(step) = opens_at {
            self.pause_at(step);
        }
    }
}

pub(super) fn play_on_tick(
    mut timeline: ResMut<Timeline>,
    searches: Res<Searches>,
    pace: Res<Pace>,
    mode: Single<&TimelineMode>,
) {
    if !timeline.paused && mode.is_watched() {
        let next = timeline.wanted.saturating_add(pace.steps_a_tick).min(searches.length());
        timeline.wanted = timeline.wanted.max(next);
    }
}

pub(super) fn control(
    playback: On<Playback>,
    mut timeline: ResMut<Timeline>,
    searches: Res<Searches>,
    mode: Single<&TimelineMode>,
) {
    let (length, step) = (searches.length(), timeline.wanted.min(searches.length()));
    match *playback {
        _ if !mode.is_watched() || searches.runs.is_empty() => {}
        Playback::Finish => (timeline.wanted, timeline.paused) = (THE_END, false),
        Playback::TogglePause if searches.are_complete() && step == length => {
            (timeline.wanted, timeline.paused) = (0, false);
        }
        Playback::TogglePause => (timeline.wanted, timeline.paused) = (step, !timeline.paused),
        Playback::StepOn => timeline.pause_at(step + 1),
        Playback::StepBack => timeline.pause_at(step.saturating_sub(1)),
        Playback::Seek(step) => timeline.pause_at(step),
        Playback::SeekDifference => timeline.pause_at(searches.first_difference.unwrap_or(step)),
    }
}

pub(super) fn seek(
    mut timeline: ResMut<Timeline>,
    mut searches: ResMut<Searches>,
    mut awake: ResMut<Awake>,
    mode: Single<&TimelineMode>,
) {
    timeline.opens_at = None;
    match **mode {
        // The first step always takes the start, so there is nothing to predict in it.
        TimelineMode::Held => (timeline.wanted, timeline.paused) = (timeline.wanted.max(1), true),
        TimelineMode::AtEnd => timeline.wanted = THE_END,
        TimelineMode::Watched | TimelineMode::Compared | TimelineMode::Unwatched => {}
    }
    timeline.step = timeline.wanted.min(searches.length());
    for run in &mut searches.runs {
        run.trace.seek(timeline.step);
    }
    let is_playing = !timeline.paused && !searches.runs.is_empty() && !searches.are_played_out();
    awake.keep_if(mode.is_watched() && is_playing);
}

pub(super) fn set_pace(
    mut pace: ResMut<Pace>,
    board: Res<Board>,
    searches: Res<Searches>,
    shown: Res<Presentation>,
) {
    pace.is_read_by_the_step = board.graph.is_some();
    pace.expected_steps = f64::from(match searches.length() {
        _ if board.carving.is_some() => return,
        // The panel shows the speed, and under fog the search's length must stay a secret.
        _ if shown.fog => board.maze.grid().len(),
        length if !searches.runs.is_empty() && searches.are_complete() => length,
        length if board.graph.is_some() => length,
        length => length.max(board.maze.open_cells() / 2),
    });
}
