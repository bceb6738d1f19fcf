//! What the symbols of a file mean, as its user says.

use std::collections::BTreeMap;
use std::fmt::{self, Display};
use std::str::FromStr;

use super::lines::excerpt;
use crate::maze::Terrain;
use crate::maze::names::UnknownName;

/// What a symbol in a file stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Role {
    /// A solid tile.
    Wall,
    /// An open tile of cost 1.
    Floor,
    /// The start.
    Start,
    /// A goal.
    Goal,
    /// An open tile that costs this much to enter, from 1 to 9.
    Cost(u8),
}

impl Role {
    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        let plain = [Self::Wall, Self::Floor, Self::Start, Self::Goal];
        plain.into_iter().chain((2..=9).map(Self::Cost))
    }

    pub(crate) fn of_cost(cost: i64) -> Option<Self> {
        match cost {
            1 => Some(Self::Floor),
            2..=9 => Some(Self::Cost(cost as u8)),
            _ => None,
        }
    }

    pub(crate) fn terrain(self) -> Terrain {
        match self {
            Self::Wall => Terrain::SOLID,
            Self::Cost(cost) => Terrain::ground(cost).unwrap_or(Terrain::FLOOR),
            _ => Terrain::FLOOR,
        }
    }
}

impl Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Wall => f.write_str("wall"),
            Self::Floor => f.write_str("floor"),
            Self::Start => f.write_str("start"),
            Self::Goal => f.write_str("goal"),
            Self::Cost(cost) => cost.fmt(f),
        }
    }
}

impl FromStr for Role {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        let text = text.trim();
        let named = Self::all().find(|role| role.to_string().eq_ignore_ascii_case(text));
        let valid = ["wall", "floor", "start", "goal", "a cost from 1 to 9"];
        let role = named.or_else(|| Self::of_cost(text.parse().ok()?));
        role.ok_or_else(|| UnknownName::new("role", text, &valid))
    }
}

/// What a file has in a cell.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Symbol {
    /// A space, or an empty cell of a spreadsheet.
    Blank,
    Number(i64),
    /// A character, or a word in a spreadsheet's cell.
    Text(Box<str>),
    Colour([u8; 3]),
    /// In a legend, every symbol that it does not name.
    Other,
}

impl Symbol {
    /// The symbol in a cell of text, where a number may be written as `1.0`.
    pub(crate) fn in_cell(word: &str) -> Self {
        let word = word.trim();
        let whole = word.parse().ok().filter(|number: &i64| number.to_string() == word);
        let decimal = || {
            if !word.contains(['.', 'e', 'E']) {
                return None;
            }
            let number: f64 = word.parse().ok()?;
            (number.fract() == 0.0 && number.abs() < 1e15).then_some(number as i64)
        };
        match whole.or_else(decimal) {
            Some(number) => Self::Number(number),
            None if word.is_empty() => Self::Blank,
            None => Self::Text(word.trim_end_matches(is_emoji_style).into()),
        }
    }

    /// The symbol that a legend means by `name`.
    pub fn named(name: &str) -> Self {
        let digits = name.strip_prefix('#').filter(|digits| digits.len() == 6);
        match digits.and_then(|digits| u32::from_str_radix(digits, 16).ok()) {
            Some(colour) => {
                let [_, colour @ ..] = colour.to_be_bytes();
                Self::Colour(colour)
            }
            None if name.eq_ignore_ascii_case("other") => Self::Other,
            None if name.eq_ignore_ascii_case("space") => Self::Blank,
            None => Self::in_cell(name),
        }
    }

    /// The character that it is, in upper case.
    pub(crate) fn letter(&self) -> Option<char> {
        let Self::Text(text) = self else { return None };
        text.parse().ok().map(|c: char| c.to_ascii_uppercase())
    }

    /// As a message shows it.
    pub(crate) fn quoted(&self) -> String {
        match self {
            Self::Text(text) => text.parse().map_or(excerpt(text), |c: char| format!("{c:?}")),
            _ => self.to_string(),
        }
    }
}

/// The invisible character that follows some emoji.
pub(crate) fn is_emoji_style(c: char) -> bool {
    c == '\u{fe0f}'
}

/// As a legend names it.
impl Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Blank => f.write_str("space"),
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => text.fmt(f),
            Self::Colour([red, green, blue]) => write!(f, "#{red:02x}{green:02x}{blue:02x}"),
            Self::Other => f.write_str("other"),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Legend(pub BTreeMap<Symbol, Role>);

impl Legend {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn names(&self, word: &str) -> bool {
        self.named_role(&Symbol::in_cell(word), &|_| false).is_some()
    }

    pub(crate) fn names_char(&self, c: char) -> bool {
        !self.is_empty() && self.names(c.encode_utf8(&mut [0; 4]))
    }

    pub(crate) fn numbers(&self) -> impl Iterator<Item = i64> {
        self.0.keys().filter_map(|it| if let Symbol::Number(n) = it { Some(*n) } else { None })
    }

    /// Letter case counts only in a file that has both, which `occurs` tells.
    pub(crate) fn role(&self, symbol: &Symbol, occurs: &dyn Fn(&Symbol) -> bool) -> Option<Role> {
        self.named_role(symbol, occurs).or_else(|| self.0.get(&Symbol::Other).copied())
    }

    fn named_role(&self, symbol: &Symbol, occurs: &dyn Fn(&Symbol) -> bool) -> Option<Role> {
        let in_other_case =
            || self.0.iter().find(|(named, _)| is_alike(named, symbol) && !occurs(named));
        self.0.get(symbol).or_else(|| Some(in_other_case()?.1)).copied()
    }

    /// The note on symbols that it names and the file lacks.
    pub(crate) fn unused_note<'a>(
        &self,
        used: impl Iterator<Item = &'a Symbol> + Clone,
    ) -> Option<String> {
        let is_unused = |named: &&Symbol| {
            **named != Symbol::Other && !used.clone().any(|symbol| is_alike(named, symbol))
        };
        let unused: Vec<_> = self.0.keys().filter(is_unused).map(Symbol::quoted).collect();
        (!unused.is_empty())
            .then(|| format!("the legend names {}, which the map lacks", unused.join(", ")))
    }
}

fn is_alike(one: &Symbol, other: &Symbol) -> bool {
    match (one, other) {
        (Symbol::Text(one), Symbol::Text(other)) => one.to_lowercase() == other.to_lowercase(),
        _ => one == other,
    }
}
