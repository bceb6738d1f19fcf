//! Kruskal: takes the walls in random order, and breaks those between unconnected cells. Small
//! connected areas appear everywhere and merge into one.

use super::stage::is_visited;
use super::{Act, Dice, Entry, Progress, Shade, Stage};
use crate::maze::{Dir, Id, Maze};
use crate::sets::Sets;

pub(super) const ENTRY: Entry = Entry::carving("kruskal", |maze, _| {
    let cells = maze.grid().len();
    let walls = Vec::with_capacity(maze.thin_walls() as usize);
    let (sets, islands) = (Sets::new(cells), maze.open_cells());
    Box::new(Kruskal { walls, listed: 0, batch: Vec::new(), sets, islands })
})
.on_any_grid();

const WALLS_IN_A_BATCH: usize = 512;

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
    /// The walls that come next, in reverse order.
    batch: Vec<Wall>,
    sets: Sets,
    islands: u32,
}

impl Kruskal {
    /// Draws the next few walls. They lie all over memory, so it pays to look them up together,
    /// and to drop at once those whose cells are already seen to be connected.
    fn draw_batch(&mut self, maze: &Maze, dice: &mut Dice) {
        self.batch = dice.take_many(&mut self.walls, WALLS_IN_A_BATCH);
        self.batch.reverse();
        let beside = |(cell, side)| [cell, maze.grid().step(cell, side)];
        let mut pairs: Vec<[Id; 2]> = self.batch.iter().map(|wall| beside(wall.parts())).collect();
        self.sets.climb(pairs.as_flattened_mut());
        let mut kept = 0;
        for (index, [one, other]) in pairs.into_iter().enumerate() {
            self.batch[kept] = self.batch[index];
            kept += usize::from(one != other);
        }
        self.batch.truncate(kept);
        for cell in self.batch.iter().flat_map(|wall| beside(wall.parts())) {
            std::hint::black_box(maze.walls(cell));
        }
    }
}

impl Stage for Kruskal {
    #[inline(always)]
    fn advance(&mut self, maze: &mut Maze, dice: &mut Dice) -> Progress {
        if self.listed < maze.grid().len() {
            let cell = self.listed;
            let sides = maze.walls(cell).among(maze.grid().forward(cell));
            for side in sides {
                self.walls.push(Wall::new(cell, side));
            }
            self.listed += 1;
            return Progress::Working;
        }
        if self.islands == 1 || (self.batch.is_empty() && self.walls.is_empty()) {
            return Progress::Done;
        }
        let Some((cell, side)) = self.batch.pop().map(Wall::parts) else {
            self.draw_batch(maze, dice);
            return Progress::Working;
        };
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
