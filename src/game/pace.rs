//! How fast the carving and the searches play, as a tick rate and a number of steps a tick.

use bevy::prelude::*;

use super::Phase;
use super::board::Board;
use super::pathfinding::Searches;
use super::player::Player;
use super::preferences::Preferences;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pace>().add_systems(Update, set_tick_rate.in_set(Phase::Judge));
}

const FASTEST_TICK_RATE: f64 = 240.0;
/// How long a carving or a search takes, until the user sets a speed.
const SECONDS_TO_WATCH: f64 = 10.0;
/// So that a handful of steps is not dragged out.
const SLOWEST_AUTOMATIC: f64 = 8.0;

#[derive(Resource)]
pub(super) struct Pace {
    pub steps_a_second: f64,
    pub steps_a_tick: u32,
}

impl Default for Pace {
    fn default() -> Self {
        Self { steps_a_second: 60.0, steps_a_tick: 1 }
    }
}

fn set_tick_rate(
    preferences: Res<Preferences>,
    board: Res<Board>,
    searches: Res<Searches>,
    player: Res<Player>,
    mut pace: ResMut<Pace>,
    mut ticks: ResMut<Time<Fixed>>,
) {
    let steps = match &board.carving {
        Some(carving) => carving.expected_steps,
        // The panel shows the speed, and under fog the search's length must stay a secret.
        None if player.is_in_fog => board.maze.grid().len().into(),
        None if searches.runs.is_empty() || !searches.are_complete() => {
            f64::from(searches.length().max(board.maze.open_cells() / 2))
        }
        None => searches.length().into(),
    };
    let automatic = (steps / SECONDS_TO_WATCH).round().max(SLOWEST_AUTOMATIC);
    let speed = preferences.speed.unwrap_or(automatic);
    let steps_a_tick = (speed / FASTEST_TICK_RATE).ceil();
    let timestep = std::time::Duration::from_secs_f64(steps_a_tick / speed);
    if timestep != ticks.timestep() {
        // Time saved up towards one slow tick would otherwise pay for a burst of fast ones.
        let excess = ticks.overstep().saturating_sub(timestep);
        ticks.discard_overstep(excess);
        ticks.set_timestep(timestep);
    }
    *pace = Pace { steps_a_second: speed, steps_a_tick: steps_a_tick as u32 };
}
