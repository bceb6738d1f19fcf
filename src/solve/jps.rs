//! Jump point search: A* that jumps along straight lines, and opens only the cells where a best
//! route might have to turn.
//!
//! It promises the least cost. It needs a tile map with equal costs, no portals and no cutting of
//! corners, because of the many equal routes across open ground it follows just one kind. It opens
//! far fewer cells than A*, but may look at a cell more than once.
//!
//! A jump is of one of two kinds, and finds nothing if it meets an obstacle first.
//! - A *scan* runs straight to a goal, or to a *forced turn*: a cell just past the end of an
//!   obstacle beside it, behind which lies ground that no earlier scan could reach.
//! - A *sweep* runs diagonally, or vertically when there are no diagonals, and sends two scans out
//!   from every cell that it passes. It stops at a goal, or where one of those finds something.
//!
//! Which jumps are worth trying from a cell is in `pruning`.

mod haste;
mod jumps;
mod leaps;
mod passing;
pub(super) mod scans;

use haste::Haste;
use jumps::{Jumps, route_through_jumps};

use super::frontier::Frontier;
use super::landmarks::Guide;
use super::node_store::NodeStore;
use super::pruning::{DirectionTable, check};
use super::search::{End, Stepper};
use super::searchable::Searchable;
use super::{Log, NewSearch, Promise, Ranking, Side, SolverSpec, Tuning};
use crate::maze::{Id, Maze};

pub(super) const SPEC: SolverSpec =
    SolverSpec::on_mazes("jps", Promise::LeastCost, begin).checking(check);

struct Jps {
    frontier: Frontier,
    /// The jumps still to make from the cell that was taken last.
    jumps: Jumps,
    worth_trying: &'static DirectionTable,
    /// Used instead of `jumps` while it hurries.
    haste: Haste,
    is_hurried: bool,
}

impl Stepper<Maze> for Jps {
    #[inline(always)]
    fn advance(&mut self, maze: &Maze, log: &mut impl Log) -> Option<End> {
        let Self { frontier, jumps, worth_trying, haste, is_hurried } = self;
        if *is_hurried {
            return Some(haste.finish(maze, frontier, &mut jumps.scans, log));
        }
        // A long sweep takes several advances.
        if jumps.are_done() {
            let Some(cell) = frontier.take_next(log) else { return Some(End::NoPath) };
            if frontier.is_goal(maze, cell) {
                let was_taken = |cell| frontier.nodes.is_closed(cell);
                return Some(End::Found(route_through_jumps(
                    maze,
                    &frontier.nodes,
                    cell,
                    was_taken,
                )));
            }
            let ways = frontier.nodes.square_ways_out(maze, cell);
            jumps.begin(maze, cell, worth_trying.get(frontier.nodes.way_back(cell), ways));
        }
        jumps.make(maze, frontier, log);
        None
    }

    fn peak_open(&self) -> usize {
        self.frontier.peak_open()
    }

    fn restart(&mut self, maze: &Maze, log: &mut impl Log) -> bool {
        maze.aim(&mut self.frontier.ranking);
        self.frontier.restart(maze, &[maze.start_id()], log);
        self.jumps.restart(maze);
        self.is_hurried = false;
        true
    }

    fn forget(&mut self, maze: &Maze, cells: &[Id]) {
        self.frontier.nodes.forget_moves(cells);
        self.jumps.scans.forget(maze, cells);
        self.haste.note_edit();
    }

    fn prepare(&mut self, maze: &Maze) {
        self.jumps.scans.work_out_all(maze);
    }

    fn hurry(&mut self, maze: &Maze) -> f32 {
        self.is_hurried = true;
        self.haste.begin(maze, false);
        self.haste.jumps_a_step()
    }

    fn set_guide(&mut self, guide: Option<Guide>) {
        self.frontier.ranking.set_guide(guide);
    }

    fn settle(&mut self, maze: &Maze, goal: Id) {
        self.frontier.settle(maze, goal);
        self.haste.begin(maze, true);
    }
}

fn begin(maze: &Maze, tuning: &Tuning) -> NewSearch {
    let ranking = Ranking::CostPlusGuess(maze.guess(tuning));
    let (start, mut opening) = (maze.start_id(), Vec::new());
    let search = Jps {
        frontier: Frontier::new(
            maze,
            Side::Main,
            ranking.clone(),
            tuning.conventions,
            &[start],
            &mut opening,
        ),
        jumps: Jumps::new(maze),
        worth_trying: DirectionTable::of(maze),
        haste: Haste::new(),
        is_hurried: false,
    };
    NewSearch::spreading(search, opening, vec![ranking])
}
