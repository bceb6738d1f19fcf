//! The jumps from one cell, made with a bounded amount of work at a time.

use super::scans::{Place, Run, Scans};
use crate::maze::{Dir, Dirs, Id, Maze};
use crate::solve::Log;
use crate::solve::cost::{self, Cost};
use crate::solve::frontier::{Frontier, Way};
use crate::solve::node_store::NodeStore;
use crate::solve::node_table::NodeTable;
use crate::solve::pruning::{scans_of, sweeps};

/// A sweep can cover the whole map, so it pauses once it has scanned this many cells.
const CELLS_AN_ADVANCE: u32 = 2048;

pub(super) struct Jumps {
    pub scans: Scans,
    sweeps: Dirs,
    /// The cell to jump from, and the directions still to try.
    origin: Place,
    untried: Dirs,
    /// How many moves a sweep had made when it paused.
    swept: u32,
}

impl Jumps {
    pub fn new(maze: &Maze) -> Self {
        let (sweeps, origin) = (sweeps(maze.diagonals()), Place::of(maze, maze.start_id()));
        Self { scans: Scans::new(maze), sweeps, origin, untried: Dirs::NONE, swept: 0 }
    }

    /// Begins again after the goals have moved.
    pub fn restart(&mut self, maze: &Maze) {
        self.scans.move_goals(maze);
        (self.untried, self.swept) = (Dirs::NONE, 0);
    }

    #[inline(always)]
    pub fn begin(&mut self, maze: &Maze, from: Id, directions: Dirs) {
        (self.origin, self.untried) = (Place::of(maze, from), directions);
    }

    #[inline(always)]
    pub fn are_done(&self) -> bool {
        self.untried.is_empty()
    }

    /// Makes the jumps, scans first, until all are done or a sweep pauses.
    #[inline(always)]
    pub fn make(&mut self, maze: &Maze, frontier: &mut Frontier, log: &mut impl Log) {
        for dir in self.untried.without(self.sweeps) {
            let run = self.scans.run(maze, self.scans.ray(self.origin, dir));
            self.land(maze, dir, run, frontier, log);
        }
        self.untried = self.untried.among(self.sweeps);
        for dir in self.untried {
            let Some(run) = self.sweep(maze, dir) else { return };
            self.land(maze, dir, run, frontier, log);
            self.untried = self.untried.without(dir);
        }
    }

    /// Opens the jump point at the end of a run, if there is one.
    #[inline(always)]
    fn land(&self, maze: &Maze, by: Dir, run: Run, frontier: &mut Frontier, log: &mut impl Log) {
        if run.is_jump {
            let parent = self.origin.cell();
            let g = frontier.g(parent) + Cost::from(run.moves) * move_cost(maze, by);
            let cell = maze.grid().square_steps(parent, by, run.moves);
            frontier.offer(maze, cell, Way { parent, by, g }, log);
        }
    }

    /// Goes on until an obstacle, a goal, or a cell whose scans find something. `None` is a pause.
    #[inline(always)]
    fn sweep(&mut self, maze: &Maze, dir: Dir) -> Option<Run> {
        let (scans, mut moves, mut scanned) = (&mut self.scans, std::mem::take(&mut self.swept), 0);
        let mut here = maze.grid().square_steps(self.origin.cell(), dir, moves);
        let mut rays =
            scans_of(dir).map(|way| scans.shifted(scans.ray(self.origin, way), dir, moves));
        while scanned < CELLS_AN_ADVANCE {
            (here, moves) = (maze.grid().square_step(here, dir), moves + 1);
            rays = rays.map(|ray| scans.shifted(ray, dir, 1));
            let (one, other) = (scans.run(maze, rays[0]), scans.run(maze, rays[1]));
            let is_jump = maze.is_goal(here) | one.is_jump | other.is_jump;
            if is_jump | !maze.can_move_squarely(here, dir) {
                return Some(Run { moves, is_jump });
            }
            scanned += one.moves + other.moves;
        }
        self.swept = moves;
        None
    }
}

/// All cells cost the same, so the start stands for any of them.
#[inline(always)]
pub(super) fn move_cost(maze: &Maze, dir: Dir) -> Cost {
    cost::of_move(maze, dir, maze.start_id())
}

/// The route to `goal`, with the cells between the jump points filled in.
pub(super) fn route_through_jumps(
    maze: &Maze,
    nodes: &NodeTable,
    goal: Id,
    may_be_turn: impl Fn(Id) -> bool,
) -> Vec<Id> {
    let (mut route, mut cell) = (vec![goal], goal);
    while let Some(back) = nodes.way_back(cell) {
        let (mut g, cost) = (nodes.g(cell), move_cost(maze, back));
        loop {
            (cell, g) = (maze.grid().square_step(cell, back), g - cost);
            route.push(cell);
            if may_be_turn(cell) && nodes.g(cell) == g {
                break;
            }
        }
    }
    route.reverse();
    route
}
