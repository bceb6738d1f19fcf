//! Why a maze cannot be as it was asked for.

use super::Cell;

/// Why a maze cannot be made or changed as asked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum MazeError {
    #[error("the size {width}x{height} is out of range: a side has 1 to {limit} cells")]
    #[non_exhaustive]
    Size { width: u64, height: u64, limit: u32 },
    #[error("\"{0}\" is not a cell: write X,Y, such as 3,0")]
    NotACell(String),
    #[error("the cell {cell} is outside the {width}x{height} maze; cells count from 0,0")]
    #[non_exhaustive]
    Outside { cell: Cell, width: u32, height: u32 },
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
}
