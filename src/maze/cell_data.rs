//! What a maze stores for each cell.

use super::{Cell, MazeError};

/// What a cell is made of: solid, water, or ground that costs 1 to 9 to enter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Terrain(u8);

const COST: u8 = 0x0f;
const WATER: u8 = 0x10;
pub(super) const PORTAL: u8 = 0x20;
pub(super) const GOAL: u8 = 0x40;
pub(super) const OUTSIDE: u8 = 0x80;

impl Terrain {
    pub const SOLID: Self = Self(0);
    /// On the map of one kind of unit: ground that it may not enter. Unlike a solid tile, it keeps
    /// a tunnel that passes under it, and no move squeezes past it.
    pub const BARRED: Self = Self(WATER);
    pub const FLOOR: Self = Self(1);
    pub const MUD: Self = Self(5);
    /// Costs 1, and connects only to water.
    #[cfg(any(test, feature = "serde"))]
    pub const WATER: Self = Self(WATER | 1);

    #[cfg(any(test, feature = "serde"))]
    pub fn ground(cost: u8) -> Option<Self> {
        (1..=9).contains(&cost).then_some(Self(cost))
    }

    /// From a cost that a caller gave for `cell`, where `None` is solid.
    #[inline]
    pub fn of_tile(cell: Cell, cost: Option<u8>) -> Result<Self, MazeError> {
        let number = cost.unwrap_or(0);
        let is_valid = (number <= 9) & (cost.is_some() == (number > 0));
        if is_valid { Ok(Self(number)) } else { Err(MazeError::Cost(cell, number)) }
    }

    /// Its number, or 0 if it is not open. Entering costs that, unless a unit's rules say otherwise.
    pub fn cost(self) -> u8 {
        self.0 & COST
    }

    pub fn is_open(self) -> bool {
        self.cost() != 0
    }

    /// Whether one can step between the two when no thin wall is in the way.
    pub fn joins(self, other: Self) -> bool {
        self.is_open() & other.is_open() & ((self.0 ^ other.0) & WATER == 0)
    }
}

/// One cell, in four bytes. The first three hold a bit for each side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct CellData {
    /// Sides with another cell beyond them.
    pub sides: u8,
    /// Of those, the ones with a thin wall.
    pub walls: u8,
    /// Sides that can be crossed. Derived, and kept because every search asks for it.
    pub exits: u8,
    /// The terrain, with the `PORTAL`, `GOAL` and `OUTSIDE` flags.
    pub contents: u8,
}

impl CellData {
    pub fn new(sides: u8, walled: bool, terrain: Terrain) -> Self {
        let walls = if walled { sides } else { 0 };
        let exits = if terrain.is_open() { sides & !walls } else { 0 };
        Self { sides, walls, exits, contents: terrain.0 }
    }

    pub fn terrain(self) -> Terrain {
        Terrain(self.contents & (COST | WATER))
    }

    pub fn set_terrain(&mut self, terrain: Terrain) {
        self.contents = self.contents & !(COST | WATER) | terrain.0;
    }

    pub fn has_portal(self) -> bool {
        self.contents & PORTAL != 0
    }
}

pub(super) fn set_bits(byte: &mut u8, bits: u8, on: bool) {
    *byte = if on { *byte | bits } else { *byte & !bits };
}

/// For each cell, a bit for each side where a tunnel begins, and above those a bit for each rail.
/// Most mazes have no tunnel, and then it takes no memory.
#[derive(Clone, Default, PartialEq, Eq)]
pub(super) struct Tunnels {
    pub cells: Vec<u8>,
    pub count: u32,
}
