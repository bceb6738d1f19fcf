//! Sidewinder: carves each row into runs, and joins each run to the row above at one random cell.
//! The top row is one corridor. Square grids only.

use super::{Act, Dice, GeneratorSpec, Progress, Shade, Stage};
use crate::maze::{Dir, Id, Maze};

pub(super) const SPEC: GeneratorSpec =
    GeneratorSpec::carving("sidewinder", |_, _| Box::new(Sidewinder { run_start: 0, next: 0 }));

struct Sidewinder {
    run_start: Id,
    next: Id,
}

impl Stage for Sidewinder {
    fn advance(&mut self, maze: &mut Maze, dice: &mut Dice) -> Progress {
        let cell = self.next;
        if cell == maze.grid().len() {
            return Progress::Done;
        }
        self.next += 1;
        let in_top_row = !maze.sides(cell).has(Dir::UP);
        if maze.sides(cell).has(Dir::RIGHT) && (in_top_row || dice.percent(50)) {
            return Act::Carve.at(maze.carve(cell, Dir::RIGHT));
        }
        let run_start = std::mem::replace(&mut self.run_start, self.next);
        if in_top_row {
            return Progress::Working;
        }
        let door = run_start + dice.below(self.next - run_start);
        maze.carve(door, Dir::UP);
        Act::Branch.at(door)
    }

    fn shade(&self, _: &Maze, cell: Id) -> Shade {
        match cell {
            _ if cell < self.run_start => Shade::Plain,
            _ if cell <= self.next => Shade::Active,
            _ => Shade::Unreached,
        }
    }
}
