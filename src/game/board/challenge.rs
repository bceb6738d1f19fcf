//! The levels, which are data in `assets/levels.json`, and the daily maze.

use time::{Date, Weekday};

use crate::formats;
use crate::game::prelude::*;

pub(crate) static LEVELS: LazyLock<Vec<Level>> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../../assets/levels.json")).expect("the levels parse")
});

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Level {
    /// Records are kept under it, so it must stay as it is.
    pub name: String,
    link: String,
    #[serde(default)]
    pub fog: bool,
    pub rival: Option<(RivalKind, RivalSpeed)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Challenge {
    Level(usize),
    Daily(Date),
}

impl Challenge {
    /// The daily maze of the present UTC date.
    pub fn today() -> Self {
        let now = time::UtcDateTime::from_unix_timestamp(unix_seconds());
        Self::Daily(now.unwrap_or(time::UtcDateTime::UNIX_EPOCH).date())
    }

    /// Its records are stored under this.
    pub fn key(self) -> String {
        match self {
            Self::Level(index) => format!("level/{}", LEVELS[index].name),
            Self::Daily(date) => format!("daily/{date}"),
        }
    }

    pub fn title(self) -> String {
        match self {
            Self::Level(index) => {
                let name = t!(format!("level-{}", LEVELS[index].name));
                t!("level-title", number = index + 1, name)
            }
            Self::Daily(date) => t!("daily-title", date = date.to_string()),
        }
    }

    pub fn maze(self) -> Arc<Maze> {
        match self {
            Self::Level(index) => {
                let read = formats::read_link_in_slices(&LEVELS[index].link, default());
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
