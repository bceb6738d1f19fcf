//! Prim: joins a random frontier cell to a random neighbour in the maze. It grows outwards on all
//! sides, and leaves many short dead ends.

use super::{Act, Dice, GeneratorSpec, Progress, Shade, Stage};
use crate::maze::{Dirs, Id, Maze};

pub(super) const SPEC: GeneratorSpec = GeneratorSpec::carving("prim", |maze, _| {
    let places = vec![Place::Outside; maze.grid().len() as usize];
    Box::new(Prim { places, frontier: Vec::new(), planted: false })
})
.on_any_grid();

#[derive(Clone, Copy, PartialEq)]
enum Place {
    Outside,
    Frontier,
    Inside,
}

struct Prim {
    places: Vec<Place>,
    frontier: Vec<Id>,
    planted: bool,
}

impl Prim {
    /// The sides of `cell` that lead to cells whose state is `place`.
    #[inline(always)]
    fn sides_to(&self, maze: &Maze, cell: Id, place: Place) -> Dirs {
        maze.grid()
            .sides_towards(cell, maze.sides(cell), |next| self.places[next as usize] == place)
    }

    #[inline(always)]
    fn admit(&mut self, maze: &Maze, cell: Id) {
        self.places[cell as usize] = Place::Inside;
        for side in self.sides_to(maze, cell, Place::Outside) {
            let next = maze.grid().step(cell, side);
            self.places[next as usize] = Place::Frontier;
            self.frontier.push(next);
        }
    }
}

impl Stage for Prim {
    #[inline(always)]
    fn advance(&mut self, maze: &mut Maze, dice: &mut Dice) -> Progress {
        if !self.planted {
            let seed = dice.below(maze.grid().len());
            if maze.is_outside(seed) {
                return Progress::Working;
            }
            self.planted = true;
            self.admit(maze, seed);
        }
        let Some(cell) = dice.take(&mut self.frontier) else { return Progress::Done };
        if let Some(side) = dice.direction(self.sides_to(maze, cell, Place::Inside)) {
            maze.carve(cell, side);
        }
        self.admit(maze, cell);
        Act::Carve.at(cell)
    }

    fn shade(&self, _: &Maze, cell: Id) -> Shade {
        match self.places[cell as usize] {
            Place::Outside => Shade::Unreached,
            Place::Frontier => Shade::Frontier,
            Place::Inside => Shade::Plain,
        }
    }
}
