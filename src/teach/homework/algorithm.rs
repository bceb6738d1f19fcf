//! The searches that an answer can be checked as.

use strum::VariantArray;

use crate::maze::names::named;
use crate::solve::Solver;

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

    /// Our own search of this kind.
    pub fn solver(self) -> Solver {
        match self {
            Self::Bfs => Solver::BFS,
            Self::Dfs => Solver::DFS,
            Self::Dijkstra => Solver::DIJKSTRA,
            Self::Ucs => Solver::UCS,
            Self::Astar => Solver::ASTAR,
            Self::Greedy => Solver::GREEDY,
        }
    }
}
