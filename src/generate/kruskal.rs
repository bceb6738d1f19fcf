//! Kruskal: takes the walls in random order, and breaks those between unconnected cells. Small
//! connected areas appear everywhere and merge into one.

use super::mainland::Mainland;
use super::stage::is_visited;
use super::{Act, Dice, Entry, Progress, Shade, Stage};
use crate::maze::{Dir, Id, Maze};
use crate::sets::Sets;

pub(super) const ENTRY: Entry = Entry::carving("kruskal", |maze, _| {
    let cells = maze.grid().len();
    let walls = Vec::with_capacity(maze.thin_walls() as usize);
    let (sets, islands) = (Sets::new(cells), maze.open_cells());
    let mainland = Mainland::new(cells, maze.thin_walls());
    Box::new(Kruskal {
        walls,
        listed: 0,
        unshuffled: 0,
        batch: Vec::new(),
        sets,
        mainland,
        islands,
    })
})
.on_any_grid();

const WALLS_IN_A_BATCH: usize = 512;
const CELLS_LISTED_AT_A_TIME: u32 = 16;
const WALLS_SHUFFLED_AT_A_TIME: usize = 128;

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

    #[inline(always)]
    fn cells(self, maze: &Maze) -> [Id; 2] {
        let (cell, side) = self.parts();
        [cell, maze.grid().step(cell, side)]
    }
}

struct Kruskal {
    walls: Vec<Wall>,
    /// How many cells have had their walls listed.
    listed: u32,
    /// How many of the first walls are still in the order of the list.
    unshuffled: usize,
    /// The walls that come next, in reverse order.
    batch: Vec<Wall>,
    sets: Sets,
    mainland: Mainland,
    islands: u32,
}

impl Kruskal {
    fn list_more_walls(&mut self, maze: &Maze) {
        let cells = self.listed..maze.grid().len().min(self.listed + CELLS_LISTED_AT_A_TIME);
        self.listed = cells.end;
        for cell in cells {
            for side in maze.walls(cell).among(maze.grid().forward(cell)) {
                self.walls.push(Wall::new(cell, side));
            }
        }
        self.unshuffled = self.walls.len();
    }

    /// Takes the next few walls. They lie all over memory, so it pays to look them up together,
    /// and to drop at once those whose cells are already seen to be connected.
    #[inline(never)]
    fn take_batch(&mut self, maze: &Maze) {
        let Self { walls, batch, sets, mainland, .. } = self;
        batch.extend(walls.drain(walls.len().saturating_sub(WALLS_IN_A_BATCH)..));
        if mainland.grow(sets, walls.len()) {
            keep(batch, |_, wall| !mainland.has_both(wall.cells(maze)));
        }
        let mut pairs: Vec<[Id; 2]> = batch.iter().map(|wall| wall.cells(maze)).collect();
        sets.climb(pairs.as_flattened_mut());
        keep(batch, |index, _| pairs[index][0] != pairs[index][1]);
        for [one, other] in batch.iter().map(|wall| wall.cells(maze)) {
            std::hint::black_box(maze.walls(one).union(maze.walls(other)));
        }
    }
}

/// As `Vec::retain`, without a branch that could not be predicted.
#[inline(always)]
fn keep(walls: &mut Vec<Wall>, wanted: impl Fn(usize, Wall) -> bool) {
    let (slots, mut kept) = (walls.as_mut_slice(), 0);
    for index in 0..slots.len() {
        let wall = slots[index];
        slots[kept] = wall;
        kept += usize::from(wanted(index, wall));
    }
    walls.truncate(kept);
}

impl Stage for Kruskal {
    #[inline(always)]
    fn advance(&mut self, maze: &mut Maze, dice: &mut Dice) -> Progress {
        if self.islands == 1 {
            return Progress::Done;
        }
        let Some(wall) = self.batch.pop() else {
            if self.listed < maze.grid().len() {
                self.list_more_walls(maze);
            } else if self.unshuffled > 0 {
                self.unshuffled =
                    dice.shuffle_end(&mut self.walls[..self.unshuffled], WALLS_SHUFFLED_AT_A_TIME);
            } else if self.walls.is_empty() {
                return Progress::Done;
            } else {
                self.take_batch(maze);
            }
            return Progress::Working;
        };
        let ([one, other], (cell, side)) = (wall.cells(maze), wall.parts());
        if !self.sets.join(one, other) {
            return Progress::Working;
        }
        self.islands -= 1;
        Act::Carve.at(maze.carve(cell, side))
    }

    fn shade(&self, maze: &Maze, cell: Id) -> Shade {
        if is_visited(maze, cell) { Shade::Set(self.sets.root(cell)) } else { Shade::Unreached }
    }
}
