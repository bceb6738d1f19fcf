//! The player's clock, and winning.

use crate::game::actors::{
    Gait, PartOfRun, Protagonist, Restart, Trail, Walker, WalkingTime, move_walkers,
};
use crate::game::board::{Board, MazeEdited, announce_changes};
use crate::game::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let moving = (pass_time.before(move_walkers), arrive.after(move_walkers));
    app.add_systems(Update, moving.in_set(Phase::Move))
        .add_systems(Update, follow_edits.in_set(Phase::Announce).after(announce_changes))
        .add_observer(pause)
        .add_observer(|_: On<ToggleDialog>, mut commands: Commands| commands.trigger(Suspend))
        .add_observer(suspend);
}

pub(super) const GAIT: Gait = Gait { moves_a_second: 10.0, catch_up: 0.6, drag: None };
/// While the clock runs the game wakes every second. A longer gap is a hidden tab or a closed lid.
const LONGEST_SECONDS_A_FRAME: f32 = 1.5;
/// So that nobody jumps far in one slow frame.
const LONGEST_WALK_A_FRAME: f32 = 0.25;
const SECONDS_OF_CELEBRATION: f32 = 1.2;

#[derive(Component, Default)]
#[require(Protagonist, PartOfRun, Guide, Lead)]
pub(crate) struct Player {
    /// Since the first move, pauses left out.
    pub seconds: f32,
    pub is_paused: bool,
    pub has_won: bool,
    /// The direction of a bump at a wall.
    pub(super) bump: Option<(Dir, Timer)>,
    pub(super) celebration: Option<Timer>,
}

impl Player {
    pub fn at_start(maze: &Maze) -> impl Bundle {
        let start = maze.start_id();
        let player = Self { has_won: maze.is_goal(start), ..default() };
        (player, Walker::at(start, GAIT), Trail::starting_at(start))
    }

    pub fn is_clock_running(&self, walker: &Walker) -> bool {
        walker.has_set_off() && !self.has_won && !self.is_paused
    }
}

/// Whether a solver's route steers the player. Any move of the user's takes over again.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Guide {
    #[default]
    Off,
    /// Asked for, and waiting for the route.
    Waiting,
    Walking,
}

/// Whether the pointer steers the player.
#[derive(Component, Default)]
pub(crate) struct Lead {
    pub is_leading: bool,
    pub(super) pointer: Option<Vec2>,
    /// Runs while the pointer rests on the player.
    pub(super) resting: Option<Timer>,
}

fn pass_time(
    player: Single<(&mut Player, &Walker)>,
    time: Res<Time<Real>>,
    mut walking_time: ResMut<WalkingTime>,
    mut awake: ResMut<Awake>,
) {
    let (mut player, walker) = player.into_inner();
    player.bump.take_if(|(_, timer)| timer.tick(time.delta()).is_finished());
    player.celebration.take_if(|timer| timer.tick(time.delta()).is_finished());
    awake.keep_if(player.bump.is_some() || player.celebration.is_some());
    if player.is_clock_running(walker) {
        player.seconds += time.delta_secs().min(LONGEST_SECONDS_A_FRAME);
        walking_time.0 = time.delta_secs().min(LONGEST_WALK_A_FRAME);
        awake.every_second();
    }
}

fn arrive(player: Single<(&mut Player, &Walker)>, board: Res<Board>) {
    let (mut player, walker) = player.into_inner();
    if !player.has_won && board.maze.is_goal(walker.cell()) {
        player.has_won = true;
        player.celebration = Some(Timer::from_seconds(SECONDS_OF_CELEBRATION, TimerMode::Once));
    }
}

/// An edit does not cost a walk that is still possible, unless someone has planned on the old maze.
fn follow_edits(
    mut edits: MessageReader<MazeEdited>,
    players: Query<(&Player, &Walker, &Trail, &Guide), Allow<Disabled>>,
    others: Query<(), (With<Walker>, With<PartOfRun>, Without<Player>, Allow<Disabled>)>,
    board: Res<Board>,
    mut commands: Commands,
) {
    let can_walk_on = |(player, walker, trail, guide): (&Player, &Walker, &Trail, &Guide)| {
        let is_over = player.has_won || board.maze.is_goal(walker.bound_for());
        !is_over && *guide == Guide::Off && trail.fits(walker, &board.maze)
    };
    let is_edited = edits.read().count() > 0;
    if is_edited && !(others.is_empty() && players.iter().all(can_walk_on)) {
        commands.trigger(Restart);
    }
}

fn pause(playback: On<Playback>, mut player: Single<&mut Player>, mode: Single<&TimelineMode>) {
    player.is_paused ^= *playback == Playback::TogglePause && !mode.is_watched();
}

/// The user's attention is elsewhere: in a dialog or another window.
#[derive(Event, Clone, Debug)]
pub(crate) struct Suspend;

fn suspend(_: On<Suspend>, player: Single<(&mut Player, &Walker, &Guide)>) {
    let (mut player, walker, guide) = player.into_inner();
    player.is_paused |= *guide == Guide::Off && walker.has_set_off();
}
