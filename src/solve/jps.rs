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

mod direction_table;
mod jumps;
pub(super) mod scans;

use std::sync::LazyLock;

use direction_table::DirectionTable;
use jumps::{Jumps, route_through_jumps, scans_of, sweeps};

use super::frontier::Frontier;
use super::landmarks::Guide;
use super::node_store::NodeStore;
use super::search::{End, Stepper};
use super::searchable::Searchable;
use super::{Log, NewSearch, Promise, Ranking, Refusal, Side, SolverSpec, Tuning};
use crate::maze::{Diagonals, Dir, Dirs, Id, Maze};

pub(super) const SPEC: SolverSpec =
    SolverSpec::on_mazes("jps", Promise::LeastCost, begin).checking(check);

struct Jps {
    frontier: Frontier,
    /// The jumps still to make from the cell that was taken last.
    jumps: Jumps,
    worth_trying: &'static DirectionTable,
}

impl Stepper<Maze> for Jps {
    #[inline(always)]
    fn advance(&mut self, maze: &Maze, log: &mut impl Log) -> Option<End> {
        let Self { frontier, jumps, worth_trying } = self;
        // A long sweep takes several advances.
        if jumps.are_done() {
            let Some(cell) = frontier.take_next(log) else { return Some(End::NoPath) };
            if frontier.is_goal(maze, cell) {
                return Some(End::Found(route_through_jumps(maze, frontier, cell)));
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
        true
    }

    fn forget(&mut self, maze: &Maze, cells: &[Id]) {
        self.frontier.nodes.forget_moves(cells);
        self.jumps.scans.forget(maze, cells);
    }

    fn set_guide(&mut self, guide: Option<Guide>) {
        self.frontier.ranking.set_guide(guide);
    }

    fn settle(&mut self, maze: &Maze, goal: Id) {
        self.frontier.settle(maze, goal);
    }
}

/// The pruning rule: by which of a cell's `ways` out a best route might go on, given the way `back`.
fn worth_trying(rule: Diagonals, back: Option<Dir>, ways: Dirs) -> Dirs {
    let legal = if rule == Diagonals::Never { ways.among(Dirs::STRAIGHT) } else { ways };
    let Some(back) = back else { return legal };
    let ahead = back.opposite();
    if sweeps(rule).has(ahead) {
        let [one, other] = scans_of(ahead);
        return Dirs::from(ahead).with(one).with(other).among(legal);
    }
    // A turn is forced if the cell before could not have made it.
    let sides = Dirs::STRAIGHT.among(ways).without(ahead).without(back);
    let forced = sides.keep(|side| Dirs::from(side).diagonals_after(back).among(ways).is_empty());
    forced.union(forced.diagonals_after(ahead)).with(ahead).among(legal)
}

fn check(maze: &Maze) -> Result<(), Refusal> {
    match maze.diagonals() {
        _ if !maze.grid().is_square() => Err(Refusal::NotSquare),
        _ if !maze.is_tile_map() => Err(Refusal::ThinWalls),
        _ if !maze.has_equal_costs() => Err(Refusal::UnequalCosts),
        _ if !maze.portal_ids().is_empty() => Err(Refusal::Portals),
        Diagonals::Never | Diagonals::NoCorners => Ok(()),
        Diagonals::OneCorner | Diagonals::Squeeze => Err(Refusal::CutCorners),
    }
}

fn begin(maze: &Maze, tuning: &Tuning) -> NewSearch {
    static TABLES: LazyLock<[DirectionTable; 2]> = LazyLock::new(|| {
        [Diagonals::Never, Diagonals::NoCorners]
            .map(|rule| DirectionTable::new(|back, ways| worth_trying(rule, back, ways)))
    });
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
        worth_trying: &TABLES[usize::from(maze.diagonals() != Diagonals::Never)],
    };
    NewSearch::spreading(search, opening, vec![ranking])
}
