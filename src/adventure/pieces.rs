//! What stands in a maze to make it a level, or a board of Hedges.

use std::collections::BTreeSet;

use super::hedge_rules::HedgeRules;
use crate::maze::names::named;
use crate::maze::{Id, Maze};

/// A level is searched and painted whole, which bounds its size.
pub(crate) const MOST_CELLS: u32 = 64 * 64;
pub(super) const MOST_DOGS: usize = 4;
pub(super) const MOST_YARN: usize = 3;
pub(crate) const MOST_BONES: u8 = 3;

/// Named after the solver that it follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Breed {
    Greedy,
    WallFollower,
    Bfs,
    Astar,
    /// Only in Hedges, where it comes in at the start. It is never a piece.
    #[cfg_attr(not(any(test, feature = "game")), expect(dead_code, reason = "no file names it"))]
    Dfs,
}

named!(Breed, "dog");

impl Breed {
    /// Those that can be placed.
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
    /// The dogs of Hedges fetch them by their numbers, from 1.
    Bone(u8, Id),
}

impl Piece {
    pub fn gate(lock: Lock, one: Id, other: Id) -> Self {
        Self::Gate(lock, [one.min(other), one.max(other)])
    }

    /// Its cell twice, or the two cells of a gate.
    pub fn cells(self) -> [Id; 2] {
        match self {
            Self::Ice(cell)
            | Self::Yarn(cell)
            | Self::Key(_, cell)
            | Self::Dog(_, cell)
            | Self::Bone(_, cell) => [cell; 2],
            Self::Gate(_, cells) => cells,
        }
    }

    /// Whether a maze may have only one of the two.
    pub fn is_twin_of(self, other: Self) -> bool {
        match (self, other) {
            (Self::Key(one, _), Self::Key(other, _)) => one == other,
            (Self::Bone(one, _), Self::Bone(other, _)) => one == other,
            _ => false,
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
    #[error("bones are numbered from 1 to {MOST_BONES}, and no two alike")]
    BoneNumber,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Pieces {
    all: BTreeSet<Piece>,
    pub fog: bool,
    pub hedges: Option<HedgeRules>,
}

impl Pieces {
    pub fn is_empty(&self) -> bool {
        self.all.is_empty() && !self.fog && self.hedges.is_none()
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
        let has_twin = self.iter().any(|placed| placed.is_twin_of(piece));
        Err(match piece {
            _ if maze.grid().len() > MOST_CELLS => Misplaced::TooLarge,
            _ if !maze.is_open(one) || !maze.is_open(other) => Misplaced::Solid,
            Piece::Gate(..) if !maze.neighbour_ids(one).any(|cell| cell == other) => {
                Misplaced::NotNeighbours
            }
            _ if self.iter().any(|placed| placed.is_in_way_of(piece)) => Misplaced::Taken,
            Piece::Dog(..) if self.dogs().count() == MOST_DOGS => Misplaced::TooManyDogs,
            Piece::Yarn(_) if self.yarn().count() == MOST_YARN => Misplaced::TooMuchYarn,
            Piece::Key(..) if has_twin => Misplaced::SecondKey,
            Piece::Bone(number, _) if has_twin || !(1..=MOST_BONES).contains(&number) => {
                Misplaced::BoneNumber
            }
            _ => {
                if matches!(piece, Piece::Bone(..)) {
                    self.hedges.get_or_insert_default();
                }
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

    /// In the order that they are fetched.
    #[cfg(any(test, feature = "game"))]
    pub fn bones(&self) -> impl Iterator<Item = (u8, Id)> {
        self.iter().filter_map(|it| if let Piece::Bone(a, b) = it { Some((a, b)) } else { None })
    }

    #[cfg(any(test, feature = "game"))]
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
