//! Kruskal: takes the walls in random order, and breaks those between unconnected cells. Small
//! connected areas appear everywhere and merge into one.

use super::mainland::Mainland;
use super::stage::shade_by_visit;
use super::walls::{Wall, WallsToBreak};
use super::{Act, Dice, GeneratorSpec, Progress, Shade, Stage};
use crate::maze::{Id, Maze, Sets};

pub(super) const SPEC: GeneratorSpec =
    GeneratorSpec::carving("kruskal", |maze, _| begin(maze, Sets::new(maze.grid().len())))
        .on_any_grid()
        .weaving(begin);

fn begin(maze: &Maze, sets: Sets) -> Box<dyn Stage> {
    let walls = Vec::with_capacity(maze.thin_walls() as usize);
    // A crossing is three passages.
    let islands = maze.open_cells() - 3 * maze.tunnel_count();
    let mainland = Mainland::new(maze.grid().len(), maze.thin_walls());
    Box::new(Kruskal {
        walls,
        listed: 0,
        unshuffled: 0,
        batch: Vec::new(),
        sets,
        mainland,
        islands,
        to_break: None,
    })
}

const WALLS_IN_A_BATCH: usize = 1024;
const CELLS_LISTED_AT_A_TIME: u32 = 512;
const WALLS_SHUFFLED_AT_A_TIME: usize = 512;
/// Listing or shuffling so many takes about as long as this many other advances.
const ADVANCES_TO_PREPARE: u32 = 64;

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
    /// Only while nobody watches.
    to_break: Option<WallsToBreak>,
}

impl Kruskal {
    fn list_more_walls(&mut self, maze: &Maze) {
        let cells = self.listed..maze.grid().len().min(self.listed + CELLS_LISTED_AT_A_TIME);
        self.listed = cells.end;
        for cell in cells {
            for side in maze.plain_walls(cell).among(maze.grid().forward(cell)) {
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
            let is_working = self.to_break.as_mut().is_some_and(|walls| walls.break_some(maze));
            return if is_working { Progress::Working } else { Progress::Done };
        }
        let Some(wall) = self.batch.pop() else {
            if self.listed < maze.grid().len() {
                self.list_more_walls(maze);
            } else if self.unshuffled > 0 {
                self.unshuffled =
                    dice.shuffle_end(&mut self.walls[..self.unshuffled], WALLS_SHUFFLED_AT_A_TIME);
            } else if self.walls.is_empty() {
                // Whatever is still apart has no wall between.
                self.islands = 1;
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
        if self.to_break.as_mut().is_some_and(|walls| walls.add(wall)) {
            return Progress::Working;
        }
        Act::Carve.at(maze.carve(cell, side))
    }

    fn go_unwatched(&mut self) {
        self.to_break = Some(WallsToBreak::new(self.sets.members()));
    }

    fn advance_many(&mut self, maze: &mut Maze, dice: &mut Dice, mut times: u32) -> bool {
        while times > 0 && self.advance(maze, dice) != Progress::Done {
            times = times.saturating_sub(if self.unshuffled > 0 { ADVANCES_TO_PREPARE } else { 1 });
        }
        times > 0
    }

    fn shade(&self, maze: &Maze, cell: Id) -> Shade {
        match shade_by_visit(maze, cell) {
            Shade::Plain => Shade::Set(self.sets.root(cell)),
            unreached => unreached,
        }
    }
}
