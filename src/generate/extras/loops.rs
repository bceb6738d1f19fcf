//! Loops: removes a share of the inner walls or, on a tile map, of the inner solid tiles.

use std::ops::Range;

use super::{Extra, share};
use crate::generate::dice::Lottery;
use crate::generate::{Act, Dice, Progress, Stage};
use crate::maze::{Dirs, Id, Maze, Terrain};

pub(super) const EXTRA: Extra = Extra {
    name: "loops",
    amount: |recipe| recipe.loops,
    begin: |maze, percent, tiled| {
        let (left, uncounted) =
            if tiled { (0, maze.grid().ids()) } else { (maze.thin_walls(), 0..0) };
        let lottery = Lottery { wanted: share(left, percent), left };
        Box::new(Loops { tiled, percent, uncounted, lottery, cell: 0, tried: Dirs::NONE })
    },
    steps: |percent, cells| cells * percent / 100.0,
};

fn is_inner_solid(maze: &Maze, tile: Id) -> bool {
    !maze.is_open(tile) && !maze.is_on_border(tile)
}

struct Loops {
    tiled: bool,
    percent: u32,
    /// The tiles still to be counted before the lottery can begin.
    uncounted: Range<Id>,
    lottery: Lottery,
    cell: Id,
    tried: Dirs,
}

impl Stage for Loops {
    fn advance(&mut self, maze: &mut Maze, dice: &mut Dice) -> Progress {
        if let Some(tile) = self.uncounted.next() {
            let left = self.lottery.left + u32::from(is_inner_solid(maze, tile));
            self.lottery = Lottery { wanted: share(left, self.percent), left };
            return Progress::Working;
        }
        if self.lottery.wanted == 0 {
            return Progress::Done;
        }
        let cell = self.cell;
        let untried = maze.walls(cell).among(maze.grid().forward(cell)).without(self.tried);
        if let Some(side) = untried.first().filter(|_| !self.tiled) {
            self.tried = self.tried.with(side);
            if self.lottery.wins(dice) {
                return Act::Carve.at(maze.carve(cell, side));
            }
        } else {
            (self.cell, self.tried) = (cell + 1, Dirs::NONE);
            if self.tiled && is_inner_solid(maze, cell) && self.lottery.wins(dice) {
                maze.set_terrain(cell, Terrain::FLOOR);
                return Act::Carve.at(cell);
            }
        }
        Progress::Working
    }
}
