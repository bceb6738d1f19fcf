//! A page of the map, laid out as a small maze with a level in some of its cells.

use crate::document::WORLDS;
use crate::game::prelude::*;
use crate::game::screens::adventure::day::Day;
use crate::game::screens::adventure::level_id::{HedgesId, LevelId};
use crate::game::storage::Progress;
use crate::game::view::stage::{Scenery, Theme};

const ENDLESS_A_PAGE: u32 = 12;
const DAYS_A_WEEK: u32 = 7;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Page {
    World(usize),
    /// From this level on.
    Endless(u32),
    /// From this daily level, or daily board of Hedges, on.
    Month(LevelId, Day),
    Hedges,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum WindowShape {
    Tall,
    Wide,
    /// A phone held sideways.
    Low,
}

impl WindowShape {
    pub fn of(layout: &Layout) -> Self {
        match layout.window.y > layout.window.x {
            true => Self::Tall,
            false if layout.is_phone() => Self::Low,
            false => Self::Wide,
        }
    }

    /// Six rows of weeks in a low window would be too small for a finger.
    pub fn days_a_row(self) -> u32 {
        if self == Self::Low { 2 * DAYS_A_WEEK } else { DAYS_A_WEEK }
    }
}

pub(super) struct Plan {
    pub scenery: Scenery,
    pub stops: Vec<(LevelId, Id)>,
}

impl Page {
    pub fn of(level: LevelId) -> Self {
        match level {
            LevelId::World(world, _) => Self::World(world),
            LevelId::Endless(index) => Self::Endless(index - index % ENDLESS_A_PAGE),
            LevelId::Daily(day) | LevelId::Hedges(HedgesId::Daily(day)) => {
                let first = Day(day.0 + 1 - i32::from(day.date().day()));
                Self::Month(level.on_day(first), first)
            }
            LevelId::Hedges(_) => Self::Hedges,
            LevelId::Own | LevelId::Shared => Self::World(0),
        }
    }

    /// For each tab, the level that it opens at.
    pub fn tabs(progress: &Progress) -> Vec<LevelId> {
        let worlds = (0..WORLDS.len()).map(|world| LevelId::reached_in(world, progress));
        let others = [
            LevelId::reached_in_endless(progress),
            LevelId::Daily(Day::today()),
            LevelId::reached_in_hedges(progress),
        ];
        worlds.chain(others).collect()
    }

    pub fn tab(self) -> usize {
        match self {
            Self::World(world) => world,
            Self::Endless(_) => WORLDS.len(),
            Self::Hedges | Self::Month(LevelId::Hedges(_), _) => WORLDS.len() + 2,
            Self::Month(..) => WORLDS.len() + 1,
        }
    }

    /// The tab of Hedges has two pages. This is where the other one opens.
    pub fn other_hedges(self, progress: &Progress) -> Option<LevelId> {
        let first_unwon = || LevelId::all_hedges().find(|board| !board.is_won(progress));
        match self {
            Self::Hedges => Some(LevelId::Hedges(HedgesId::Daily(Day::today()))),
            Self::Month(LevelId::Hedges(_), _) => first_unwon().or(LevelId::all_hedges().last()),
            _ => None,
        }
    }

    pub fn levels(self) -> Vec<LevelId> {
        match self {
            Self::World(world) => LevelId::all_in(world).collect(),
            Self::Hedges => LevelId::all_hedges().collect(),
            Self::Endless(first) => (first..first + ENDLESS_A_PAGE).map(LevelId::Endless).collect(),
            Self::Month(level, first) => {
                let days = first.date().month().length(first.date().year());
                (0..days).map(|day| level.on_day(Day(first.0 + i32::from(day)))).collect()
            }
        }
    }

    /// The nearest levels on the pages before and after this one, within its tab.
    pub fn neighbour_ids(self, progress: &Progress) -> [Option<LevelId>; 2] {
        let count = self.levels().len();
        let levels = match self {
            Self::World(_) | Self::Hedges => [None; 2],
            Self::Endless(first) => [first.checked_sub(1), Some(first + ENDLESS_A_PAGE)]
                .map(|it| it.map(LevelId::Endless)),
            Self::Month(level, first) => {
                [-1, count as i32].map(|days| Some(level.on_day(Day(first.0 + days))))
            }
        };
        levels.map(|level| level.filter(|level| level.obstacle(progress).is_none()))
    }

    pub fn plan(self, window: WindowShape) -> Plan {
        let levels = self.levels();
        let (maze, cells) = match self {
            Self::Month(_, first) => calendar(first, levels.len() as u32, window.days_a_row()),
            _ => winding_path(levels.len() as u32, window == WindowShape::Tall),
        };
        let theme = match self {
            Self::World(_) => levels[0].theme(),
            Self::Endless(first) => Theme::iter().cycle().nth((first / ENDLESS_A_PAGE) as usize),
            Self::Month(..) | Self::Hedges => None,
        };
        let scenery =
            Scenery { maze: maze.into(), ice: Vec::new(), theme: theme.unwrap_or(Theme::Garden) };
        Plan { scenery, stops: levels.into_iter().zip(cells).collect() }
    }
}

/// One corridor that runs to and fro, with a stop in every other cell, or in each if room is short.
fn winding_path(stops: u32, is_tall: bool) -> (Maze, Vec<Id>) {
    // A phone held sideways has room for four rows.
    let a_wide_row = (stops.isqrt() + 1).max(stops.div_ceil(4));
    let (a_row, stride) = if is_tall { (stops.isqrt(), 1) } else { (a_wide_row, 2) };
    let grid =
        Grid::new(stride * (a_row - 1) + 1, stops.div_ceil(a_row)).expect("the size is valid");
    let winding =
        |x: u32, y: u32| grid.at(if y.is_multiple_of(2) { x } else { grid.width() - 1 - x }, y);
    let mut maze = Maze::open(grid);
    for y in 0..grid.height() - 1 {
        (0..grid.width() - 1).for_each(|x| maze.set_side(winding(x, y), Dir::DOWN, true));
    }
    (maze, (0..stops).map(|stop| winding(stop % a_row * stride, stop / a_row)).collect())
}

/// An open field of weeks, from Monday. The top row is solid, and carries the names of the days.
fn calendar(first: Day, days: u32, a_row: u32) -> (Maze, Vec<Id>) {
    let before = a_row + u32::from(first.date().weekday().number_days_from_monday());
    let is_solid = |cell: Cell| !(before..before + days).contains(&(cell.y * a_row + cell.x));
    let maze = Maze::from_tiles(a_row, (before + days).div_ceil(a_row), is_solid);
    (maze.expect("a month has days"), (before..before + days).collect())
}
