//! Which levels there are, what they are called, and which of them a player has unlocked.

use time::Date;

use crate::adventure::Pieces;
use crate::adventure::invent;
use crate::document::WORLDS;
use crate::game::prelude::*;
use crate::game::storage::{Progress, Record};
use crate::game::view::stage::Theme;

/// The worlds before this one follow each other. This one is open from the beginning.
const LABYRINTH: usize = 3;
/// Winning this level of a world opens the next world, so that no hard level bars the way.
const GATEWAY: usize = 5;
/// How much harder each day of the week is than the one before, in levels of Endless.
const HARDER_A_DAY: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum LevelId {
    /// The world, and the level in it. All numbers here count from 0.
    World(usize, usize),
    Endless(u32),
    Daily(Day),
    /// The maze on the board, as it is tried from the editor.
    Own,
    /// The maze on the board, as a link or a file brought it.
    Shared,
}

/// A UTC date, as its Julian day.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
pub(crate) struct Day(pub i32);

impl Day {
    /// No clock gives an earlier one.
    pub const FIRST: Self = Self(time::UtcDateTime::UNIX_EPOCH.to_julian_day());

    pub fn today() -> Self {
        let now = time::UtcDateTime::from_unix_timestamp(unix_seconds());
        Self(now.unwrap_or(time::UtcDateTime::UNIX_EPOCH).to_julian_day())
    }

    pub fn date(self) -> Date {
        Date::from_julian_day(self.0).unwrap_or(Date::MIN)
    }

    /// Marks, among what is done, a day that was first won on a later one.
    pub fn late_key(self) -> String {
        format!("late/{}", self.date())
    }

    /// The days in a row up to this one that were won in time. This one may be still to come.
    pub fn streak(self, progress: &Progress) -> usize {
        let counts = |&day: &i32| {
            LevelId::Daily(Day(day)).is_won(progress)
                && !progress.done.contains(&Day(day).late_key())
        };
        (0..self.0).rev().take_while(counts).count() + usize::from(counts(&self.0))
    }
}

impl LevelId {
    pub fn all_in(world: usize) -> impl Iterator<Item = Self> + Clone {
        (0..WORLDS[world].levels.len()).map(move |index| Self::World(world, index))
    }

    pub fn is_on_the_board(self) -> bool {
        matches!(self, Self::Own | Self::Shared)
    }

    /// Its record is stored under this.
    pub fn key(self) -> Option<String> {
        match self {
            Self::World(world, index) => {
                Some(format!("level/{}", WORLDS[world].levels[index].name))
            }
            Self::Endless(index) => Some(format!("endless/{}", index + 1)),
            Self::Daily(day) => Some(format!("daily/{}", day.date())),
            Self::Own | Self::Shared => None,
        }
    }

    pub fn record(self, progress: &Progress) -> Option<Record> {
        progress.best.get(&self.key()?).copied()
    }

    pub fn stars(self, progress: &Progress) -> u8 {
        self.record(progress).map_or(0, |record| record.stars)
    }

    pub fn is_won(self, progress: &Progress) -> bool {
        self.key().is_some_and(|key| progress.has_finished(&key))
    }

    /// Why it cannot be played yet.
    pub fn obstacle(self, progress: &Progress) -> Option<String> {
        let needed = match self {
            Self::World(0 | LABYRINTH, 0) | Self::Endless(0) | Self::Own | Self::Shared => {
                return None;
            }
            Self::World(LABYRINTH, index) => {
                // One level may be left for later, so that two are open at a time.
                let earlier = Self::all_in(LABYRINTH).take(index);
                earlier.filter(|level| !level.is_won(progress)).nth(1)?;
                Self::reached_in(LABYRINTH, progress)
            }
            Self::World(world, 0) => Self::World(world - 1, GATEWAY),
            Self::World(world, index) => Self::World(world, index - 1),
            Self::Endless(index) => Self::Endless(index - 1),
            Self::Daily(day) => return (day > Day::today()).then(|| t!("daily-to-come")),
        };
        let is_open = needed.is_won(progress) || self.is_won(progress);
        (!is_open).then(|| t!("level-locked", level = needed.number()))
    }

    /// The first level of a world that is still to win, or else its last.
    pub fn reached_in(world: usize, progress: &Progress) -> Self {
        let last = Self::World(world, WORLDS[world].levels.len() - 1);
        Self::all_in(world).find(|level| !level.is_won(progress)).unwrap_or(last)
    }

    pub fn reached_in_endless(progress: &Progress) -> Self {
        Self::Endless(
            (0..).take_while(|&index| Self::Endless(index).is_won(progress)).count() as u32
        )
    }

    /// The first level that is still to win.
    pub fn furthest(progress: &Progress) -> Self {
        let mut reached = (0..WORLDS.len()).map(|world| Self::reached_in(world, progress));
        reached.find(|level| !level.is_won(progress)).unwrap_or(Self::reached_in_endless(progress))
    }

    /// Whether winning it ends a story.
    pub fn is_last(self) -> bool {
        matches!(self, Self::World(world, index)
            if world + 1 >= LABYRINTH && index + 1 == WORLDS[world].levels.len())
    }

    pub fn next(self) -> Option<Self> {
        match self {
            Self::World(..) if self.is_last() => None,
            Self::World(world, index) => {
                Self::all_in(world).nth(index + 1).or(Some(Self::World(world + 1, 0)))
            }
            Self::Endless(index) => Some(Self::Endless(index + 1)),
            Self::Daily(_) | Self::Own | Self::Shared => None,
        }
    }

    /// Such as "Garden 7".
    pub fn number(self) -> String {
        match self {
            Self::World(world, index) => format!("{} {}", world_name(world), index + 1),
            Self::Endless(index) => format!("{} {}", t!("endless"), index + 1),
            Self::Daily(day) => format!("{} {}", t!("daily"), day.date()),
            Self::Own => t!("own-level"),
            Self::Shared => t!("shared-level"),
        }
    }

    pub fn name(self) -> Option<String> {
        let Self::World(world, index) = self else { return None };
        Some(t!(format!("level-{}", WORLDS[world].levels[index].name)))
    }

    pub fn title(self) -> String {
        self.name().map_or(self.number(), |name| t!("level-title", number = self.number(), name))
    }

    /// A level outside the worlds borrows the advice of the one that brings in its chief idea.
    pub fn about(self, maze: &Maze, pieces: &Pieces) -> String {
        let name = match self {
            Self::World(world, index) => WORLDS[world].levels[index].name,
            _ if pieces.fog => "lantern",
            _ if pieces.has_ice() => "slippery",
            _ if !maze.portal_ids().is_empty() => "secret-door",
            _ if maze.tunnel_count() > 0 => "footbridge",
            _ if maze.shape() == Shape::Hex => "six-ways",
            _ => return t!("any-level-about"),
        };
        t!(format!("level-{name}-about"))
    }

    /// Only a world has a theme of its own.
    pub fn theme(self) -> Option<Theme> {
        if let Self::World(world, _) = self { Theme::iter().nth(world) } else { None }
    }

    /// Opens or invents it. `None` for one that is on the board.
    pub async fn make(self) -> Option<(Maze, Pieces)> {
        match self {
            Self::World(world, index) => {
                let document = WORLDS[world].levels[index].open();
                Some((Maze::clone(document.maze().ok()?), document.pieces))
            }
            Self::Endless(index) => Some(invent(index.into(), index).await),
            Self::Daily(day) => {
                let weekday = u32::from(day.date().weekday().number_from_monday());
                Some(invent(day.0 as u64, HARDER_A_DAY * weekday).await)
            }
            Self::Own | Self::Shared => None,
        }
    }
}

pub(crate) fn world_name(world: usize) -> String {
    t!(format!("world-{}", WORLDS[world].name))
}
