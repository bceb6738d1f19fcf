//! What stands in a maze to make it a level.

use std::collections::BTreeSet;

use crate::maze::names::named;
use crate::maze::{Id, Maze};

/// A level is searched and painted whole, which bounds its size.
pub(crate) const MOST_CELLS: u32 = 64 * 64;
pub(super) const MOST_DOGS: usize = 4;
pub(super) const MOST_YARN: usize = 3;

/// Named after the solver that it follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Breed {
    Greedy,
    WallFollower,
    Bfs,
    Astar,
}

named!(Breed, "dog");

impl Breed {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        [Self::Greedy, Self::WallFollower, Self::Bfs, Self::Astar].into_iter()
    }

    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// The shape that matches a key to its gates.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Lock {
    Circle,
    Triangle,
    Square,
}

named!(Lock, "lock");

impl Lock {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        [Self::Circle, Self::Triangle, Self::Square].into_iter()
    }

    pub fn name(self) -> &'static str {
        self.into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Piece {
    Ice(Id),
    Yarn(Id),
    Key(Lock, Id),
    /// Across the side that two cells share, with the lower number first.
    Gate(Lock, [Id; 2]),
    Dog(Breed, Id),
}

impl Piece {
    pub fn gate(lock: Lock, one: Id, other: Id) -> Self {
        Self::Gate(lock, [one.min(other), one.max(other)])
    }

    /// Its cell twice, or the two cells of a gate.
    pub fn cells(self) -> [Id; 2] {
        match self {
            Self::Ice(cell) | Self::Yarn(cell) | Self::Key(_, cell) | Self::Dog(_, cell) => {
                [cell; 2]
            }
            Self::Gate(_, cells) => cells,
        }
    }

    /// Whether the two want the same place. Ice lies under anything.
    pub fn is_in_way_of(self, other: Self) -> bool {
        let is_ice = |piece| matches!(piece, Self::Ice(_));
        self.cells() == other.cells() && is_ice(self) == is_ice(other)
    }
}

/// Why a piece cannot be added.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Misplaced {
    #[error("a level has at most {MOST_CELLS} cells")]
    TooLarge,
    #[error("nothing can stand on a solid cell")]
    Solid,
    #[error("another piece is there already")]
    Taken,
    #[error("a gate stands between two cells that share a side")]
    NotNeighbours,
    #[error("a level has at most {MOST_DOGS} dogs")]
    TooManyDogs,
    #[error("a level has at most {MOST_YARN} balls of yarn")]
    TooMuchYarn,
    #[error("a level has one key of each shape")]
    SecondKey,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Pieces {
    all: BTreeSet<Piece>,
    pub fog: bool,
}

impl Pieces {
    pub fn is_empty(&self) -> bool {
        self.all.is_empty() && !self.fog
    }

    pub fn iter(&self) -> impl Iterator<Item = Piece> {
        self.all.iter().copied()
    }

    #[cfg(any(test, feature = "game"))]
    pub fn has(&self, piece: Piece) -> bool {
        self.all.contains(&piece)
    }

    #[cfg(feature = "game")]
    pub fn has_dog_at(&self, cell: Id) -> bool {
        self.dogs().any(|(_, dog)| dog == cell)
    }

    #[cfg(feature = "game")]
    pub fn has_ice(&self) -> bool {
        self.iter().any(|piece| matches!(piece, Piece::Ice(_)))
    }

    pub fn add(&mut self, maze: &Maze, piece: Piece) -> Result<(), Misplaced> {
        let [one, other] = piece.cells();
        let has_key = |lock| self.keys().any(|(held, _)| held == lock);
        Err(match piece {
            _ if maze.grid().len() > MOST_CELLS => Misplaced::TooLarge,
            _ if !maze.is_open(one) || !maze.is_open(other) => Misplaced::Solid,
            Piece::Gate(..) if !maze.neighbour_ids(one).any(|cell| cell == other) => {
                Misplaced::NotNeighbours
            }
            _ if self.iter().any(|placed| placed.is_in_way_of(piece)) => Misplaced::Taken,
            Piece::Dog(..) if self.dogs().count() == MOST_DOGS => Misplaced::TooManyDogs,
            Piece::Yarn(_) if self.yarn().count() == MOST_YARN => Misplaced::TooMuchYarn,
            Piece::Key(lock, _) if has_key(lock) => Misplaced::SecondKey,
            _ => {
                self.all.insert(piece);
                return Ok(());
            }
        })
    }

    #[cfg(any(test, feature = "game"))]
    pub fn retain(&mut self, mut wanted: impl FnMut(Piece) -> bool) {
        self.all.retain(|&piece| wanted(piece));
    }

    pub fn dogs(&self) -> impl Iterator<Item = (Breed, Id)> {
        self.iter().filter_map(|it| if let Piece::Dog(a, b) = it { Some((a, b)) } else { None })
    }

    pub fn keys(&self) -> impl Iterator<Item = (Lock, Id)> {
        self.iter().filter_map(|it| if let Piece::Key(a, b) = it { Some((a, b)) } else { None })
    }

    #[cfg(any(test, feature = "game"))]
    pub fn gates(&self) -> impl Iterator<Item = (Lock, [Id; 2])> {
        self.iter().filter_map(|it| if let Piece::Gate(a, b) = it { Some((a, b)) } else { None })
    }

    pub fn yarn(&self) -> impl Iterator<Item = Id> {
        self.iter().filter_map(|it| if let Piece::Yarn(cell) = it { Some(cell) } else { None })
    }
}
