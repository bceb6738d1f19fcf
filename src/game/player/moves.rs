//! Steering the player by keys and swipes.

use std::fmt::Debug;

use bevy::ecs::query::QueryData;

use super::state::{Guide, Lead, MOVES_A_SECOND, Player};
use super::steering::{Heading, way_towards};
use crate::game::actors::{Sight, Steer, Walker, move_walkers};
use crate::game::board::Board;
use crate::game::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_settings::<PlayerSettings>()
        .init_resource::<HeldKeys>()
        .add_systems(Update, count_held_time.in_set(Phase::Move).before(move_walkers))
        .add_systems(Steer, repeat_and_keep_up)
        .add_observer(hold)
        .add_observer(steer)
        .add_observer(|_: On<Add, Player>, mut held: ResMut<HeldKeys>| held.0 = None);
}

/// Well over the fifth of a second that a slow tap lasts.
pub(crate) const SECONDS_BEFORE_REPEAT: f32 = 0.28;
const SECONDS_A_BUMP: f32 = 0.16;

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct PlayerSettings {
    pub run_to_junction: bool,
}

impl Settings for PlayerSettings {}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(crate) enum Walk {
    Move(Heading),
    /// These keys are now held, or none is.
    Hold(Option<Heading>),
    /// Runs to the next junction.
    Dash(Dir),
    TakePortal,
    /// The pointer takes the lead at once, without resting on the player first.
    Grab,
}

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

    fn take_over(&mut self) {
        if *self.guide == Guide::Walking {
            self.walker.stop();
        }
        (*self.guide, self.player.is_paused) = (Guide::Off, false);
    }

    fn go_towards(&mut self, maze: &Maze, compass: Dir) -> bool {
        self.take_over();
        way_towards(maze, self.walker.bound_for(), compass).is_some_and(|dir| self.go(maze, dir))
    }

    fn press(&mut self, maze: &Maze, heading: Heading, runs_on: bool) {
        let mut behind = self.walker.bound_for();
        if !heading.diagonal().is_some_and(|diagonal| self.go_towards(maze, diagonal)) {
            for compass in heading.earlier.into_iter().chain([heading.latest]) {
                behind = self.walker.bound_for();
                if !self.go_towards(maze, compass) && self.is_listening(maze) {
                    self.player.bump =
                        Some((compass, Timer::from_seconds(SECONDS_A_BUMP, TimerMode::Once)));
                }
            }
        }
        // On round the bends of a corridor, as far as the next choice. A ring has none.
        let began = behind;
        while runs_on && self.walker.bound_for() != began {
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
) {
    match *walk {
        Walk::Move(heading) => player.press(&board.maze, heading, chosen.run_to_junction),
        Walk::Dash(dir) => player.press(&board.maze, dir.into(), true),
        Walk::TakePortal => return player.press(&board.maze, Dir::PORTAL.into(), false),
        Walk::Grab => return player.lead.is_leading = true,
        Walk::Hold(_) => return,
    }
    *player.lead = default();
}

/// The keys that are held, and for how many seconds.
#[derive(Resource, Default)]
struct HeldKeys(Option<(Heading, f32)>);

fn hold(walk: On<Walk>, mut held: ResMut<HeldKeys>) {
    held.0 = match (*walk, held.0) {
        // Adding a key to one already held, or taking it away, does not break the stride.
        (Walk::Hold(Some(now)), Some((old, seconds))) if old.earlier.or(now.earlier).is_some() => {
            Some((now, seconds))
        }
        (Walk::Hold(now), _) => now.map(|heading| (heading, 0.0)),
        // A key that is pressed again was not being held.
        (Walk::Move(pressed), Some((before, _))) if pressed == before => Some((before, 0.0)),
        (_, before) => before,
    };
}

fn count_held_time(
    _: Single<(), With<Player>>,
    mut held: ResMut<HeldKeys>,
    mut awake: ResMut<Awake>,
    time: Res<Time<Real>>,
) {
    if let Some((_, seconds)) = &mut held.0 {
        *seconds += seconds_held(time.delta_secs());
        awake.keep();
    }
}

fn repeat_and_keep_up(
    mut steered: Single<Steered>,
    board: Res<Board>,
    held: Res<HeldKeys>,
    queue: Res<ActionQueue>,
) {
    // Otherwise one slow frame between a press and its release would count as holding the key.
    let is_held_throughout = !queue.iter().any(Action::is::<Walk>);
    let is_idle = steered.walker.queued() == 0 && !steered.player.is_paused;
    let may_repeat = is_held_throughout && is_idle && steered.is_listening(&board.maze);
    if let Some((heading, SECONDS_BEFORE_REPEAT..)) = held.0.filter(|_| may_repeat) {
        // Two held keys slide along a wall, and round a corner.
        let choices = [heading.diagonal(), Some(heading.latest), heading.earlier];
        choices.into_iter().flatten().any(|compass| steered.go_towards(&board.maze, compass));
    }
    if *steered.guide != Guide::Walking {
        // The further behind the hand, the faster, so that it never trails for long.
        let behind = steered.walker.queued().saturating_sub(1) as f32;
        steered.walker.speed = (1.0 + 0.6 * behind) * MOVES_A_SECOND;
    }
}
