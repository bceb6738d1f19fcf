//! One run of the player through a maze.

use bevy::prelude::*;

use super::steering::way_towards;
use super::{Heading, Help, Sight, Walker};
use crate::game::arcade::Rules;
use crate::game::awake::seconds_held;
use crate::game::board::{Board, Stamp};
use crate::maze::{Dir, Maze};

const MOVES_A_SECOND: f32 = 10.0;
/// Well over the fifth of a second that a slow tap lasts.
const SECONDS_BEFORE_REPEAT: f32 = 0.28;
/// How long "Walk it for me" takes at most.
const SECONDS_A_GUIDED_WALK: f32 = 12.0;
const SECONDS_A_BUMP: f32 = 0.16;
const SECONDS_OF_CELEBRATION: f32 = 1.2;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Guide {
    #[default]
    Off,
    /// Asked for, and waiting for the route.
    Waiting,
    Walking,
}

#[derive(Resource, Default)]
pub(crate) struct Player {
    /// Whether there is a player on screen.
    pub is_out: bool,
    pub is_in_fog: bool,
    pub rules: Rules,
    /// Changes with each restart.
    pub run: Stamp,
    pub walker: Walker,
    /// Kept only under fog.
    pub sight: Option<Sight>,
    /// Since the first move, pauses left out.
    pub seconds: f32,
    pub is_paused: bool,
    pub has_won: bool,
    pub help: Option<Help>,
    pub guide: Guide,
    /// The direction of a bump at a wall, and how much of it is over, from 0 to 1.
    pub bump: Option<(Dir, f32)>,
    /// How much of the celebration is over, from 0 to 1.
    pub celebration: Option<f32>,
    /// The keys held, and for how many seconds.
    held: Option<(Heading, f32)>,
}

impl Player {
    pub(super) fn restart(&mut self, board: &Board) {
        let (maze, is_out, rules) = (&board.maze, self.is_out, self.rules);
        let sight = (rules.fog && board.carving.is_none()).then(|| Sight::new(maze));
        let (walker, has_won) = (Walker::at(maze.start_id()), maze.is_goal(maze.start_id()));
        *self = Self { is_out, rules, run: Stamp::fresh(), walker, sight, has_won, ..default() };
        self.look(maze);
    }

    fn look(&mut self, maze: &Maze) {
        if let Some(sight) = &mut self.sight {
            sight.look(maze, self.walker.cell());
        }
    }

    /// Whether the screen may show a cell.
    pub fn may_see(&self, cell: u32) -> bool {
        !self.is_in_fog || self.sight.as_ref().is_some_and(|sight| sight.has_seen(cell))
    }

    pub fn has_set_off(&self) -> bool {
        self.walker.moves() + self.walker.queued() > 0
    }

    pub fn is_clock_running(&self) -> bool {
        self.is_out && self.has_set_off() && !self.has_won && !self.is_paused
    }

    /// Whether the run makes sense with the goals that the maze has now.
    pub(super) fn can_walk_on(&self, maze: &Maze) -> bool {
        let is_plain = self.guide == Guide::Off && self.rules.rival.is_none();
        is_plain && !self.has_won && !maze.is_goal(self.walker.bound_for())
    }

    /// Whether a move asked for now would be made.
    pub(super) fn is_listening(&self, maze: &Maze) -> bool {
        self.is_out && !self.has_won && !maze.is_goal(self.walker.bound_for())
    }

    /// Queues a move from wherever the moves already queued lead, if it is legal there.
    pub(super) fn go(&mut self, maze: &Maze, dir: Dir) -> bool {
        self.take_over();
        self.is_listening(maze) && self.walker.go(maze, dir)
    }

    fn take_over(&mut self) {
        if self.guide == Guide::Walking {
            self.walker.stop();
        }
        (self.guide, self.is_paused) = (Guide::Off, false);
    }

    fn go_towards(&mut self, maze: &Maze, compass: Dir) -> bool {
        self.take_over();
        way_towards(maze, self.walker.bound_for(), compass).is_some_and(|dir| self.go(maze, dir))
    }

    pub(super) fn press(&mut self, maze: &Maze, heading: Heading, runs_on: bool) {
        // A key that is pressed again was not being held.
        self.held =
            self.held.map(|(held, seconds)| (held, if held == heading { 0.0 } else { seconds }));
        let mut behind = self.walker.bound_for();
        if !heading.diagonal().is_some_and(|diagonal| self.go_towards(maze, diagonal)) {
            for compass in heading.earlier.into_iter().chain([heading.latest]) {
                behind = self.walker.bound_for();
                if !self.go_towards(maze, compass) && self.is_listening(maze) {
                    self.bump = Some((compass, 0.0));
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

    pub(super) fn hold(&mut self, heading: Option<Heading>) {
        self.held = heading.map(|heading| match self.held {
            // Adding a key to one already held, or taking it away, does not break the stride.
            Some((before, seconds)) if before.earlier.or(heading.earlier).is_some() => {
                (heading, seconds)
            }
            _ => (heading, 0.0),
        });
    }

    /// Two held keys slide along a wall, and round a corner.
    fn repeat(&mut self, maze: &Maze) -> bool {
        let Some((heading, SECONDS_BEFORE_REPEAT..)) = self.held else { return false };
        let choices = [heading.diagonal(), Some(heading.latest), heading.earlier];
        choices.into_iter().flatten().any(|compass| self.go_towards(maze, compass))
    }

    /// Moves a second, on plain floor.
    fn speed(&self) -> f32 {
        let (made, queued) = (self.walker.moves() as f32, self.walker.queued() as f32);
        match self.guide {
            Guide::Walking => ((made + queued) / SECONDS_A_GUIDED_WALK).max(0.7 * MOVES_A_SECOND),
            // The further behind the hand, the faster, so that it never trails for long.
            _ => (1.0 + 0.6 * (queued - 1.0).max(0.0)) * MOVES_A_SECOND,
        }
    }

    /// Says whether anything is moving. Keys repeat only if they were `held_throughout`.
    pub(super) fn pass_time(&mut self, maze: &Maze, seconds: f32, held_throughout: bool) -> bool {
        let go_on =
            |done: f32, length: f32| Some(done + seconds / length).filter(|&done| done < 1.0);
        self.bump = self.bump.and_then(|(dir, done)| Some((dir, go_on(done, SECONDS_A_BUMP)?)));
        self.celebration = self.celebration.and_then(|done| go_on(done, SECONDS_OF_CELEBRATION));
        self.held.iter_mut().for_each(|(_, held)| *held += seconds_held(seconds));
        if self.is_clock_running() {
            self.seconds += seconds;
        }
        let mut left = if self.is_paused { 0.0 } else { seconds.min(0.25) };
        while left > 0.0
            && !self.has_won
            && (self.walker.queued() > 0 || (held_throughout && self.repeat(maze)))
        {
            let before = self.walker.moves();
            left = self.walker.glide(maze, self.speed(), left);
            if self.walker.moves() > before {
                self.look(maze);
                self.has_won = maze.is_goal(self.walker.cell());
                self.celebration = self.has_won.then_some(0.0);
            }
        }
        let is_walking = self.is_clock_running() && self.walker.queued() > 0;
        is_walking || self.held.is_some() || self.bump.is_some() || self.celebration.is_some()
    }
}
