//! What is where in a maze, and which moves are legal. Begin with `definition`, then `moves`.

mod cell;
mod cell_data;
mod closures;
mod definition;
mod diagonals;
mod direction;
mod edit;
mod error;
mod farthest;
mod field_of_view;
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
#[cfg(feature = "serde")]
pub(crate) mod saved;
mod sets;
mod shadowcasting;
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
mod unit_map;
mod unit_rules;
mod wide_units;

pub use cell::Cell;
pub(crate) use cell::Id;
pub(crate) use cell_data::Terrain;
pub(crate) use closures::Closure;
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
pub use unit_rules::UnitRules;

#[cfg(test)]
pub(crate) use tests::samples;
