//! Kruskal: takes the walls in random order, and breaks those between unconnected cells. Islands
//! appear everywhere and merge into one.

use super::sets::Sets;
use super::stage::is_visited;
use super::{Act, Dice, Entry, Progress, Shade, Stage};
use crate::maze::{Dir, Id, Maze};

pub(super) const ENTRY: Entry = Entry::carving("kruskal", |maze, _| {
    let cells = maze.grid().len();
    let walls = Vec::with_capacity(maze.thin_walls() as usize);
    Box::new(Kruskal { walls, listed: 0, sets: Sets::new(cells), islands: maze.open_cells() })
})
.on_any_grid();

/// A cell and one of its sides, in four bytes, since there are millions.
#[derive(Clone, Copy)]
struct Wall(u32);

impl Wall {
    fn new(cell: Id, side: Dir) -> Self {
        Self(cell << 3 | u32::from(side.index()))
    }

    fn parts(self) -> (Id, Dir) {
        (self.0 >> 3, Dir::from_index(self.0 as u8 & 7))
    }
}

struct Kruskal {
    walls: Vec<Wall>,
    /// How many cells have had their walls listed.
    listed: u32,
    sets: Sets,
    islands: u32,
}

impl Stage for Kruskal {
    fn advance(&mut self, maze: &mut Maze, dice: &mut Dice) -> Progress {
        if self.listed < maze.grid().len() {
            let cell = self.listed;
            let sides = maze.walls(cell).among(maze.grid().forward(cell));
            self.walls.extend(sides.into_iter().map(|side| Wall::new(cell, side)));
            self.listed += 1;
            return Progress::Working;
        }
        let wall = if self.islands > 1 { dice.take(&mut self.walls) } else { None };
        let Some((cell, side)) = wall.map(Wall::parts) else { return Progress::Done };
        if !self.sets.join(cell, maze.grid().step(cell, side)) {
            return Progress::Working;
        }
        self.islands -= 1;
        Act::Carve.at(maze.carve(cell, side))
    }

    fn shade(&self, maze: &Maze, cell: Id) -> Shade {
        if is_visited(maze, cell) { Shade::Set(self.sets.root(cell)) } else { Shade::Unreached }
    }
}
