//! What sets one kind of unit apart from another: its costs, what it may not enter, and its width.

use std::fmt;

use super::{Grid, MazeError, Terrain};

/// An edit takes time in proportion to the fourth power of the width.
const WIDEST_UNIT: u32 = 16;
/// The most that a route through every cell may cost. A search then has room for any g.
const MOST_FOR_A_MAP: u64 = 1 << 41;
const FORBIDDEN: u32 = 0;

/// How one kind of unit moves, for [`Searcher::under`](crate::Searcher::under).
///
/// The number of a tile, from 1 to 9, is its *terrain*. Entering it costs that number, unless the
/// rules say otherwise. Rules that make no sense are refused where they are first used.
///
/// ```
/// use mazewright::UnitRules;
///
/// const SWAMP: u8 = 2;
/// const CHASM: u8 = 3;
/// const OGRE: UnitRules = UnitRules::new().with_cost(SWAMP, 40).forbidding(CHASM).with_width(2);
/// assert_eq!((OGRE.cost(1), OGRE.cost(SWAMP), OGRE.cost(CHASM)), (Some(1), Some(40), None));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct UnitRules {
    /// By terrain. There is one for any four bits, so that looking one up needs no test.
    costs: [u32; 16],
    width: u32,
    /// A terrain that does not exist, or that was given a cost of 0.
    mistake: Option<u8>,
}

impl UnitRules {
    /// One tile wide, and every tile costs its own number.
    pub const fn new() -> Self {
        Self { costs: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 0, 0, 0, 0, 0, 0], width: 1, mistake: None }
    }

    /// Sets what it costs to enter a terrain: 1 or more. The cost times the number of cells may be
    /// up to 2^41, which allows 8 million on a map of 512x512.
    pub const fn with_cost(self, terrain: u8, cost: u32) -> Self {
        let mut rules = self.setting(terrain, cost);
        if cost == 0 {
            rules.mistake = Some(terrain);
        }
        rules
    }

    /// Keeps the unit off a terrain.
    pub const fn forbidding(self, terrain: u8) -> Self {
        self.setting(terrain, FORBIDDEN)
    }

    /// Makes the unit a square with a side of 1 to 16 tiles. Its cell is its top left tile.
    pub const fn with_width(self, width: u32) -> Self {
        Self { width, ..self }
    }

    /// What it costs to enter a terrain, or `None` if the unit may not.
    pub fn cost(&self, terrain: u8) -> Option<u32> {
        self.costs.get(usize::from(terrain)).copied().filter(|&cost| cost != FORBIDDEN)
    }

    /// The side of the unit, in tiles.
    pub fn width(&self) -> u32 {
        self.width
    }

    const fn setting(mut self, terrain: u8, cost: u32) -> Self {
        match terrain {
            1..=9 => self.costs[terrain as usize] = cost,
            _ => self.mistake = Some(terrain),
        }
        self
    }

    /// The cost, or 0 for what is solid or forbidden.
    #[inline(always)]
    pub(crate) fn price(&self, terrain: Terrain) -> u32 {
        self.costs[usize::from(terrain.cost())]
    }

    /// At least 1, even if every terrain is forbidden.
    pub(crate) fn highest_price(&self) -> u32 {
        self.costs.into_iter().fold(1, u32::max)
    }

    pub(crate) fn has_own_costs(&self) -> bool {
        self.costs != Self::new().costs
    }

    /// These rules, on a map that was already made for the `earlier` ones.
    pub(crate) fn after(mut self, earlier: &Self) -> Self {
        for (terrain, (cost, &before)) in (0..).zip(self.costs.iter_mut().zip(&earlier.costs)) {
            if *cost == terrain || before == FORBIDDEN {
                *cost = before;
            }
        }
        self.with_width(self.width.saturating_add(earlier.width - 1))
    }

    /// Whether they make sense on any map.
    pub(crate) fn check(&self) -> Result<(), MazeError> {
        match (self.mistake, self.width) {
            (Some(terrain @ 1..=9), _) => Err(MazeError::FreeTerrain(terrain)),
            (Some(terrain), _) => Err(MazeError::NoSuchTerrain(terrain)),
            (None, 1..=WIDEST_UNIT) => Ok(()),
            (None, width) => Err(MazeError::UnitWidth { width, limit: WIDEST_UNIT }),
        }
    }

    pub(crate) fn check_on(&self, grid: &Grid) -> Result<(), MazeError> {
        self.check()?;
        let (cost, limit) = (self.highest_price(), MOST_FOR_A_MAP / u64::from(grid.len()));
        if self.width > 1 && !grid.is_square() {
            Err(MazeError::NoWideUnits(grid.shape()))
        } else if u64::from(cost) > limit {
            Err(MazeError::CostTooHigh { cost, limit })
        } else {
            Ok(())
        }
    }
}

impl Default for UnitRules {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for UnitRules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("UnitRules")
            .field("costs", &(1..=9).map(|terrain| self.cost(terrain)).collect::<Vec<_>>())
            .field("width", &self.width)
            .finish()
    }
}
