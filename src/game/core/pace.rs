//! How fast the carving and the searches play, as a tick rate and a number of steps a tick.

use bevy::prelude::*;

use super::phase::Phase;
use super::preferences::Preferences;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Pace {
        expected_steps: 0.0,
        is_read_by_the_step: false,
        steps_a_second: 60.0,
        steps_a_tick: 1,
    })
    .add_systems(Update, set_tick_rate.in_set(Phase::Describe));
}

const FASTEST_TICK_RATE: f64 = 240.0;
/// How long a carving or a search takes, until the user sets a speed.
const SECONDS_TO_WATCH: f64 = 10.0;
/// So that a handful of steps is not dragged out.
const SLOWEST_AUTOMATIC: f64 = 8.0;
const SLOWEST_TO_READ: f64 = 2.0;

/// Controls whatever is animating: the carving, the searches or the player's clock.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(crate) enum Playback {
    Finish,
    TogglePause,
    StepOn,
    StepBack,
    Seek(u32),
    SeekDifference,
}

#[derive(Resource)]
pub(crate) struct Pace {
    /// How long the carving or the search is, as far as is known.
    pub expected_steps: f64,
    /// Whether each step is one to read, as in a graph.
    pub is_read_by_the_step: bool,
    pub steps_a_second: f64,
    pub steps_a_tick: u32,
}

fn set_tick_rate(chosen: Res<Preferences>, mut pace: ResMut<Pace>, mut ticks: ResMut<Time<Fixed>>) {
    let slowest = if pace.is_read_by_the_step { SLOWEST_TO_READ } else { SLOWEST_AUTOMATIC };
    let automatic = (pace.expected_steps / SECONDS_TO_WATCH).round().max(slowest);
    let speed = chosen.speed.unwrap_or(automatic);
    let steps_a_tick = (speed / FASTEST_TICK_RATE).ceil();
    let timestep = std::time::Duration::from_secs_f64(steps_a_tick / speed);
    if timestep != ticks.timestep() {
        // Time saved up towards one slow tick would otherwise pay for a burst of fast ones.
        let excess = ticks.overstep().saturating_sub(timestep);
        ticks.discard_overstep(excess);
        ticks.set_timestep(timestep);
    }
    (pace.steps_a_second, pace.steps_a_tick) = (speed, steps_a_tick as u32);
}

/// What the screen does with the searches' timeline. The screen's entity has it.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum TimelineMode {
    /// Nothing shows the searches, so they wait at their beginning.
    #[default]
    Unwatched,
    Watched,
    /// Watched side by side.
    Compared,
    /// Compared, and kept paused.
    Held,
    AtEnd,
}

impl TimelineMode {
    pub fn is_watched(self) -> bool {
        self == Self::Watched || self.is_compared()
    }

    pub fn is_compared(self) -> bool {
        matches!(self, Self::Compared | Self::Held)
    }
}
