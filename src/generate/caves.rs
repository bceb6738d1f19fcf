//! Caves: opens tiles at random, then lets each follow the majority around it a few times. Caves
//! that lie close are joined by tunnels. The largest is kept, and widened if it falls short of
//! about half of the tiles.

use std::collections::VecDeque;

use super::dice::Sampler;
use super::{Act, Dice, GeneratorSpec, Progress, Shade, Stage};
use crate::maze::{Dirs, Id, Maze, Sets, Terrain};

pub(super) const SPEC: GeneratorSpec = GeneratorSpec::tiling("caves", |maze, _| {
    let tiles = maze.grid().len();
    // Smoothing fills tiles from the edges inwards, which would leave little of a small map open.
    let for_edges = OPEN_FOR_EDGES_PERCENT * (maze.width() + maze.height());
    let wanted = (OPEN_AT_FIRST_PERCENT * tiles + for_edges) / 100;
    Box::new(Caves {
        pass: Pass::Scatter,
        next: 0,
        scatter: Sampler { wanted, left: tiles },
        open_around: vec![0; tiles as usize],
        caves: Sets::new(tiles),
        largest: None,
        tunnel: Vec::new(),
        rim: VecDeque::new(),
    })
})
.taking(|cells, _| 1.15 * cells);

const OPEN_AT_FIRST_PERCENT: u32 = 51;
const OPEN_FOR_EDGES_PERCENT: u32 = 45;
const SMOOTHINGS: u32 = 4;
const LONGEST_TUNNEL: usize = 8;
const LEAST_OPEN_PERCENT: u32 = 45;

/// Each pass but `Widen` visits every tile once.
#[derive(Clone, Copy, PartialEq)]
enum Pass {
    Scatter,
    Count { round: u32 },
    Smooth { round: u32 },
    Connect,
    Tunnel { longest: usize },
    FillOthers,
    Survey,
    Widen,
}

struct Caves {
    pass: Pass,
    next: Id,
    /// An exact share, since by chance alone a small map could come out nearly all open.
    scatter: Sampler,
    /// How many tiles near each were open before this pass changed any.
    open_around: Vec<u8>,
    caves: Sets,
    largest: Option<Id>,
    /// What is left to dig of one tunnel.
    tunnel: Vec<Id>,
    /// Where the cave may be widened, nearest first.
    rim: VecDeque<Id>,
}

impl Caves {
    /// Visits a tile, and says whether it should now be open.
    fn visit(&mut self, maze: &Maze, dice: &mut Dice, tile: Id) -> bool {
        let (open, around) = (maze.is_open(tile), &mut self.open_around[tile as usize]);
        match self.pass {
            Pass::Scatter => return self.scatter.picks(dice),
            Pass::Count { .. } => {
                let ring = Dirs::COMPASS.into_iter().filter_map(|d| maze.grid().beyond(tile, d));
                *around = ring.chain([tile]).filter(|&near| maze.is_open(near)).count() as u8;
            }
            Pass::Smooth { .. } => return *around >= 5,
            Pass::FillOthers => {
                let kept = *self.largest.get_or_insert(maze.grid().len() / 2);
                return self.caves.root(tile) == self.caves.root(kept);
            }
            Pass::Connect if open => self.connect(maze, tile),
            Pass::Tunnel { longest } if open => self.plan_tunnel(maze, tile, longest),
            Pass::Survey if open => self.extend_rim(maze, tile),
            _ => {}
        }
        open
    }

    fn connect(&mut self, maze: &Maze, tile: Id) {
        for side in maze.exits(tile) {
            self.caves.join(tile, maze.grid().step(tile, side));
        }
        if self.largest.is_none_or(|largest| self.caves.size(tile) > self.caves.size(largest)) {
            self.largest = Some(tile);
        }
    }

    /// Looks right and down through the rock for another cave.
    fn plan_tunnel(&mut self, maze: &Maze, from: Id, longest: usize) {
        for side in Dirs::FORWARD.without(maze.exits(from)) {
            let line = std::iter::successors(Some(from), |&tile| maze.grid().beyond(tile, side));
            let ahead = line.skip(1).take(longest + 1);
            if let Some(to) = ahead.clone().find(|&tile| maze.is_open(tile))
                && self.caves.root(to) != self.caves.root(from)
            {
                self.tunnel.extend(ahead.take_while(|&tile| tile != to));
                return;
            }
        }
    }

    fn extend_rim(&mut self, maze: &Maze, tile: Id) {
        self.rim.extend(maze.neighbour_ids(tile).filter(|&near| !maze.is_open(near)));
    }

    fn widen(&mut self, maze: &mut Maze) -> Progress {
        let next = if is_too_small(maze) { self.rim.pop_front() } else { None };
        let Some(tile) = next else { return Progress::Done };
        if maze.is_open(tile) {
            return Progress::Working;
        }
        maze.set_terrain(tile, Terrain::FLOOR);
        self.extend_rim(maze, tile);
        Act::Build.at(tile)
    }

    fn pass_after(&self, maze: &Maze) -> Pass {
        match self.pass {
            Pass::Scatter => Pass::Count { round: 1 },
            Pass::Count { round } => Pass::Smooth { round },
            Pass::Smooth { round: SMOOTHINGS } => Pass::Connect,
            Pass::Smooth { round } => Pass::Count { round: round + 1 },
            // Short tunnels come first, so that caves are joined where they are closest.
            Pass::Connect => Pass::Tunnel { longest: 2 },
            Pass::Tunnel { longest: LONGEST_TUNNEL } => Pass::FillOthers,
            Pass::Tunnel { longest } => Pass::Tunnel { longest: 2 * longest },
            Pass::FillOthers if is_too_small(maze) => Pass::Survey,
            Pass::FillOthers | Pass::Survey | Pass::Widen => Pass::Widen,
        }
    }
}

fn is_too_small(maze: &Maze) -> bool {
    maze.open_cells() * 100 < maze.grid().len() * LEAST_OPEN_PERCENT
}

impl Stage for Caves {
    fn advance(&mut self, maze: &mut Maze, dice: &mut Dice) -> Progress {
        if let Some(tile) = self.tunnel.pop() {
            maze.set_terrain(tile, Terrain::FLOOR);
            self.connect(maze, tile);
            return Act::Build.at(tile);
        }
        if self.next == maze.grid().len() {
            (self.pass, self.next) = (self.pass_after(maze), 0);
        }
        if self.pass == Pass::Widen {
            return self.widen(maze);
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
            Pass::Tunnel { .. } | Pass::FillOthers if maze.is_open(cell) => {
                Shade::Set(self.caves.root(cell))
            }
            _ => Shade::Plain,
        }
    }
}
