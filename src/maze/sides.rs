//! The sides that a cell of each shape has, and what lies beyond them.

use std::hint::select_unpredictable;

use super::{Cell, Dir, Dirs, Grid, Id, Shape, rings};

/// For each side of a hexagon in an even row, the step across it.
const HEX_DELTAS: [(i32, i32); 6] = [(1, 0), (-1, 0), (0, 1), (-1, -1), (-1, 1), (0, -1)];

pub(super) fn points_up(Cell { x, y }: Cell) -> bool {
    (x + y) % 2 == 0
}

impl Grid {
    /// Every side of `cell`, those on the border included.
    pub fn all_sides(&self, cell: Cell) -> Dirs {
        match self.shape() {
            Shape::Square => Dirs::STRAIGHT,
            Shape::Hex => Dirs::SIX,
            Shape::Triangle if points_up(cell) => Dirs::STRAIGHT.without(Dir::UP),
            Shape::Triangle => Dirs::STRAIGHT.without(Dir::DOWN),
            Shape::Polar if cell.y == 0 => Dirs::SIX,
            Shape::Polar => {
                let splits = cell.y + 1 < self.height() && rings::splits_after(cell.y);
                Dirs::STRAIGHT.with_if(Dir::SECOND_OUTWARD, splits)
            }
        }
    }

    /// The sides of `cell` that have another cell beyond them.
    #[inline]
    pub fn sides(&self, cell @ Cell { x, y }: Cell) -> Dirs {
        if !self.is_square() {
            return self
                .all_sides(cell)
                .keep(|side| self.id(self.cell_beyond(cell, side)).is_some());
        }
        Dirs::NONE
            .with_if(Dir::RIGHT, x + 1 < self.width())
            .with_if(Dir::LEFT, x > 0)
            .with_if(Dir::DOWN, y + 1 < self.height())
            .with_if(Dir::UP, y > 0)
    }

    /// Those of a cell's `sides` that have a `wanted` cell beyond them. The answers are hard to
    /// predict, so on squares it tests all four without branching, and may call `wanted(from)`.
    #[inline(always)]
    pub fn sides_towards(&self, from: Id, sides: Dirs, wanted: impl Fn(Id) -> bool) -> Dirs {
        if !self.is_square() {
            return sides.keep(|side| wanted(self.step(from, side)));
        }
        let mut found = Dirs::NONE;
        for side in [Dir::RIGHT, Dir::LEFT, Dir::DOWN, Dir::UP] {
            let next = select_unpredictable(sides.has(side), self.square_step(from, side), from);
            found = found.with_if(side, wanted(next));
        }
        found.among(sides)
    }

    /// Where the next cell would be, which may be off the grid.
    #[inline]
    pub fn cell_beyond(&self, cell: Cell, dir: Dir) -> Cell {
        let (dx, dy) = match self.shape() {
            Shape::Square | Shape::Triangle => dir.delta(),
            Shape::Hex => {
                let (dx, dy) = HEX_DELTAS[dir.index() as usize];
                (dx + i32::from(dy != 0 && cell.y % 2 == 1), dy)
            }
            Shape::Polar => return rings::beyond(cell, dir),
        };
        Cell::new(cell.x.wrapping_add_signed(dx), cell.y.wrapping_add_signed(dy))
    }

    /// The next cell across a side, or across the corner of a square, if there is one.
    pub fn beyond(&self, from: Id, dir: Dir) -> Option<Id> {
        let cell = self.cell(from);
        let exists = self.is_square() || self.all_sides(cell).has(dir);
        exists.then(|| self.id(self.cell_beyond(cell, dir)))?
    }

    /// The direction from one cell to another that shares a side with it, or a square's corner.
    pub fn touching(&self, from: Id, to: Id) -> Option<Dir> {
        let (from, to) = (self.cell(from), self.cell(to));
        if !self.is_square() {
            return self.all_sides(from).into_iter().find(|&s| self.cell_beyond(from, s) == to);
        }
        let (dx, dy) = (to.x as i32 - from.x as i32, to.y as i32 - from.y as i32);
        Dir::towards(dx, dy).filter(|dir| dir.delta() == (dx, dy))
    }

    /// The next side clockwise after `side`. It may be a side that this cell does not have.
    pub fn clockwise(&self, id: Id, side: Dir) -> Dir {
        let next: &[u8] = match self.shape() {
            Shape::Square | Shape::Triangle => &[2, 3, 1, 0],
            Shape::Hex => &[2, 3, 4, 5, 1, 0],
            Shape::Polar if id == 0 => &[1, 2, 3, 4, 5, 0],
            Shape::Polar => &[3, 2, 4, 1, 0],
        };
        Dir::from_index(next[side.index() as usize])
    }

    /// Every side of a cell, clockwise.
    pub fn sides_round(&self, id: Id) -> impl Iterator<Item = Dir> {
        let sides = self.all_sides(self.cell(id));
        let round = std::iter::successors(sides.first(), move |&s| Some(self.clockwise(id, s)));
        round.filter(move |&side| sides.has(side)).take(sides.len() as usize)
    }
}
