//! The player plugin: movement, the trail, and winning.

mod help;
mod lead;
mod sight;
mod state;
mod steering;
mod trail;
mod walker;

use bevy::prelude::*;

pub(super) use help::Help;
pub(super) use lead::Lead;
pub(super) use sight::Sight;
pub(super) use state::{Guide, Player};
#[cfg(test)]
pub(super) use steering::way_towards;
pub(super) use steering::{Heading, on_screen};
pub(super) use trail::Trail;
pub(super) use walker::Walker;

use super::Phase;
use super::action::Action;
use super::arcade::Rules;
use super::awake::Awake;
use super::board::{Board, Stamp};
use super::classroom::School;
use super::mode::Mode;
use super::pathfinding::{Searches, is_watched};
use super::preferences::Preferences;
use crate::game::mode::Screen;
use crate::maze::{Dir, Id};
use crate::preset::Preset;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Player>().init_resource::<Lead>().add_systems(
        Update,
        (
            // The time since the last frame belongs to the game as it was, not to what wakes it.
            walk.in_set(Phase::Prepare),
            (place, steer, lead::follow_pointer, guide, help::watch).chain().in_set(Phase::Follow),
        ),
    );
}

/// While the clock runs the game wakes every second. A longer gap is a hidden tab or a closed lid.
const LONGEST_SECONDS_A_FRAME: f32 = 1.5;

/// The board as the player last saw it.
#[derive(Default)]
struct Known {
    identity: Stamp,
    revision: Stamp,
    goals: Vec<Id>,
}

/// Puts the player on the start of each new maze.
fn place(
    (board, mode, school): (Res<Board>, Res<Mode>, Res<School>),
    preferences: Res<Preferences>,
    mut player: ResMut<Player>,
    mut known: Local<Known>,
) {
    let (maze, rules) = (&board.maze, Rules::of(&board, &preferences));
    player.is_out = (mode.screen == Screen::Play || school.is_walking()) && board.carving.is_none();
    if known.revision == board.revision() && player.rules == rules {
        return;
    }
    // A click that only moves the goal should not cost a walk in progress.
    let walks_on = player.is_out
        && (known.identity, player.rules) == (board.identity, rules)
        && known.goals != maze.goal_ids()
        && player.walker.trail.began_at() == Some(maze.start_id())
        && player.can_walk_on(maze);
    player.rules = rules;
    if !walks_on {
        player.restart(&board);
    }
    if board.preset == Some(Preset::CatAndFish) && mode.solution_shown {
        player.guide = Guide::Waiting;
    }
    *known = Known {
        identity: board.identity,
        revision: board.revision(),
        goals: maze.goal_ids().to_vec(),
    };
}

fn walk(
    mut actions: MessageReader<Action>,
    board: Res<Board>,
    time: Res<Time<Real>>,
    mut player: ResMut<Player>,
    mut awake: ResMut<Awake>,
) {
    // Otherwise one slow frame between a press and its release would count as holding the key.
    let key_changes =
        actions.read().filter(|action| matches!(action, Action::Hold(_) | Action::Move(_)));
    let held_throughout = key_changes.count() == 0;
    let seconds = time.delta_secs().min(LONGEST_SECONDS_A_FRAME);
    if player.is_out && player.pass_time(&board.maze, seconds, held_throughout) {
        awake.keep();
    }
    if player.is_clock_running() {
        awake.every_second();
    }
}

fn steer(
    mut actions: MessageReader<Action>,
    mut player: ResMut<Player>,
    (board, mode, preferences): (Res<Board>, Res<Mode>, Res<Preferences>),
) {
    let maze = &board.maze;
    for action in actions.read() {
        match *action {
            Action::Hold(heading) => player.hold(heading),
            _ if !player.is_out => {}
            Action::Move(heading) => player.press(maze, heading, preferences.run_to_junction),
            Action::Dash(dir) => player.press(maze, dir.into(), true),
            Action::TakePortal => player.press(maze, Dir::PORTAL.into(), false),
            Action::Restart => player.restart(&board),
            Action::WalkForMe => player.guide = Guide::Waiting,
            Action::Hint if !player.has_won => _ = player.help.get_or_insert(Help::Hint),
            Action::Suspend | Action::ToggleDialog(_)
                if player.guide == Guide::Off && player.has_set_off() =>
            {
                player.is_paused = true
            }
            Action::TogglePause if !is_watched(&mode) => player.is_paused ^= true,
            _ => {}
        }
    }
}

/// Sets off along the solver's route, once it is known and any search on show has found it.
fn guide(board: Res<Board>, mode: Res<Mode>, searches: Res<Searches>, mut player: ResMut<Player>) {
    let Some(run) = searches.runs.first().filter(|_| player.is_out) else { return };
    let has_ended = if mode.solution_shown { run.end_shown() } else { run.end.as_ref() }.is_some();
    if player.guide == Guide::Waiting && has_ended {
        player.guide = Guide::Off;
        if let Some(route) = run.route() {
            player.restart(&board);
            player.walker.follow(&route.ids()[1..]);
            player.guide = Guide::Walking;
        }
    }
}
