//! Binary tree: each cell breaks its upper or its left wall. It needs no memory, but is biased:
//! every route drifts to the top left. Square grids only.

use super::{Act, Dice, GeneratorSpec, Progress, Shade, Stage};
use crate::maze::{Dirs, Id, Maze};

pub(super) const SPEC: GeneratorSpec =
    GeneratorSpec::carving("binary-tree", |_, _| Box::new(BinaryTree { next: 1 }));

struct BinaryTree {
    next: Id,
}

impl Stage for BinaryTree {
    fn advance(&mut self, maze: &mut Maze, dice: &mut Dice) -> Progress {
        let cell = self.next;
        if cell == maze.grid().len() {
            return Progress::Done;
        }
        self.next += 1;
        if let Some(side) = dice.direction(maze.sides(cell).without(Dirs::FORWARD)) {
            maze.carve(cell, side);
        }
        Act::Carve.at(cell)
    }

    fn shade(&self, _: &Maze, cell: Id) -> Shade {
        if cell < self.next { Shade::Plain } else { Shade::Unreached }
    }
}
