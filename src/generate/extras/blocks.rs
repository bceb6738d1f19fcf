//! Blocks: puts thin walls across random passages, which may cut the goal off.

use super::Extra;
use crate::generate::dice::Sampler;
use crate::generate::{Act, Counted, Dice, Progress, Shortfall, Stage};
use crate::maze::{Dirs, Id, Maze};

pub(super) const EXTRA: Extra = Extra {
    name: "blocks",
    amount: |recipe| recipe.blocks,
    begin: |_, asked, _| {
        let sampler = Sampler { wanted: 0, left: 0 };
        Box::new(Blocks { asked, counted: 0, passages: 0, sampler, cell: 0, tried: Dirs::NONE })
    },
    steps: |blocks, _| blocks,
};

/// A bridge stays a corridor.
fn passages_from(maze: &Maze, cell: Id) -> Dirs {
    let passages = maze.exits(cell).among(maze.grid().forward(cell));
    passages.keep(|side| !maze.is_bridge(cell) && !maze.is_bridge(maze.grid().step(cell, side)))
}

struct Blocks {
    asked: u32,
    /// How many cells have had their passages counted.
    counted: u32,
    passages: u32,
    sampler: Sampler,
    cell: Id,
    tried: Dirs,
}

impl Stage for Blocks {
    fn advance(&mut self, maze: &mut Maze, dice: &mut Dice) -> Progress {
        if self.counted < maze.grid().len() {
            self.passages += passages_from(maze, self.counted).len();
            self.counted += 1;
            self.sampler = Sampler { wanted: self.asked.min(self.passages), left: self.passages };
            return Progress::Working;
        }
        if self.sampler.wanted == 0 {
            return Progress::Done;
        }
        let Some(side) = passages_from(maze, self.cell).without(self.tried).first() else {
            (self.cell, self.tried) = (self.cell + 1, Dirs::NONE);
            return Progress::Working;
        };
        self.tried = self.tried.with(side);
        if !self.sampler.picks(dice) {
            return Progress::Working;
        }
        maze.set_side(self.cell, side, true);
        Act::Build.at(self.cell)
    }

    fn shortfall(&self) -> Option<Shortfall> {
        let (asked, most) = (self.asked, self.passages);
        Counted::Blocks.check(asked, most).err()
    }
}
