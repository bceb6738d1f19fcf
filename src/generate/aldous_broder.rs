//! Aldous-Broder: wanders at random, and breaks the wall whenever it enters a cell for the first
//! time. Every perfect maze is equally likely, but the last few cells take long to find.

use super::stage::{is_visited, shade_by_visit};
use super::{Act, Dice, GeneratorSpec, Progress, Shade, Stage};
use crate::maze::{Id, Maze};

pub(super) const SPEC: GeneratorSpec = GeneratorSpec::carving("aldous-broder", |maze, _| {
    Box::new(AldousBroder { walker: maze.start_id(), unvisited: maze.open_cells() - 1 })
})
.taking(|cells, _| 0.48 * cells * cells.ln().powi(2))
.on_any_grid();

struct AldousBroder {
    walker: Id,
    unvisited: u32,
}

impl Stage for AldousBroder {
    fn advance(&mut self, maze: &mut Maze, dice: &mut Dice) -> Progress {
        let from = self.walker;
        let side = if self.unvisited > 0 { dice.direction(maze.sides(from)) } else { None };
        let Some(side) = side else { return Progress::Done };
        self.walker = maze.grid().step(from, side);
        if is_visited(maze, self.walker) {
            return Act::Wander.at(self.walker);
        }
        self.unvisited -= 1;
        Act::Carve.at(maze.carve(from, side))
    }

    fn shade(&self, maze: &Maze, cell: Id) -> Shade {
        shade_by_visit(maze, cell)
    }
}
