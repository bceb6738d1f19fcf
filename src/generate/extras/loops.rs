//! Loops: removes a share of the inner walls or, on a tile map, of the inner solid tiles. The
//! rails of a bridge stay.

use std::ops::Range;

use super::{Extra, share};
use crate::generate::dice::Sampler;
use crate::generate::{Act, Dice, Progress, Stage};
use crate::maze::{Dirs, Id, Maze, Terrain};

pub(super) const EXTRA: Extra = Extra {
    name: "loops",
    amount: |recipe| recipe.loops,
    begin: |maze, percent, tiled| {
        let (left, uncounted) = if tiled {
            (0, maze.grid().ids())
        } else {
            (maze.thin_walls() - 2 * maze.tunnel_count(), 0..0)
        };
        let sampler = Sampler { wanted: share(left, percent), left };
        Box::new(Loops { tiled, percent, uncounted, sampler, cell: 0, tried: Dirs::NONE })
    },
    steps: |percent, cells| cells * percent / 100.0,
};

fn is_inner_solid(maze: &Maze, tile: Id) -> bool {
    !maze.is_open(tile) && !maze.is_on_border(tile)
}

struct Loops {
    tiled: bool,
    percent: u32,
    /// The tiles still to be counted before the sampler can begin.
    uncounted: Range<Id>,
    sampler: Sampler,
    cell: Id,
    tried: Dirs,
}

impl Stage for Loops {
    fn advance(&mut self, maze: &mut Maze, dice: &mut Dice) -> Progress {
        if let Some(tile) = self.uncounted.next() {
            let left = self.sampler.left + u32::from(is_inner_solid(maze, tile));
            self.sampler = Sampler { wanted: share(left, self.percent), left };
            return Progress::Working;
        }
        if self.sampler.wanted == 0 {
            return Progress::Done;
        }
        let cell = self.cell;
        let untried = maze.plain_walls(cell).among(maze.grid().forward(cell)).without(self.tried);
        if !self.tiled
            && let Some(side) = untried.first()
        {
            self.tried = self.tried.with(side);
            if self.sampler.picks(dice) {
                return Act::Carve.at(maze.carve(cell, side));
            }
        } else {
            (self.cell, self.tried) = (cell + 1, Dirs::NONE);
            if self.tiled && is_inner_solid(maze, cell) && self.sampler.picks(dice) {
                maze.set_terrain(cell, Terrain::FLOOR);
                return Act::Carve.at(cell);
            }
        }
        Progress::Working
    }
}
