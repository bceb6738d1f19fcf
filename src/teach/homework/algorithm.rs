//! The searches that an answer can be checked as.

use strum::VariantArray;

use crate::maze::names::named;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Algorithm {
    Bfs,
    Dfs,
    Dijkstra,
    Ucs,
    Astar,
    Greedy,
}

named!(Algorithm, "algorithm");

impl Algorithm {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Self::VARIANTS.iter().copied()
    }

    pub fn name(self) -> &'static str {
        self.into()
    }
}
