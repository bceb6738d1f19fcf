//! The shape of a maze: which cells there are and which of them touch.

use std::ops::Range;

use super::{Cell, Dir, Dirs, Id, MazeError};

/// The most cells along a side of any maze.
pub(crate) const MAX_SIDE: u32 = 4096;

/// A rectangle of square cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Grid {
    width: u32,
    height: u32,
    /// What a step in each compass direction adds to a cell's number.
    offsets: [i32; 8],
}

impl Grid {
    pub fn new(width: u32, height: u32) -> Result<Self, MazeError> {
        Self::within(width.into(), height.into(), MAX_SIDE)
    }

    /// A grid of at most `limit` cells a side. It allocates nothing, so ask for it first.
    pub fn within(width: u64, height: u64, limit: u32) -> Result<Self, MazeError> {
        let limit = limit.min(MAX_SIDE);
        if ![width, height].iter().all(|side| (1..=limit.into()).contains(side)) {
            return Err(MazeError::Size { width, height, limit });
        }
        let offsets = std::array::from_fn(|index| {
            let (dx, dy) = Dir::from_index(index as u8).delta();
            dy * width as i32 + dx
        });
        Ok(Self { width: width as u32, height: height as u32, offsets })
    }

    pub fn width(&self) -> u32 {
        self.width
    }

    pub fn height(&self) -> u32 {
        self.height
    }

    /// How many cells there are, solid ones included.
    pub fn len(&self) -> u32 {
        self.width * self.height
    }

    pub fn ids(&self) -> Range<Id> {
        0..self.len()
    }

    pub fn row(&self, y: u32) -> Range<Id> {
        y * self.width..(y + 1) * self.width
    }

    pub fn id(&self, cell: Cell) -> Option<Id> {
        (cell.x < self.width && cell.y < self.height).then(|| self.at(cell.x, cell.y))
    }

    /// The number of a cell that is known to be on the grid.
    pub fn at(&self, x: u32, y: u32) -> Id {
        y * self.width + x
    }

    pub fn cell(&self, id: Id) -> Cell {
        Cell::new(id % self.width, id / self.width)
    }

    /// The sides of `cell` that have another cell beyond them.
    pub fn sides(&self, Cell { x, y }: Cell) -> Dirs {
        Dirs::NONE
            .with_if(Dir::RIGHT, x + 1 < self.width)
            .with_if(Dir::LEFT, x > 0)
            .with_if(Dir::DOWN, y + 1 < self.height)
            .with_if(Dir::UP, y > 0)
    }

    /// The next cell in a compass direction, which is known to exist.
    pub fn step(&self, from: Id, dir: Dir) -> Id {
        from.wrapping_add_signed(self.offsets[dir.index() as usize])
    }

    /// The next cell in a compass direction, if there is one.
    pub fn beyond(&self, from: Id, dir: Dir) -> Option<Id> {
        let (Cell { x, y }, (dx, dy)) = (self.cell(from), dir.delta());
        self.id(Cell::new(x.checked_add_signed(dx)?, y.checked_add_signed(dy)?))
    }

    /// The direction from one cell to another that touches it at a side or a corner.
    pub fn touching(&self, from: Id, to: Id) -> Option<Dir> {
        let (from, to) = (self.cell(from), self.cell(to));
        let (dx, dy) = (to.x as i32 - from.x as i32, to.y as i32 - from.y as i32);
        Dir::towards(dx, dy).filter(|dir| dir.delta() == (dx, dy))
    }

    /// The side that follows `side` round a cell.
    pub fn clockwise(&self, side: Dir) -> Dir {
        match side {
            Dir::RIGHT => Dir::DOWN,
            Dir::DOWN => Dir::LEFT,
            Dir::LEFT => Dir::UP,
            _ => Dir::RIGHT,
        }
    }
}
