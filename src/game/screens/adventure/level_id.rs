//! Which levels there are, what they are called, and which of them a player has unlocked.

use super::day::Day;
use crate::adventure::Pieces;
use crate::adventure::hedges::{Medal, invent_daily};
use crate::adventure::invent;
use crate::document::{HEDGES, LevelFile, WORLDS};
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
    Hedges(HedgesId),
}

/// A board of Hedges. All are open from the beginning.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum HedgesId {
    Numbered(usize),
    Daily(Day),
    Own,
    Shared { to_beat: Option<i32> },
}

impl LevelId {
    pub fn all_in(world: usize) -> impl Iterator<Item = Self> + Clone {
        (0..WORLDS[world].levels.len()).map(move |index| Self::World(world, index))
    }

    pub fn all_hedges() -> impl Iterator<Item = Self> + Clone {
        (0..HEDGES.levels.len()).map(|index| Self::Hedges(HedgesId::Numbered(index)))
    }

    /// The one that it is played on.
    pub fn screen(self) -> Screen {
        if matches!(self, Self::Hedges(_)) { Screen::Hedges } else { Screen::Level }
    }

    pub fn is_own(self) -> bool {
        matches!(self, Self::Own | Self::Hedges(HedgesId::Own))
    }

    pub fn is_on_the_board(self) -> bool {
        self.is_own() || matches!(self, Self::Shared | Self::Hedges(HedgesId::Shared { .. }))
    }

    fn file(self) -> Option<&'static LevelFile> {
        match self {
            Self::World(world, index) => Some(&WORLDS[world].levels[index]),
            Self::Hedges(HedgesId::Numbered(index)) => Some(&HEDGES.levels[index]),
            _ => None,
        }
    }

    pub fn day(self) -> Option<Day> {
        match self {
            Self::Daily(day) | Self::Hedges(HedgesId::Daily(day)) => Some(day),
            _ => None,
        }
    }

    /// The daily one of its own kind.
    pub fn on_day(self, day: Day) -> Self {
        match self {
            Self::Hedges(_) => Self::Hedges(HedgesId::Daily(day)),
            _ => Self::Daily(day),
        }
    }

    /// Marks, among what is done, a day that was first won on a later one.
    fn late_key(self) -> Option<String> {
        let key = self.day().and(self.key())?;
        Some(format!("late/{}", key.strip_prefix("daily/").unwrap_or(&key)))
    }

    pub fn was_won_late(self, progress: &Progress) -> bool {
        self.late_key().is_some_and(|key| progress.done.contains(&key))
    }

    /// The days in a row up to its own, or to today, that were won in time. The last may be still
    /// to come.
    pub fn streak(self, progress: &Progress) -> usize {
        let Day(last) = self.day().unwrap_or_else(Day::today);
        let counts = |&day: &i32| {
            let level = self.on_day(Day(day));
            level.is_won(progress) && !level.was_won_late(progress)
        };
        (0..last).rev().take_while(counts).count() + usize::from(counts(&last))
    }

    pub fn streak_today(self, progress: &Progress) -> usize {
        self.on_day(Day::today()).streak(progress)
    }

    /// A daily one that runs past midnight is not late, so it goes by the day that it was `begun_on`.
    pub fn add_record(self, record: Record, begun_on: Day, progress: &mut Progress) {
        let Some(key) = self.key() else { return };
        if self.day().is_some_and(|day| day < begun_on) && !self.is_won(progress) {
            progress.done.extend(self.late_key());
        }
        progress.add_record(key, record);
    }

    /// Its record is stored under this.
    pub fn key(self) -> Option<String> {
        match self {
            Self::World(world, index) => {
                Some(format!("level/{}", WORLDS[world].levels[index].name))
            }
            Self::Endless(index) => Some(format!("endless/{}", index + 1)),
            Self::Daily(day) => Some(format!("daily/{}", day.date())),
            Self::Hedges(HedgesId::Numbered(index)) => {
                Some(format!("hedges/{}", HEDGES.levels[index].name))
            }
            Self::Hedges(HedgesId::Daily(day)) => Some(format!("daily-hedges/{}", day.date())),
            Self::Own | Self::Shared | Self::Hedges(_) => None,
        }
    }

    pub fn record(self, progress: &Progress) -> Option<Record> {
        progress.best.get(&self.key()?).copied()
    }

    pub fn stars(self, progress: &Progress) -> u8 {
        self.record(progress).map_or(0, |record| record.stars)
    }

    pub fn medal(self, progress: &Progress) -> Option<Medal> {
        Medal::from_number(self.stars(progress)).filter(|_| self.screen() == Screen::Hedges)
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
            Self::Daily(_) | Self::Hedges(_) => {
                return (self.day()? > Day::today()).then(|| t!("daily-to-come"));
            }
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

    pub fn reached_in_hedges(progress: &Progress) -> Self {
        let without_medal = Self::all_hedges().find(|board| !board.is_won(progress));
        without_medal.unwrap_or(Self::Hedges(HedgesId::Daily(Day::today())))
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
            Self::Hedges(HedgesId::Numbered(index)) => Self::all_hedges().nth(index + 1),
            Self::Daily(_) | Self::Own | Self::Shared | Self::Hedges(_) => None,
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
            Self::Hedges(HedgesId::Numbered(index)) => format!("{} {}", t!("hedges"), index + 1),
            Self::Hedges(HedgesId::Daily(day)) => format!("{} {}", t!("daily-hedges"), day.date()),
            Self::Hedges(HedgesId::Own) => t!("own-hedges"),
            Self::Hedges(HedgesId::Shared { .. }) => t!("shared-hedges"),
        }
    }

    pub fn name(self) -> Option<String> {
        Some(t!(format!("level-{}", self.file()?.name)))
    }

    /// Only one that has a name has any.
    pub fn advice(self) -> Option<String> {
        Some(t!(format!("level-{}-about", self.file()?.name)))
    }

    pub fn title(self) -> String {
        self.name().map_or(self.number(), |name| t!("level-title", number = self.number(), name))
    }

    /// A level outside the worlds borrows the advice of the one that brings in its chief idea.
    pub fn about(self, maze: &Maze, pieces: &Pieces) -> String {
        let name = match self.advice() {
            Some(advice) => return advice,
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
            Self::World(..) | Self::Hedges(HedgesId::Numbered(_)) => {
                let document = self.file()?.open();
                Some((Maze::clone(document.maze().ok()?), document.pieces))
            }
            Self::Endless(index) => Some(invent(index.into(), index).await),
            Self::Daily(day) => {
                let weekday = u32::from(day.date().weekday().number_from_monday());
                Some(invent(day.0 as u64, HARDER_A_DAY * weekday).await)
            }
            Self::Hedges(HedgesId::Daily(day)) => {
                let weekday = day.date().weekday().number_days_from_monday();
                Some(invent_daily(day.0 as u64, weekday.into()).await)
            }
            Self::Own | Self::Shared | Self::Hedges(_) => None,
        }
    }
}

pub(crate) fn world_name(world: usize) -> String {
    t!(format!("world-{}", WORLDS[world].name))
}
