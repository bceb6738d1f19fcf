//! The editor's tools.

use crate::adventure::{Breed, Lock, MOST_BONES, Piece};
use crate::game::board::{cell_under, wall_under};
use crate::game::prelude::*;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Tool {
    #[default]
    Wall,
    Solid,
    Erase,
    Cost(u8),
    Portal,
    Bridge,
    Start,
    Goal,
    Yarn,
    Ice,
    Dog(Breed),
    Key(Lock),
    Gate(Lock),
    Bone(u8),
}

impl Tool {
    pub fn for_mazes(cost: u8) -> [Self; 8] {
        use Tool::{Bridge, Cost, Erase, Goal, Portal, Solid, Start, Wall};
        [Wall, Solid, Erase, Cost(cost), Portal, Bridge, Start, Goal]
    }

    pub fn for_levels() -> impl Iterator<Item = Self> {
        let (dogs, locks) = (Breed::all().map(Self::Dog), Lock::all());
        dogs.chain([Self::Yarn, Self::Ice])
            .chain(locks.clone().map(Self::Key))
            .chain(locks.map(Self::Gate))
    }

    pub fn for_hedges() -> impl Iterator<Item = Self> {
        (1..=MOST_BONES).map(Self::Bone)
    }

    /// The piece that a click there places. Ice is painted instead.
    pub(super) fn piece_at(self, maze: &Maze, place: Vec2) -> Option<Piece> {
        let cell = cell_under(maze, place)?;
        match self {
            Self::Yarn => Some(Piece::Yarn(cell)),
            Self::Dog(breed) => Some(Piece::Dog(breed, cell)),
            Self::Bone(number) => Some(Piece::Bone(number, cell)),
            Self::Key(lock) => Some(Piece::Key(lock, cell)),
            Self::Gate(lock) => wall_under(maze, place)
                .map(|(cell, side)| Piece::gate(lock, cell, maze.grid().step(cell, side))),
            _ => None,
        }
    }
}
