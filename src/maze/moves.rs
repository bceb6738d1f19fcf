//! The rules of movement, for the player and the solvers alike.

use std::f64::consts::SQRT_2;

use super::{Cell, Dir, Dirs, Id, Maze, Terrain};
use crate::names::named;

/// When a diagonal move is allowed. A *way round* is the two straight moves that pass the corner
/// on one side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Diagonals {
    /// Never.
    #[default]
    Never,
    /// When both ways round are open.
    NoCorners,
    /// When at least one way round is open.
    OneCorner,
    /// As `OneCorner`, and also between two solid tiles that touch at that corner.
    Squeeze,
}

named!(Diagonals, "diagonal rule");

impl Diagonals {
    /// Every rule, strictest first.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        [Self::Never, Self::NoCorners, Self::OneCorner, Self::Squeeze].into_iter()
    }

    /// The name that the command line and files use.
    pub fn name(self) -> &'static str {
        match self {
            Self::Never => "never",
            Self::NoCorners => "no-corners",
            Self::OneCorner => "one-corner",
            Self::Squeeze => "squeeze",
        }
    }
}

impl Maze {
    /// Every legal move out of `cell` with its cost, in the order that solvers try them.
    pub fn moves(&self, cell: Cell) -> impl Iterator<Item = (Cell, f64)> {
        let moves = self.grid.id(cell).into_iter().flat_map(|id| self.moves_from(id));
        moves.map(|(dir, to)| (self.grid.cell(to), self.move_cost(dir, to)))
    }

    pub(crate) fn moves_from(&self, from: Id) -> impl Iterator<Item = (Dir, Id)> {
        self.ways_out(from).into_iter().map(move |dir| (dir, self.follow(from, dir)))
    }

    /// The directions of every legal move. Each can also be made backwards.
    #[inline]
    pub(crate) fn ways_out(&self, from: Id) -> Dirs {
        let mut ways = self.exits(from).with_if(Dir::PORTAL, self.room(from).has_portal());
        if self.diagonals != Diagonals::Never {
            for dir in [Dir::DOWN_RIGHT, Dir::UP_LEFT, Dir::DOWN_LEFT, Dir::UP_RIGHT] {
                ways = ways.with_if(dir, self.allows_diagonal(from, dir));
            }
        }
        ways
    }

    /// Where a legal move leads.
    #[inline(always)]
    pub(crate) fn follow(&self, from: Id, dir: Dir) -> Id {
        if dir == Dir::PORTAL { self.partners[&from] } else { self.grid.step(from, dir) }
    }

    /// The legal move from one cell to another, if there is one.
    pub(crate) fn move_between(&self, from: Id, to: Id) -> Option<Dir> {
        self.moves_from(from).find(|&(_, next)| next == to).map(|(dir, _)| dir)
    }

    pub(crate) fn move_cost(&self, dir: Dir, entered: Id) -> f64 {
        f64::from(self.entry_cost(entered)) * if self.grid.is_diagonal(dir) { SQRT_2 } else { 1.0 }
    }

    #[inline(always)]
    fn allows_diagonal(&self, from: Id, dir: Dir) -> bool {
        let (across, along) = dir.parts();
        let way_round = |first, second| {
            self.exits(from).has(first) && self.exits(self.grid.step(from, first)).has(second)
        };
        let (one, other) = (way_round(across, along), way_round(along, across));
        match self.diagonals {
            Diagonals::Never => false,
            Diagonals::NoCorners => one && other,
            Diagonals::OneCorner => one || other,
            Diagonals::Squeeze => one || other || self.is_squeeze(from, dir),
        }
    }

    fn is_squeeze(&self, from: Id, dir: Dir) -> bool {
        let (across, along) = dir.parts();
        let beside = |dir| self.terrain(self.grid.step(from, dir));
        [across, along].iter().all(|&s| self.sides(from).has(s) && beside(s) == Terrain::SOLID)
            && self.terrain(from).joins(beside(dir))
    }
}
