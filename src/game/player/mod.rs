//! The player plugin: movement, the trail, and winning.

mod lead;
mod trail;
mod walker;

use bevy::prelude::*;

pub(super) use lead::Lead;
pub(super) use trail::Trail;
pub(super) use walker::Walker;

use super::Phase;
use super::action::Action;
use super::awake::Awake;
use super::board::{Board, Stamp};
use super::classroom::School;
use super::mode::Mode;
use super::pathfinding::Searches;
use crate::formats::Screen;
use crate::maze::{Dir, Id, Maze};
use crate::preset::Preset;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Player>().init_resource::<Lead>().add_systems(
        Update,
        (place, walk, steer, lead::follow_pointer, guide).chain().in_set(Phase::Follow),
    );
}

const SECONDS_A_MOVE: f32 = 0.1;
const SECONDS_BEFORE_REPEAT: f32 = 0.2;
/// How long "Walk it for me" takes at most.
const SECONDS_A_GUIDED_WALK: f32 = 12.0;

/// One direction key, or two at right angles.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Heading {
    pub latest: Dir,
    pub earlier: Option<Dir>,
}

impl From<Dir> for Heading {
    fn from(latest: Dir) -> Self {
        Self { latest, earlier: None }
    }
}

impl Heading {
    fn diagonal(self) -> Option<Dir> {
        let ((dx, dy), (ex, ey)) = (self.latest.delta(), self.earlier?.delta());
        Dir::towards(dx + ex, dy + ey)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Guide {
    #[default]
    Off,
    /// Asked for, and waiting for the route.
    Waiting,
    Walking,
}

#[derive(Resource, Default)]
pub(super) struct Player {
    /// Whether there is a player on screen.
    pub is_out: bool,
    pub walker: Walker,
    /// Since the first move.
    pub seconds: f32,
    pub has_won: bool,
    pub guide: Guide,
    /// The keys held, and for how many seconds.
    held: Option<(Heading, f32)>,
    /// The maze that the walk is in, and the revision last looked at.
    identity: Stamp,
    revision: Stamp,
    goals: Vec<Id>,
}

impl Player {
    fn restart(&mut self, maze: &Maze) {
        self.walker = Walker::at(maze.start_id());
        (self.seconds, self.guide) = (0.0, Guide::Off);
        self.has_won = maze.is_goal(maze.start_id());
    }

    /// Whether a move asked for now would be made.
    fn is_listening(&self, maze: &Maze) -> bool {
        self.is_out && !maze.is_goal(self.walker.bound_for())
    }

    /// Queues a move from wherever the moves already queued lead, if it is legal there.
    fn go(&mut self, maze: &Maze, dir: Dir) -> bool {
        if self.guide == Guide::Walking {
            self.walker.stop();
        }
        self.guide = Guide::Off;
        self.is_listening(maze) && self.walker.go(maze, dir)
    }

    fn press(&mut self, maze: &Maze, heading: Heading) {
        if !heading.diagonal().is_some_and(|diagonal| self.go(maze, diagonal)) {
            for dir in heading.earlier.into_iter().chain([heading.latest]) {
                self.go(maze, dir);
            }
        }
    }

    /// Two held keys slide along a wall, and round a corner.
    fn repeat(&mut self, maze: &Maze, heading: Heading) -> bool {
        let choices = [heading.diagonal(), Some(heading.latest), heading.earlier];
        choices.into_iter().flatten().any(|dir| self.go(maze, dir))
    }

    /// Moves a second, on plain floor.
    fn speed(&self) -> f32 {
        let (made, queued) = (self.walker.moves() as f32, self.walker.queued() as f32);
        match self.guide {
            Guide::Walking => ((made + queued) / SECONDS_A_GUIDED_WALK).max(0.7 / SECONDS_A_MOVE),
            // The further behind the hand, the faster, so that it never trails for long.
            _ => (1.0 + 0.6 * (queued - 1.0).max(0.0)) / SECONDS_A_MOVE,
        }
    }
}

/// Puts the player on the start of each new maze.
fn place(board: Res<Board>, mode: Res<Mode>, school: Res<School>, mut player: ResMut<Player>) {
    let in_play = mode.screen == Screen::Play || school.is_walking();
    player.is_out = in_play && board.carving.is_none();
    if player.revision == board.revision() {
        return;
    }
    let maze = &board.maze;
    // A click that only moves the goal should not cost a walk in progress.
    let only_goal_moved = player.is_out
        && player.identity == board.identity
        && player.goals != maze.goal_ids()
        && player.walker.trail.began_at() == Some(maze.start_id());
    let is_on_goal = maze.is_goal(player.walker.bound_for().min(maze.grid().len() - 1));
    if !only_goal_moved || player.has_won || is_on_goal || player.guide != Guide::Off {
        player.restart(maze);
    }
    if board.preset == Some(Preset::CatAndFish) {
        player.guide = Guide::Waiting;
    }
    (player.identity, player.revision) = (board.identity, board.revision());
    player.goals = maze.goal_ids().to_vec();
}

fn walk(
    board: Res<Board>,
    time: Res<Time<Real>>,
    mut player: ResMut<Player>,
    mut awake: ResMut<Awake>,
) {
    if !player.is_out || player.has_won {
        return;
    }
    let (maze, player) = (&board.maze, &mut *player);
    if player.walker.moves() + player.walker.queued() > 0 {
        player.seconds += time.delta_secs();
        awake.every_second();
    }
    let repeating = player.held.as_mut().and_then(|(heading, seconds)| {
        *seconds += time.delta_secs();
        Some(*heading).filter(|_| *seconds > SECONDS_BEFORE_REPEAT)
    });
    let mut seconds = time.delta_secs().min(0.25);
    while seconds > 0.0 && !player.has_won {
        if player.walker.queued() == 0 && !repeating.is_some_and(|held| player.repeat(maze, held)) {
            break;
        }
        seconds = player.walker.glide(maze, player.speed(), seconds);
        player.has_won = maze.is_goal(player.walker.cell());
        awake.keep();
    }
    if player.held.is_some() {
        awake.keep();
    }
}

fn steer(mut actions: MessageReader<Action>, board: Res<Board>, mut player: ResMut<Player>) {
    let maze = &board.maze;
    for action in actions.read() {
        match *action {
            Action::Hold(heading) => {
                // Adding a key to one already held must not break the stride.
                let seconds = player.held.map_or(0.0, |(_, seconds)| seconds);
                player.held = heading.map(|heading| (heading, seconds));
            }
            _ if !player.is_out => {}
            Action::Move(heading) => player.press(maze, heading),
            Action::TakePortal => player.press(maze, Dir::PORTAL.into()),
            Action::Restart => player.restart(maze),
            Action::WalkForMe => player.guide = Guide::Waiting,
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
            player.restart(&board.maze);
            player.walker.follow(&route.ids()[1..]);
            player.guide = Guide::Walking;
        }
    }
}
