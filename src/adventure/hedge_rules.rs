//! What makes a maze a board of Hedges, as a `.maze` file holds it.

use std::ops::RangeInclusive;

use strum::VariantArray;

use crate::maze::names::named;
use crate::solve::MoveOrder;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct HedgeRules {
    /// How many the player has.
    pub hedges: u32,
    pub opponent: Opponent,
    /// In which DFS tries directions, and greedy settles ties.
    pub order: MoveOrder,
}

impl HedgeRules {
    pub const HEDGES: RangeInclusive<u32> = 1..=8;
}

impl Default for HedgeRules {
    fn default() -> Self {
        Self { hedges: 3, opponent: Opponent::Astar, order: MoveOrder::default() }
    }
}

/// Who comes in at the maze's start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Opponent {
    Astar,
    Bfs,
    Dfs,
    Greedy,
    /// DFS and A*, of which DFS is to search the fewer cells.
    Race,
}

named!(Opponent, "opponent");

impl Opponent {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Self::VARIANTS.iter().copied()
    }

    pub fn name(self) -> &'static str {
        self.into()
    }
}
