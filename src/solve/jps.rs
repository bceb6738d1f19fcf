//! Jump point search: A* that leaps along straight lines, and opens only the cells where a best
//! route might have to turn.
//!
//! It promises the least cost. Of the many equal routes across open ground it follows just one
//! kind, which holds only on a tile map with equal costs, no portals and no cutting of corners.
//!
//! Moves are of two ranks. A *sweep* (diagonal, or vertical when there are no diagonals) sends
//! *scans* out sideways from every cell that it passes. A scan runs straight until it passes the
//! end of an obstacle, behind which lies ground that no earlier scan could reach.

use super::front::{Front, Way};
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
    let search = Jps { front, origin: start, untried: Dirs::NONE, reached: start, leaps: 0 };
    Begun { search: Box::new(search), opening, rankings: vec![ranking] }
}

struct Jps {
    front: Front,
    /// The jump point being expanded, and the directions still to try from it.
    origin: Id,
    untried: Dirs,
    /// How far the first of those has got. A sweep can cover the whole map, so it goes a cell at
    /// a time.
    reached: Id,
    leaps: u64,
}

impl Stepper for Jps {
    fn advance(&mut self, maze: &Maze, log: &mut impl Log) -> Option<End> {
        let Some(dir) = self.untried.first() else { return self.take_next(maze, log) };
        let (reached, leaps) = (self.reached, self.leaps);
        let jump_point = match scans_of(maze, dir) {
            None => scan(maze, reached, dir),
            Some(_) if !maze.ways_out(reached).has(dir) => None,
            Some(scans) => {
                let next = maze.follow(reached, dir);
                if !maze.is_goal(next) && scans.iter().all(|&s| scan(maze, next, s).is_none()) {
                    (self.reached, self.leaps) = (next, leaps + 1);
                    return None;
                }
                Some((next, leaps + 1))
            }
        };
        if let Some((cell, moves)) = jump_point {
            let g = self.front.g(self.origin) + moves * cost::of_move(maze, dir, cell);
            self.front.offer(maze, cell, Way { parent: self.origin, by: dir, g }, log);
        }
        (self.untried, self.reached, self.leaps) = (self.untried.without(dir), self.origin, 0);
        None
    }
}

impl Jps {
    fn take_next(&mut self, maze: &Maze, log: &mut impl Log) -> Option<End> {
        let Some(cell) = self.front.take_next(log) else { return Some(End::NoPath) };
        if maze.is_goal(cell) {
            return Some(End::Found(self.route_to(maze, cell)));
        }
        let came_by = self.front.marks.way_back(cell).map(Dir::opposite);
        let onward = came_by.map_or(Dirs::COMPASS, |dir| worth_trying(maze, cell, dir));
        (self.origin, self.reached, self.untried) = (cell, cell, maze.ways_out(cell).among(onward));
        None
    }

    /// Fills in the cells between the jump points.
    fn route_to(&self, maze: &Maze, goal: Id) -> Vec<Id> {
        let (mut route, mut cell) = (vec![goal], goal);
        while let Some(dir) = self.front.marks.way_back(cell).map(Dir::opposite) {
            let mut g = self.front.g(cell);
            loop {
                g -= cost::of_move(maze, dir, cell);
                cell = maze.follow(cell, dir.opposite());
                route.push(cell);
                if self.front.marks.is_closed(cell) && self.front.g(cell) == g {
                    break;
                }
            }
        }
        route.reverse();
        route
    }
}

/// The two scans that a sweep in `dir` sends out, or `None` if `dir` is itself a scan.
fn scans_of(maze: &Maze, dir: Dir) -> Option<[Dir; 2]> {
    match dir {
        Dir::DOWN | Dir::UP if maze.diagonals() == Diagonals::Never => {
            Some([Dir::RIGHT, Dir::LEFT])
        }
        _ => dir.is_diagonal().then(|| dir.parts().into()),
    }
}

/// Runs straight to the next goal or forced turn, and counts the moves.
fn scan(maze: &Maze, from: Id, dir: Dir) -> Option<(Id, u64)> {
    let (mut cell, mut moves) = (from, 0);
    while maze.exits(cell).has(dir) {
        (cell, moves) = (maze.grid().step(cell, dir), moves + 1);
        if maze.is_goal(cell) || !forced_turns(maze, cell, dir).is_empty() {
            return Some((cell, moves));
        }
    }
    None
}

/// The sides that are open at `cell` but were blocked one move before.
fn forced_turns(maze: &Maze, cell: Id, dir: Dir) -> Dirs {
    let before = maze.grid().step(cell, dir.opposite());
    maze.exits(cell).without(maze.exits(before)).without(dir.opposite())
}

/// The directions in which a best route that came by `dir` might go on.
fn worth_trying(maze: &Maze, cell: Id, dir: Dir) -> Dirs {
    if let Some([one, other]) = scans_of(maze, dir) {
        return Dirs::from(dir).with(one).with(other);
    }
    forced_turns(maze, cell, dir).into_iter().fold(dir.into(), |dirs: Dirs, side| {
        let ((dx, dy), (sx, sy)) = (dir.delta(), side.delta());
        dirs.with(side).with(Dir::towards(dx + sx, dy + sy).unwrap_or(side))
    })
}
