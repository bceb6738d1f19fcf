//! Steering the player by keys and swipes.

use bevy::ecs::query::QueryData;

use super::heading::{Heading, way_towards};
use super::key_repeat::HeldKeys;
use super::state::{GAIT, Guide, Lead, Player};
use super::walk::Walk;
use crate::game::actors::{Sight, Steer, Walker};
use crate::game::board::Board;
use crate::game::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_settings::<PlayerSettings>().add_observer(steer).add_systems(Steer, repeat_held_keys);
}

const SECONDS_A_BUMP: f32 = 0.16;

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct PlayerSettings {
    pub run_to_junction: bool,
}

impl Settings for PlayerSettings {}

/// The player was asked to walk into a wall.
#[derive(Event)]
pub(crate) struct Bumped;

#[derive(QueryData)]
#[query_data(mutable)]
pub(super) struct Steered {
    pub player: &'static mut Player,
    pub walker: &'static mut Walker,
    pub guide: &'static mut Guide,
    pub lead: &'static mut Lead,
    pub sight: Option<&'static Sight>,
}

impl SteeredItem<'_, '_> {
    /// Whether a move asked for now would be made.
    pub fn is_listening(&self, maze: &Maze) -> bool {
        !self.player.has_won && !maze.is_goal(self.walker.bound_for())
    }

    /// Queues a move from wherever the moves already queued lead, if it is legal there.
    pub fn go(&mut self, maze: &Maze, dir: Dir) -> bool {
        self.take_over();
        self.is_listening(maze) && self.walker.go(maze, dir)
    }

    /// Any move of the user's ends "Walk it for me", and a pause.
    fn take_over(&mut self) {
        if *self.guide == Guide::Walking {
            self.walker.stop();
            self.walker.gait = GAIT;
        }
        *self.guide = Guide::Off;
        self.player.is_paused = false;
    }

    fn go_towards(&mut self, maze: &Maze, compass: Dir) -> bool {
        self.take_over();
        way_towards(maze, self.walker.bound_for(), compass).is_some_and(|dir| self.go(maze, dir))
    }

    /// Two keys are a diagonal move if there is one, and otherwise a move each. Says whether a wall
    /// was in the way.
    fn press(&mut self, maze: &Maze, heading: Heading, runs_on: bool) -> bool {
        let (mut behind, mut has_bumped) = (self.walker.bound_for(), false);
        if !heading.diagonal().is_some_and(|diagonal| self.go_towards(maze, diagonal)) {
            for compass in heading.earlier.into_iter().chain([heading.latest]) {
                behind = self.walker.bound_for();
                if !self.go_towards(maze, compass) && self.is_listening(maze) {
                    self.player.bump =
                        Some((compass, Timer::from_seconds(SECONDS_A_BUMP, TimerMode::Once)));
                    has_bumped = true;
                }
            }
        }
        if runs_on {
            self.run_to_junction(maze, behind);
        }
        has_bumped
    }

    /// On round the bends of a corridor, as far as the next choice. A ring has none.
    fn run_to_junction(&mut self, maze: &Maze, mut behind: Id) {
        let began = behind;
        while self.walker.bound_for() != began {
            let here = self.walker.bound_for();
            let onward = maze.ways_out(here).keep(|dir| maze.follow(here, dir) != behind);
            let only_way = onward.first().filter(|&dir| onward.len() == 1 && dir != Dir::PORTAL);
            if !only_way.is_some_and(|dir| self.go(maze, dir)) {
                break;
            }
            behind = here;
        }
    }
}

fn steer(
    walk: On<Walk>,
    mut player: Single<Steered>,
    board: Res<Board>,
    chosen: Res<PlayerSettings>,
    mut commands: Commands,
) {
    let has_bumped = match *walk {
        Walk::Move(heading) => player.press(&board.maze, heading, chosen.run_to_junction),
        Walk::Dash(dir) => player.press(&board.maze, dir.into(), true),
        Walk::TakePortal => player.press(&board.maze, Dir::PORTAL.into(), false),
        Walk::Grab => {
            player.lead.is_leading = true;
            false
        }
        Walk::Hold(_) => false,
    };
    if has_bumped {
        commands.trigger(Bumped);
    }
    // A key or a swipe takes the lead from the pointer.
    if matches!(*walk, Walk::Move(_) | Walk::Dash(_)) {
        *player.lead = default();
    }
}

fn repeat_held_keys(
    mut steered: Single<Steered>,
    board: Res<Board>,
    held: Res<HeldKeys>,
    queue: Res<ActionQueue>,
) {
    let is_idle = steered.walker.is_at_rest() && !steered.player.is_paused;
    if is_idle
        && steered.is_listening(&board.maze)
        && let Some(heading) = held.repeating(&queue)
    {
        heading.choices().any(|compass| steered.go_towards(&board.maze, compass));
    }
}
