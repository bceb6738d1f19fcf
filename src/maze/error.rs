//! Why a maze cannot be as it was asked for.

use super::{Cell, Shape};

/// Why a maze cannot be made or changed as asked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum MazeError {
    #[error("the size {width}x{height} is out of range: a side has 1 to {limit} cells")]
    #[non_exhaustive]
    Size { width: u64, height: u64, limit: u32 },
    #[error("the size is out of range: a polar maze has 1 to {limit} rings, not {rings}")]
    #[non_exhaustive]
    Rings { rings: u64, limit: u32 },
    #[error("the size of a polar maze is one number, its rings, and not {width}x{height}")]
    #[non_exhaustive]
    NotRings { width: u64, height: u64 },
    #[error("a triangle maze needs a size at least 2 wide, or its rows would not all touch")]
    NarrowTriangles,
    #[error("diagonals need a square grid, and this maze is {0}")]
    NoDiagonals(Shape),
    #[error("\"{0}\" is not a cell: write X,Y, such as 3,0")]
    NotACell(String),
    #[error("the cell {cell} is outside the {width}x{height} maze; cells count from 0,0")]
    #[non_exhaustive]
    Outside { cell: Cell, width: u32, height: u32 },
    #[error(
        "the cell {cell} is outside the maze: y is a ring from 0 to {rings}, and in ring {ring} x \
         is below {length}"
    )]
    #[non_exhaustive]
    OffRing { cell: Cell, rings: u32, ring: u32, length: u32 },
    #[error("the cell {0} is outside the mask")]
    Masked(Cell),
    #[error("the cell {0} is inside a wall")]
    Solid(Cell),
    #[error("the maze has no open cell")]
    AllSolid,
    #[error("a maze needs at least one goal")]
    NoGoal,
    #[error("the cell {0} already has a portal")]
    PortalTaken(Cell),
    #[error("a portal cannot join {0} and {1}, which touch")]
    PortalTooShort(Cell, Cell),
    #[error("{0} and {1} are already joined by a portal or a tunnel")]
    AlreadyLinked(Cell, Cell),
    #[error(
        "a tunnel cannot join {0} and {1}: it joins two squares of a row or column that have one \
         between them"
    )]
    TunnelOutOfLine(Cell, Cell),
    #[error(
        "no tunnel can pass under {0}: a bridge is open, has a wall towards each mouth, and is not \
         the mouth of another tunnel; its mouths are alike, and are not bridges"
    )]
    NoBridge(Cell),
    #[error("the cell {0} cannot cost {1}: a cost is from 1 to 9, and a solid tile has none")]
    Cost(Cell, u8),
    #[error("no wall can stand between {0} and {1}, which share no side")]
    NotNeighbours(Cell, Cell),
    #[error("a unit is 1 to {limit} tiles wide, not {width}")]
    #[non_exhaustive]
    UnitWidth { width: u32, limit: u32 },
    #[error("a unit wider than one cell needs a square grid, and this maze is {0}")]
    NoWideUnits(Shape),
    #[error("a unit {width} tiles wide does not fit with its top left tile on {cell}")]
    #[non_exhaustive]
    UnitDoesNotFit { cell: Cell, width: u32 },
    #[error("a unit {0} tiles wide fits nowhere in the maze")]
    UnitFitsNowhere(u32),
    #[error("the unit's rules forbid the terrain at {0}")]
    Forbidden(Cell),
    #[error("a unit's rules name the terrain {0}, and terrains are numbered from 1 to 9")]
    NoSuchTerrain(u8),
    #[error("a unit's rules give the terrain {0} a cost of 0, and a cost is at least 1")]
    FreeTerrain(u8),
    #[error("a unit's rules have a cost of {cost}, and on a map of this size the most is {limit}")]
    #[non_exhaustive]
    CostTooHigh { cost: u32, limit: u64 },
}
