//! Loops: removes a share of the inner walls or, on a tile map, of the inner solid tiles.

use super::{Extra, share};
use crate::generate::dice::Lottery;
use crate::generate::{Act, Dice, Progress, Stage};
use crate::maze::{Dirs, Id, Maze, Terrain};

pub(super) const EXTRA: Extra = Extra {
    name: "loops",
    amount: |recipe| recipe.loops,
    begin: |maze, percent, tiled| {
        let left = if tiled { inner_solid_tiles(maze) } else { maze.thin_walls() };
        let lottery = Lottery { wanted: share(left, percent), left };
        Box::new(Loops { tiled, lottery, cell: 0, tried: Dirs::NONE })
    },
    steps: |percent, cells| cells * percent / 100.0,
};

fn is_inner_solid(maze: &Maze, tile: Id) -> bool {
    !maze.is_open(tile) && !maze.is_on_border(tile)
}

fn inner_solid_tiles(maze: &Maze) -> u32 {
    maze.grid().ids().filter(|&tile| is_inner_solid(maze, tile)).count() as u32
}

struct Loops {
    tiled: bool,
    lottery: Lottery,
    cell: Id,
    tried: Dirs,
}

impl Stage for Loops {
    fn advance(&mut self, maze: &mut Maze, dice: &mut Dice) -> Progress {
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
