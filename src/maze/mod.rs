//! What is where in a maze, and which moves are legal. Begin with `definition`, then `moves`.

mod cell;
mod cell_data;
mod definition;
mod diagonals;
mod direction;
mod edit;
mod error;
mod farthest;
mod geometry;
mod grid;
mod line_of_sight;
mod links;
mod moves;
pub(crate) mod names;
mod outlines;
mod places;
mod portals;
pub(crate) mod rings;
mod sets;
mod shape;
mod sides;
#[cfg(any(feature = "game", all(test, feature = "files")))]
mod sight;
pub(crate) mod slices;
mod sweep;
#[cfg(test)]
mod tests;
mod tiles;
mod tunnels;
mod wide_units;

pub use cell::Cell;
pub(crate) use cell::Id;
pub(crate) use cell_data::Terrain;
pub use definition::Maze;
pub use diagonals::Diagonals;
pub(crate) use direction::{Dir, Dirs, Link};
pub(crate) use edit::Edit;
pub use error::MazeError;
pub(crate) use farthest::FarthestEnds;
pub(crate) use geometry::{Edge, heading};
pub(crate) use grid::{Grid, MAX_SIDE};
pub(crate) use sets::Sets;
pub use shape::Shape;
pub(crate) use sweep::Sweep;

#[cfg(test)]
pub(crate) use tests::samples;
