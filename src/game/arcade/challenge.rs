//! The levels, which are data in `assets/levels.json`, and the daily maze.

use std::sync::{Arc, LazyLock};

use bevy::prelude::*;
use serde::Deserialize;
use time::{Date, Weekday};

use super::{Records, RivalKind, RivalSpeed};
use crate::formats::{self, ReadOptions};
use crate::game::action::Action;
use crate::game::board::{Board, Snapshot, Source};
use crate::game::classroom::School;
use crate::game::files::platform;
use crate::game::mode::Mode;
use crate::game::mode::Screen;
use crate::game::player::Player;
use crate::game::preferences::Preferences;
use crate::generate::Recipe;
use crate::maze::{Maze, Shape};
use crate::slices;

pub(crate) static LEVELS: LazyLock<Vec<Level>> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../../assets/levels.json")).expect("the levels parse")
});

/// A rival that plans does so within a frame, which bounds the mazes that it can race in.
const MOST_CELLS_TO_RACE: u32 = 200 * 200;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Level {
    /// Records are kept under it, so it must stay as it is.
    pub name: String,
    link: String,
    #[serde(default)]
    fog: bool,
    rival: Option<(RivalKind, RivalSpeed)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Challenge {
    Level(usize),
    Daily(Date),
}

impl Challenge {
    /// The daily maze of the present UTC date.
    pub fn today() -> Self {
        let now = time::UtcDateTime::from_unix_timestamp(platform::unix_seconds());
        Self::Daily(now.unwrap_or(time::UtcDateTime::UNIX_EPOCH).date())
    }

    pub fn maze(self) -> Arc<Maze> {
        match self {
            Self::Level(index) => {
                let read =
                    formats::read_link_in_slices(&LEVELS[index].link, ReadOptions::default());
                slices::finish(read).expect("a level's link opens").document.maze
            }
            Self::Daily(date) => Arc::new(daily(date).generate().expect("a daily recipe is valid")),
        }
    }
}

/// Each day of the week has its own kind. None has blocks, so each can be won.
fn daily(date: Date) -> Recipe {
    let seed = 10_000 * date.year() as u64 + 100 * date.month() as u64 + u64::from(date.day());
    let recipe = |name: &str, width, height| {
        Recipe::new(name.parse().expect("there is such a generator"), width, height, seed)
    };
    match date.weekday() {
        Weekday::Monday => recipe("wilson", 22, 15),
        Weekday::Tuesday => recipe("walk-jump", 22, 15).with_loops(25).with_mud(30),
        Weekday::Wednesday => recipe("backtracker", 18, 15).with_shape(Shape::Hex).with_loops(4),
        Weekday::Thursday => recipe("backtracker", 24, 16).with_portals(3),
        Weekday::Friday => recipe("wilson", 10, 10).with_shape(Shape::Polar).with_loops(4),
        Weekday::Saturday => recipe("kruskal", 16, 11).with_loops(8),
        Weekday::Sunday => recipe("hunt-kill", 30, 20).with_loops(10).with_mud(15).with_portals(2),
    }
}

/// What a run is played under: a challenge's own rules, or else the user's.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Rules {
    pub fog: bool,
    pub rival: Option<(RivalKind, RivalSpeed)>,
}

impl Rules {
    pub fn of(board: &Board, preferences: &Preferences) -> Self {
        match board.source {
            Source::Challenge(Challenge::Level(index)) => {
                Self { fog: LEVELS[index].fog, rival: LEVELS[index].rival }
            }
            Source::Challenge(Challenge::Daily(date)) => {
                Self { fog: date.weekday() == Weekday::Saturday, rival: None }
            }
            Source::Lesson => Self::default(),
            Source::Generated | Source::Opened { .. } | Source::Drawn => {
                let rival = preferences.rival.filter(|_| Self::can_race(&board.maze));
                Self {
                    fog: preferences.fog,
                    rival: rival.map(|kind| (kind, preferences.rival_speed)),
                }
            }
        }
    }

    pub fn can_race(maze: &Maze) -> bool {
        maze.grid().len() <= MOST_CELLS_TO_RACE
    }
}

pub(super) fn take_up(
    mut actions: MessageReader<Action>,
    mut board: ResMut<Board>,
    mut mode: ResMut<Mode>,
    mut school: ResMut<School>,
    player: Res<Player>,
    records: Res<Records>,
) {
    for action in actions.read() {
        let challenge = match (action, board.challenge()) {
            // Choosing it again must not cost the run.
            (&Action::TakeUp(chosen), Some(current)) if chosen == current && !player.has_won => {
                (mode.screen, mode.dialog) = (Screen::Play, None);
                continue;
            }
            (&Action::TakeUp(challenge), _) | (Action::NewMaze, Some(challenge)) => challenge,
            (Action::Finish, Some(won)) if player.is_out && player.has_won => match won {
                Challenge::Level(index) => records.level_after(index).map_or(won, Challenge::Level),
                Challenge::Daily(_) => won,
            },
            _ => continue,
        };
        school.leave(&mut board);
        let snapshot = Snapshot::new(
            challenge.maze(),
            board.panel_recipe().clone(),
            Source::Challenge(challenge),
        );
        board.replace(snapshot);
        *mode = Mode { screen: Screen::Play, ..default() };
    }
}
