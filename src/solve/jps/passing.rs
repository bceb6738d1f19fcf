//! Sweeps that pass through their turns, for when only the route is wanted and not the steps.
//!
//! A cell where a sweep finds something offers no choice. So it gets its g and its way back, but never
//! waits on the open list, and the sweep goes on until it meets a cell with a way as cheap.

use super::jumps::move_cost;
use super::scans::{Place, Run, Scans};
use crate::maze::{Dir, Dirs, Id, Maze};
use crate::solve::Log;
use crate::solve::cost::Cost;
use crate::solve::frontier::{Frontier, Way};
use crate::solve::node_store::NodeStore;
use crate::solve::node_table::NodeTable;
use crate::solve::pruning::{scans_of, sweeps};

/// A sweep then stops, since the search may never need the rest of it.
const MOST_FINDS: usize = 4;
/// Room for those of four scans and four sweeps.
const ROOM: usize = 64;

pub(super) struct Passing {
    /// The jump points that would be improved, each with its g and its last move. They are gathered
    /// first and opened after, which avoids two hard-to-predict branches for each scan.
    found: [(Id, Cost, Dir); ROOM],
    count: usize,
    pub tally: Tally,
}

/// What the searches have met, since the map was last edited.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    pub expanded: u64,
    pub swept_cells: u64,
    pub finds: u64,
}

impl Passing {
    pub fn new() -> Self {
        Self { found: [(0, 0, Dir::RIGHT); ROOM], count: 0, tally: Tally::default() }
    }

    /// Opens the jump points that these `ways` lead to from a cell that was just taken.
    #[inline(always)]
    pub fn expand(
        &mut self,
        maze: &Maze,
        frontier: &mut Frontier,
        scans: &mut Scans,
        cell: Id,
        ways: Dirs,
        log: &mut impl Log,
    ) {
        let (origin, sweeps, g) =
            (Place::of(maze, cell), sweeps(maze.diagonals()), frontier.g(cell));
        self.tally.expanded += 1;
        for dir in ways.without(sweeps) {
            self.note(
                maze,
                &frontier.nodes,
                (cell, g, dir),
                scans.run(maze, scans.ray(origin, dir)),
            );
        }
        for dir in ways.among(sweeps) {
            self.sweep(maze, &mut frontier.nodes, scans, origin, dir);
        }
        for &(to, g, by) in &self.found[..std::mem::take(&mut self.count)] {
            frontier.offer(maze, to, Way { parent: cell, by, g }, log);
        }
    }

    #[inline(always)]
    fn sweep(
        &mut self,
        maze: &Maze,
        nodes: &mut NodeTable,
        scans: &mut Scans,
        origin: Place,
        dir: Dir,
    ) {
        let (mut here, mut g, ways) = (origin.cell(), nodes.g(origin.cell()), scans_of(dir));
        let (mut rays, step, mut finds) =
            (ways.map(|way| scans.ray(origin, way)), move_cost(maze, dir), 0);
        loop {
            (here, g) = (maze.grid().square_step(here, dir), g + step);
            if !nodes.is_improved_by(here, g) {
                break;
            } else if maze.is_goal(here) || finds >= MOST_FINDS {
                self.note(maze, nodes, (here, g, dir), Run { moves: 0, is_jump: true });
                break;
            }
            nodes.open(here, g, Some(dir.opposite()));
            rays = rays.map(|ray| scans.shifted(ray, dir, 1));
            let (one, other) = (scans.run(maze, rays[0]), scans.run(maze, rays[1]));
            self.note(maze, nodes, (here, g, ways[0]), one);
            self.note(maze, nodes, (here, g, ways[1]), other);
            finds += usize::from(one.is_jump) + usize::from(other.is_jump);
            self.tally.swept_cells += 1;
            if !maze.can_move_squarely(here, dir) {
                break;
            }
        }
        self.tally.finds += finds as u64;
    }

    #[inline(always)]
    fn note(&mut self, maze: &Maze, nodes: &NodeTable, (from, g, by): (Id, Cost, Dir), run: Run) {
        let to = maze.grid().square_steps(from, by, run.moves * u32::from(run.is_jump));
        let g = g + Cost::from(run.moves) * move_cost(maze, Dir::RIGHT);
        self.found[self.count % ROOM] = (to, g, by);
        self.count += usize::from(run.is_jump & nodes.is_improved_by(to, g));
    }
}
