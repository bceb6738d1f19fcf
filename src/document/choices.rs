//! What a reader had to decide about a file, and its user can change.

use super::legend::{Role, Symbol};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Choices {
    pub symbols: Vec<SymbolUse>,
    /// The names of a level's layers, and the one that was read if it was only one.
    pub layers: Vec<String>,
    pub layer: Option<String>,
    /// The tilesets and levels that it keeps in other files.
    pub linked_files: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SymbolUse {
    pub symbol: Symbol,
    pub count: usize,
    /// `None` if nothing says what it means.
    pub role: Option<Role>,
}

impl Choices {
    /// The most symbols or layers that a message lists.
    pub const MOST_LISTED: usize = 12;

    pub(crate) fn of(symbols: Vec<SymbolUse>) -> Self {
        Self { symbols, ..Self::default() }
    }

    /// The symbols that have no role, the most frequent first.
    pub fn unknown(&self) -> Vec<&SymbolUse> {
        let is_unknown = |it: &&SymbolUse| it.role.is_none() && it.count > 0;
        let mut unknown: Vec<_> = self.symbols.iter().filter(is_unknown).collect();
        unknown.sort_by_key(|it| std::cmp::Reverse(it.count));
        unknown
    }

    /// How many unknown symbols a message lists. Single characters are short, and are all listed.
    pub fn most_unknown_listed(&self) -> usize {
        const MOST_CHARACTERS: usize = 128;
        let is_character = |it: &&SymbolUse| it.symbol.to_string().chars().count() == 1;
        if self.unknown().iter().all(is_character) { MOST_CHARACTERS } else { Self::MOST_LISTED }
    }

    pub(crate) fn unknown_in_words(&self) -> String {
        let counted = |it: &&SymbolUse| format!("{} ({})", it.symbol.quoted(), it.count);
        let listed = at_most(self.most_unknown_listed(), self.unknown().iter().map(counted));
        format!("these need a role in a legend, with how often they occur: {listed}")
    }
}

pub(crate) fn first_few(items: impl ExactSizeIterator<Item = String>) -> String {
    at_most(Choices::MOST_LISTED, items)
}

fn at_most(most: usize, items: impl ExactSizeIterator<Item = String>) -> String {
    let more = items.len().saturating_sub(most);
    let listed = items.take(most).collect::<Vec<_>>().join(", ");
    if more > 0 { format!("{listed} and {more} more") } else { listed }
}
