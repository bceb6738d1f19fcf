//! Wilson: wanders from an unvisited cell, erasing each loop as it closes, until it meets the maze;
//! then carves what is left of the walk. Every perfect maze is equally likely.

use super::{Act, Dice, GeneratorSpec, Progress, Shade, Stage};
use crate::maze::{Id, Maze};

pub(super) const SPEC: GeneratorSpec = GeneratorSpec::carving("wilson", |maze, _| {
    let grid = maze.grid();
    let mut places = vec![Place::Outside; grid.len() as usize];
    // Any root gives the same odds, and the first walk finds the middle soonest.
    let root = (grid.middle()..grid.len()).find(|&cell| maze.is_open(cell));
    places[root.unwrap_or(maze.start_id()) as usize] = Place::Inside;
    Box::new(Wilson { places, walk: Vec::new(), next_origin: 0 })
})
.taking(|cells, _| 0.9 * cells * cells.ln())
.on_any_grid();

#[derive(Clone, Copy, PartialEq)]
enum Place {
    Outside,
    OnWalk,
    Inside,
}

struct Wilson {
    places: Vec<Place>,
    walk: Vec<Id>,
    next_origin: Id,
}

impl Wilson {
    fn begin_walk(&mut self, maze: &Maze) -> Progress {
        match self.places.get(self.next_origin as usize) {
            None => return Progress::Done,
            Some(Place::Outside) if maze.is_open(self.next_origin) => {
                self.wander_to(self.next_origin)
            }
            Some(_) => self.next_origin += 1,
        }
        Progress::Working
    }

    fn wander_to(&mut self, cell: Id) {
        match self.places[cell as usize] {
            Place::OnWalk => {
                while let Some(erased) = self.walk.pop_if(|last| *last != cell) {
                    self.places[erased as usize] = Place::Outside;
                }
                return;
            }
            Place::Outside => self.places[cell as usize] = Place::OnWalk,
            Place::Inside => {}
        }
        self.walk.push(cell);
    }

    /// Carves the walk's last move, so that the maze grows back along it.
    fn carve_back(&mut self, maze: &mut Maze, inside: Id) -> Progress {
        self.walk.pop();
        let Some(&cell) = self.walk.last() else { return Progress::Working };
        if let Some(side) = maze.grid().touching(inside, cell) {
            maze.carve(inside, side);
        }
        self.places[cell as usize] = Place::Inside;
        Act::Carve.at(cell)
    }
}

impl Stage for Wilson {
    fn advance(&mut self, maze: &mut Maze, dice: &mut Dice) -> Progress {
        let Some(&here) = self.walk.last() else { return self.begin_walk(maze) };
        if self.places[here as usize] == Place::Inside {
            return self.carve_back(maze, here);
        }
        let Some(side) = dice.direction(maze.sides(here)) else { return Progress::Done };
        let next = maze.grid().step(here, side);
        self.wander_to(next);
        Act::Wander.at(next)
    }

    fn shade(&self, _: &Maze, cell: Id) -> Shade {
        match self.places[cell as usize] {
            Place::Outside => Shade::Unreached,
            Place::OnWalk => Shade::Active,
            Place::Inside => Shade::Plain,
        }
    }

    fn trail(&self) -> &[Id] {
        &self.walk
    }
}
