//! Mud: gives a share of the open cells cost 5, in patches that spread across walls.

use super::{Extra, share};
use crate::generate::{Act, Dice, Progress, Stage};
use crate::maze::{Id, Maze, Terrain};

pub(super) const EXTRA: Extra = Extra {
    name: "mud",
    amount: |recipe| recipe.mud,
    begin: |maze, percent, _| {
        let wanted = share(maze.open_cells(), percent);
        Box::new(Mud {
            wanted,
            surveyed: 0,
            sources: Vec::new(),
            left_in_patch: 0,
            rim: Vec::new(),
        })
    },
    steps: |percent, cells| cells * percent / 100.0,
};

struct Mud {
    wanted: u32,
    surveyed: Id,
    /// Where a patch may begin. Each is picked only once, so the last dry cells are found quickly.
    sources: Vec<Id>,
    left_in_patch: u32,
    /// Where the current patch may spread next.
    rim: Vec<Id>,
}

impl Mud {
    fn begin_patch(&mut self, maze: &Maze, dice: &mut Dice) -> Option<Id> {
        // Patches grow with the maze, so that they can be seen and are worth going round.
        let typical = maze.open_cells().isqrt();
        self.left_in_patch = 3 + typical / 3 + dice.below(typical);
        self.rim.clear();
        dice.take(&mut self.sources)
    }
}

impl Stage for Mud {
    fn advance(&mut self, maze: &mut Maze, dice: &mut Dice) -> Progress {
        if self.surveyed < maze.grid().len() {
            self.sources.extend(Some(self.surveyed).filter(|&cell| maze.is_open(cell)));
            self.surveyed += 1;
            return Progress::Working;
        }
        if self.wanted == 0 {
            return Progress::Done;
        }
        let next = if self.left_in_patch > 0 { dice.take(&mut self.rim) } else { None };
        let Some(cell) = next.or_else(|| self.begin_patch(maze, dice)) else {
            return Progress::Done;
        };
        if maze.terrain(cell) != Terrain::FLOOR {
            return Progress::Working;
        }
        maze.set_terrain(cell, Terrain::MUD);
        self.rim.extend(maze.neighbour_ids(cell));
        self.wanted -= 1;
        self.left_in_patch -= 1;
        Act::Build.at(cell)
    }
}
