//! Caves: opens tiles at random, then lets each follow the majority around it a few times. The
//! largest cave is kept, and widened if it falls short of about half of the tiles.

use super::sets::Sets;
use super::{Act, Dice, Entry, Progress, Shade, Stage};
use crate::maze::{Dirs, Id, Maze, Terrain};

pub(super) const ENTRY: Entry = Entry::tiling("caves", |maze, _| {
    let tiles = maze.grid().len();
    Box::new(Caves {
        pass: Pass::Scatter,
        next: 0,
        open_around: vec![0; tiles as usize],
        caves: Sets::new(tiles),
        largest: None,
    })
})
.taking(|cells| 1.1 * cells);

const OPEN_AT_FIRST_PERCENT: u32 = 52;
const SMOOTHINGS: u32 = 4;
const LEAST_OPEN_PERCENT: u32 = 45;

/// Each pass visits every tile once.
#[derive(Clone, Copy, PartialEq)]
enum Pass {
    Scatter,
    Count { round: u32 },
    Smooth { round: u32 },
    Connect,
    FillOthers,
    Survey,
    Widen,
}

struct Caves {
    pass: Pass,
    next: Id,
    /// How many tiles near each were open before this pass changed any.
    open_around: Vec<u8>,
    caves: Sets,
    largest: Option<Id>,
}

impl Caves {
    /// Visits a tile, and says whether it should now be open.
    fn visit(&mut self, maze: &Maze, dice: &mut Dice, tile: Id) -> bool {
        let (open, around) = (maze.is_open(tile), &mut self.open_around[tile as usize]);
        match self.pass {
            Pass::Scatter => return dice.percent(OPEN_AT_FIRST_PERCENT),
            Pass::Count { .. } => {
                let ring = Dirs::COMPASS.into_iter().filter_map(|d| maze.grid().beyond(tile, d));
                *around = ring.chain([tile]).filter(|&near| maze.is_open(near)).count() as u8;
            }
            Pass::Smooth { .. } => return *around >= 5,
            Pass::Connect if open => self.connect(maze, tile),
            Pass::Connect => {}
            Pass::FillOthers => {
                let kept = *self.largest.get_or_insert(maze.grid().len() / 2);
                return self.caves.root(tile) == self.caves.root(kept);
            }
            Pass::Survey => {
                *around = maze.neighbours(tile).filter(|&near| maze.is_open(near)).count() as u8;
            }
            Pass::Widen => return open || dice.percent(40 * u32::from(*around)),
        }
        open
    }

    fn connect(&mut self, maze: &Maze, tile: Id) {
        for side in maze.exits(tile).without(Dirs::FORWARD) {
            self.caves.join(tile, maze.grid().step(tile, side));
        }
        if self.largest.is_none_or(|largest| self.caves.size(tile) > self.caves.size(largest)) {
            self.largest = Some(tile);
        }
    }

    fn pass_after(&self, maze: &Maze) -> Option<Pass> {
        let too_small = maze.open_cells() * 100 < maze.grid().len() * LEAST_OPEN_PERCENT;
        Some(match self.pass {
            Pass::Scatter => Pass::Count { round: 1 },
            Pass::Count { round } => Pass::Smooth { round },
            Pass::Smooth { round: SMOOTHINGS } => Pass::Connect,
            Pass::Smooth { round } => Pass::Count { round: round + 1 },
            Pass::Connect => Pass::FillOthers,
            Pass::FillOthers | Pass::Widen if too_small => Pass::Survey,
            Pass::FillOthers | Pass::Widen => return None,
            Pass::Survey => Pass::Widen,
        })
    }
}

impl Stage for Caves {
    fn advance(&mut self, maze: &mut Maze, dice: &mut Dice) -> Progress {
        if self.next == maze.grid().len() {
            let Some(pass) = self.pass_after(maze) else { return Progress::Done };
            (self.pass, self.next) = (pass, 0);
        }
        let tile = self.next;
        self.next += 1;
        let open = self.visit(maze, dice, tile);
        if open == maze.is_open(tile) {
            return Progress::Working;
        }
        maze.set_terrain(tile, if open { Terrain::FLOOR } else { Terrain::SOLID });
        match self.pass {
            Pass::Scatter => Act::Carve.at(tile),
            Pass::Smooth { .. } => Act::Branch.at(tile),
            _ => Act::Build.at(tile),
        }
    }

    fn shade(&self, maze: &Maze, cell: Id) -> Shade {
        match self.pass {
            Pass::FillOthers if maze.is_open(cell) => Shade::Set(self.caves.root(cell)),
            _ => Shade::Plain,
        }
    }
}
