//! The exercises that an answer can be checked as.

use strum::VariantArray;

use crate::maze::names::named;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Algorithm {
    Bfs,
    Dfs,
    Dijkstra,
    Ucs,
    Astar,
    Greedy,
    Ids,
    IdaStar,
    /// No search, but an h for collecting every goal, which our A* then goes by.
    Heuristic,
}

named!(Algorithm, "algorithm");

impl Algorithm {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Self::VARIANTS.iter().copied()
    }

    /// Those whose answer is an order and a path.
    #[cfg(feature = "cli")]
    pub fn searches() -> impl Iterator<Item = Self> + Clone {
        Self::all().filter(|&it| it != Self::Heuristic)
    }

    /// What the Python starter calls it.
    #[cfg_attr(not(feature = "game"), allow(dead_code, reason = "only an editor looks for it"))]
    pub fn function(self) -> &'static str {
        match self {
            Self::Dijkstra => "ucs",
            Self::IdaStar => "ida_star",
            _ => self.name(),
        }
    }

    pub fn name(self) -> &'static str {
        self.into()
    }
}
