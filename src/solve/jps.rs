//! Jump point search: A* that leaps along straight lines, and opens only the cells where a best
//! route might have to turn.
//!
//! It promises the least cost. Of the many equal routes across open ground it follows just one
//! kind, which holds only on a tile map with equal costs, no portals and no cutting of corners.
//!
//! Moves are of two ranks. A *sweep* (diagonal, or vertical when there are no diagonals) sends
//! *scans* out sideways from every cell that it passes. A scan runs straight until it passes the
//! end of an obstacle, behind which lies ground that no earlier scan could reach.

use std::hint::select_unpredictable;

use super::front::{Front, Way};
use super::scans::{Place, Run, Scans, forced_turns};
use super::search::{End, Stepper};
use super::{Begun, Entry, Estimate, Log, Promise, Ranking, Refusal, Side, Solver, cost};
use crate::maze::{Diagonals, Dir, Dirs, Id, Maze};

pub(super) const ENTRY: Entry = Entry::new("jps", Promise::LeastCost, begin).checking(check);

fn check(maze: &Maze) -> Result<(), Refusal> {
    match maze.diagonals() {
        _ if !maze.grid().is_square() => Err(Refusal::NotSquare),
        _ if !maze.is_tile_map() => Err(Refusal::ThinWalls),
        _ if !maze.has_equal_costs() => Err(Refusal::UnequalCosts),
        _ if !maze.portals().is_empty() => Err(Refusal::Portals),
        Diagonals::Never | Diagonals::NoCorners => Ok(()),
        Diagonals::OneCorner | Diagonals::Squeeze => Err(Refusal::CutCorners),
    }
}

fn begin(maze: &Maze, solver: &Solver) -> Begun {
    let ranking = Ranking::CostPlusGuess(Estimate::new(maze, solver, maze.goal_ids()));
    let (start, mut opening) = (maze.start_id(), Vec::new());
    let front = Front::new(maze, Side::Main, ranking.clone(), &[start], &mut opening);
    let origin = Place::of(maze, start);
    let search = Jps { front, scans: Scans::new(maze), origin, untried: Dirs::NONE, swept: 0 };
    Begun { search: Box::new(search), opening, rankings: vec![ranking] }
}

/// A sweep can cover the whole map, so it pauses once it has scanned this many cells.
const CELLS_AN_ADVANCE: u32 = 2048;

struct Jps {
    front: Front,
    scans: Scans,
    /// The jump point being expanded, and the directions still to try from it.
    origin: Place,
    untried: Dirs,
    /// How many moves the first of those has made, if it is a sweep that has paused.
    swept: u32,
}

impl Stepper for Jps {
    #[inline(always)]
    fn advance(&mut self, maze: &Maze, log: &mut impl Log) -> Option<End> {
        if self.untried.is_empty() {
            let Some(cell) = self.front.take_next(log) else { return Some(End::NoPath) };
            if maze.is_goal(cell) {
                return Some(End::Found(self.route_to(maze, cell)));
            }
            let came_by = self.front.ledger.way_back(cell).map(Dir::opposite);
            let onward = came_by.map_or(Dirs::COMPASS, |dir| worth_trying(maze, cell, dir));
            (self.origin, self.untried) =
                (Place::of(maze, cell), self.front.ledger.ways_out(maze, cell).among(onward));
        }
        for dir in self.untried.without(sweeps(maze)) {
            let run = self.scans.run(maze, self.origin, dir);
            self.land(maze, dir, run, log);
        }
        self.untried = self.untried.among(sweeps(maze));
        for dir in self.untried {
            let run = self.sweep(maze, dir)?;
            self.land(maze, dir, run, log);
            self.untried = self.untried.without(dir);
        }
        None
    }

    fn restart(&mut self, maze: &Maze) -> bool {
        self.front.restart(maze, &[maze.start_id()], maze.goal_ids());
        self.scans.move_goals(maze);
        (self.untried, self.swept) = (Dirs::NONE, 0);
        true
    }
}

impl Jps {
    /// Opens the jump point at the end of a run from the origin, if there is one.
    #[inline(always)]
    fn land(&mut self, maze: &Maze, by: Dir, run: Run, log: &mut impl Log) {
        if run.is_jump {
            let (parent, cell) =
                (self.origin.cell(), self.scans.beyond(self.origin, by, run.moves).cell());
            let g = self.front.g(parent) + u64::from(run.moves) * cost::of_move(maze, by, parent);
            self.front.offer(maze, cell, Way { parent, by, g }, log);
        }
    }

    /// Goes on until an obstacle, a goal, or a cell whose scans find something. `None` is a pause.
    #[inline(always)]
    fn sweep(&mut self, maze: &Maze, dir: Dir) -> Option<Run> {
        let (one, other) = scans_of(dir);
        let mut moves = std::mem::take(&mut self.swept);
        let (mut here, mut scanned) = (self.scans.beyond(self.origin, dir, moves), 0);
        while scanned < CELLS_AN_ADVANCE {
            (here, moves) = (self.scans.beyond(here, dir, 1), moves + 1);
            let (one, other) = (self.scans.run(maze, here, one), self.scans.run(maze, here, other));
            let is_jump = maze.is_goal(here.cell()) | one.is_jump | other.is_jump;
            if is_jump || !maze.can_move_squarely(here.cell(), dir) {
                return Some(Run { moves, is_jump });
            }
            scanned += one.moves + other.moves;
        }
        self.swept = moves;
        None
    }

    /// Fills in the cells between the jump points.
    fn route_to(&self, maze: &Maze, goal: Id) -> Vec<Id> {
        let (mut route, mut cell) = (vec![goal], goal);
        while let Some(dir) = self.front.ledger.way_back(cell).map(Dir::opposite) {
            let mut g = self.front.g(cell);
            loop {
                g -= cost::of_move(maze, dir, cell);
                cell = maze.follow(cell, dir.opposite());
                route.push(cell);
                if self.front.ledger.is_closed(cell) && self.front.g(cell) == g {
                    break;
                }
            }
        }
        route.reverse();
        route
    }
}

#[inline]
fn sweeps(maze: &Maze) -> Dirs {
    match maze.diagonals() {
        Diagonals::Never => Dirs::from(Dir::DOWN).with(Dir::UP),
        _ => Dirs::DIAGONAL,
    }
}

/// The two scans that a sweep sends out.
#[inline]
fn scans_of(sweep: Dir) -> (Dir, Dir) {
    select_unpredictable(sweep.is_diagonal(), sweep.parts(), (Dir::RIGHT, Dir::LEFT))
}

/// The directions in which a best route that came by `dir` might go on.
#[inline(always)]
fn worth_trying(maze: &Maze, cell: Id, dir: Dir) -> Dirs {
    let (one, other) = scans_of(dir);
    let before = maze.grid().square_step(cell, dir.opposite());
    let turns = forced_turns(maze.exits(before), maze.exits(cell), dir);
    let after_a_scan = turns.and(turns.diagonals_after(dir));
    let after_a_sweep = Dirs::from(one).with(other);
    select_unpredictable(sweeps(maze).has(dir), after_a_sweep, after_a_scan).with(dir)
}
