//! Prim: joins a random frontier cell to a random neighbour in the maze. It grows outwards like a
//! stain, and leaves many short dead ends.

use super::{Act, Dice, Entry, Progress, Shade, Stage};
use crate::maze::{Id, Maze};

pub(super) const ENTRY: Entry = Entry::carving("prim", |maze, _| {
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
    fn admit(&mut self, maze: &Maze, cell: Id) {
        self.places[cell as usize] = Place::Inside;
        for next in maze.neighbours(cell) {
            if self.places[next as usize] == Place::Outside {
                self.places[next as usize] = Place::Frontier;
                self.frontier.push(next);
            }
        }
    }
}

impl Stage for Prim {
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
        let leads_in = |side| self.places[maze.grid().step(cell, side) as usize] == Place::Inside;
        if let Some(side) = dice.direction(maze.sides(cell).keep(leads_in)) {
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
