//! What a textbook leaves open and a course fixes: ties, the order of neighbours, the goal test,
//! and whether a node is expanded again.

use std::fmt;
use std::str::FromStr;

use crate::maze::names::{named, variant_names};
use crate::maze::{Dir, Dirs, Id, Maze};

/// Whatever is not set is done the solver's own way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Conventions {
    pub ties: Option<Ties>,
    pub order: MoveOrder,
    /// Whether BFS ends as soon as a goal is opened.
    pub early_goal: bool,
    pub revisit: Option<Revisit>,
}

const EARLY_GOAL: &str = "early-goal";

impl Conventions {
    pub const NONE: Self =
        Self { ties: None, order: MoveOrder(0), early_goal: false, revisit: None };

    /// These, and the `others` where these leave it open.
    pub fn or(self, others: Self) -> Self {
        Self {
            ties: self.ties.or(others.ties),
            order: if self.order.is_usual() { others.order } else { self.order },
            early_goal: self.early_goal || others.early_goal,
            revisit: self.revisit.or(others.revisit),
        }
    }

    /// Each one that is set, by itself.
    #[cfg(feature = "game")]
    pub fn parts(self) -> impl Iterator<Item = Self> + Clone {
        let Self { ties, order, early_goal, revisit } = self;
        let parts = [
            Self { ties, ..Self::NONE },
            Self { order, ..Self::NONE },
            Self { early_goal, ..Self::NONE },
            Self { revisit, ..Self::NONE },
        ];
        parts.into_iter().filter(|&part| part != Self::NONE)
    }

    /// Only the parts that are `wanted`.
    #[cfg(feature = "game")]
    pub fn keep(self, wanted: impl Fn(Self) -> bool) -> Self {
        self.parts().filter(|&part| wanted(part)).fold(Self::NONE, Self::or)
    }

    /// The convention that one word of a solver's text stands for.
    pub(super) fn from_word(word: &str) -> Option<Self> {
        let early_goal = word.trim().eq_ignore_ascii_case(EARLY_GOAL);
        let (ties, order, revisit) = (word.parse().ok(), word.parse().ok(), word.parse().ok());
        let is_one = ties.is_some() || order.is_some() || revisit.is_some() || early_goal;
        is_one.then(|| Self { ties, order: order.unwrap_or_default(), early_goal, revisit })
    }

    /// A word for each that is set.
    pub fn words(self) -> impl Iterator<Item = String> {
        let order = (!self.order.is_usual()).then(|| self.order.to_string());
        let early_goal = self.early_goal.then(|| EARLY_GOAL.to_owned());
        let revisit = self.revisit.map(|revisit| revisit.to_string());
        [self.ties.map(|ties| ties.to_string()), order, early_goal, revisit].into_iter().flatten()
    }

    pub fn reopens(self) -> bool {
        self.revisit == Some(Revisit::Cheaper)
    }
}

impl FromStr for Conventions {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        text.split_terminator(':').try_fold(Self::NONE, |all, word| {
            Ok(all.or(Self::from_word(word).ok_or_else(|| format!("\"{word}\" is no convention"))?))
        })
    }
}

impl fmt::Display for Conventions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.words().collect::<Vec<_>>().join(":"))
    }
}

/// Which of the open cells with the least f is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ties {
    Newest,
    Oldest,
    /// By name, or in a maze in reading order. A solver with a stack tries neighbours in that order.
    Alphabetical,
}

variant_names!(Ties {
    Newest => "newest",
    Oldest => "oldest",
    Alphabetical => "alphabetical",
});

named!(Ties, "tie-break");

impl Ties {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        [Self::Newest, Self::Oldest, Self::Alphabetical].into_iter()
    }

    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// When a node that has been expanded is opened again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Revisit {
    /// Graph search, which is what a solver does unless it is told otherwise.
    Never,
    /// When a cheaper way to it turns up.
    Cheaper,
    /// Tree search.
    Always,
}

variant_names!(Revisit {
    Never => "never",
    Cheaper => "cheaper",
    Always => "always",
});

named!(Revisit, "rule for revisiting");

impl Revisit {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        [Self::Never, Self::Cheaper, Self::Always].into_iter()
    }

    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// The order in which a square's neighbours are tried. Those that it leaves out come after.
///
/// Four bits hold each direction's number plus one, lowest first. Zero is the usual order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct MoveOrder(u32);

/// In the order of the directions' numbers: the name, and what else people call it.
const NAMES: [[&str; 4]; 8] = [
    ["right", "r", "east", "e"],
    ["left", "l", "west", "w"],
    ["down", "d", "south", "s"],
    ["up", "u", "north", "n"],
    ["down-right", "dr", "south-east", "se"],
    ["up-left", "ul", "north-west", "nw"],
    ["down-left", "dl", "south-west", "sw"],
    ["up-right", "ur", "north-east", "ne"],
];

impl MoveOrder {
    /// No direction may come twice.
    pub fn of(dirs: &[Dir]) -> Self {
        if dirs.iter().zip(0..).all(|(dir, usual)| dir.index() == usual) {
            return Self::default();
        }
        Self(dirs.iter().rfold(0, |later, dir| later << 4 | u32::from(dir.index() + 1)))
    }

    /// All 24 orders of the straight moves.
    #[cfg(feature = "game")]
    pub fn all_straight() -> Vec<Self> {
        let longer = |dirs: Vec<Dir>| {
            let unused: Vec<_> =
                Dirs::STRAIGHT.into_iter().filter(|dir| !dirs.contains(dir)).collect();
            unused.into_iter().map(move |dir| [&dirs[..], &[dir]].concat())
        };
        let all =
            (0..4).fold(vec![Vec::new()], |all, _| all.into_iter().flat_map(longer).collect());
        all.iter().map(|dirs| Self::of(dirs)).collect()
    }

    pub fn is_usual(self) -> bool {
        self.0 == 0
    }

    /// The directions that it names: at least the four straight ones.
    pub fn listed(self) -> impl Iterator<Item = Dir> {
        let all = if self.is_usual() { 0x4321 } else { self.0 };
        let numbers = (0..8).map(move |place| (all >> (4 * place) & 15) as u8);
        numbers.map_while(|number| number.checked_sub(1).map(Dir::from_index))
    }

    /// The names of all the moves that a square may have, in this order.
    #[cfg(feature = "cli")]
    pub fn names(self, has_diagonals: bool) -> impl Iterator<Item = &'static str> {
        let mut ways = if has_diagonals { Dirs::COMPASS } else { Dirs::STRAIGHT };
        let dirs =
            std::iter::from_fn(move || self.first(ways).inspect(|&it| ways = ways.without(it)));
        dirs.map(|dir| NAMES[usize::from(dir.index())][0])
    }

    #[inline(always)]
    pub(super) fn first(self, ways: Dirs) -> Option<Dir> {
        if self.is_usual() { ways.first() } else { self.first_listed(ways) }
    }

    #[cold]
    fn first_listed(self, ways: Dirs) -> Option<Dir> {
        self.listed().find(|&dir| ways.has(dir)).or(ways.first())
    }

    /// Each of the `ways` out of a cell in this order, with where it leads.
    #[inline(always)]
    pub(super) fn moves(
        self,
        maze: &Maze,
        cell: Id,
        mut ways: Dirs,
    ) -> impl Iterator<Item = (Dir, Id)> {
        std::iter::from_fn(move || {
            let dir = self.first(ways)?;
            ways = ways.without(dir);
            Some((dir, maze.follow(cell, dir)))
        })
    }
}

impl FromStr for MoveOrder {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut dirs = Vec::new();
        for word in text.split([',', ';', '.', ' ']).filter(|word| !word.is_empty()) {
            let is_named = |names: &[&str; 4]| names.iter().any(|it| it.eq_ignore_ascii_case(word));
            let Some(number) = NAMES.iter().position(is_named) else {
                let valid = NAMES.map(|names| names[0]).join(", ");
                return Err(format!("unknown direction \"{word}\"; the valid names are {valid}"));
            };
            let dir = Dir::from_index(number as u8);
            if dirs.contains(&dir) {
                return Err(format!("{} comes twice", NAMES[number][0]));
            }
            dirs.push(dir);
        }
        match Dirs::STRAIGHT.into_iter().find(|dir| !dirs.contains(dir)) {
            Some(missing) => Err(format!("{} is missing", NAMES[usize::from(missing.index())][0])),
            None => Ok(Self::of(&dirs)),
        }
    }
}

/// With full stops, since commas part solvers.
impl fmt::Display for MoveOrder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<_> = self.listed().map(|dir| NAMES[usize::from(dir.index())][0]).collect();
        f.pad(&names.join("."))
    }
}
