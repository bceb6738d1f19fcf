//! From a solver's method to the loop that carries it out.

use super::searchable::Searchable;
use super::{Method, NewSearch, Tuning, best_first, deepening, dfs};

impl Method {
    /// `None` for a method that works only on mazes.
    pub fn begin_in<S>(self, space: &S, tuning: &Tuning) -> Option<NewSearch<S>>
    where
        S: Searchable + ?Sized,
    {
        Some(match self {
            Self::DepthFirst => dfs::begin(tuning),
            Self::BestFirst(rank) => best_first::begin(space, tuning, rank(space.guess(tuning))),
            Self::Deepening(rank) => deepening::begin(space, tuning, rank(space.guess(tuning))),
            Self::OnMazes(_) => return None,
        })
    }
}
