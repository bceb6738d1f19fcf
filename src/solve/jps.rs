//! Jump point search: A* that leaps along straight lines, and opens only the cells where a best
//! route might have to turn.
//!
//! It promises the least cost. Of the many equal routes across open ground it follows just one
//! kind, which holds only on a tile map with equal costs, no portals and no cutting of corners.
//!
//! Moves are of two ranks. A *sweep* (diagonal, or vertical when there are no diagonals) sends
//! *scans* out sideways from every cell that it passes. A scan runs straight until it passes the
//! end of an obstacle, behind which lies ground that no earlier scan could reach.

use std::array::from_fn;
use std::hint::select_unpredictable;
use std::sync::LazyLock;

use super::frontier::{Frontier, Way};
use super::scans::{Place, Run, Scans};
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
    let search = Jps {
        frontier: Frontier::new(maze, Side::Main, ranking.clone(), &[start], &mut opening),
        scans: Scans::new(maze),
        rules: &RULES[usize::from(maze.diagonals() != Diagonals::Never)],
        origin: Place::of(maze, start),
        untried: Dirs::NONE,
        swept: 0,
    };
    Begun { search: Box::new(search), opening, rankings: vec![ranking] }
}

/// A sweep can cover the whole map, so it pauses once it has scanned this many cells.
const CELLS_AN_ADVANCE: u32 = 2048;

struct Jps {
    frontier: Frontier,
    scans: Scans,
    rules: &'static Rules,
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
            let Some(cell) = self.frontier.take_next(log) else { return Some(End::NoPath) };
            // The guess is quicker to work out than the maze is to fetch from memory.
            if self.frontier.ranking.f(0, cell) == 0 && maze.is_goal(cell) {
                return Some(End::Found(self.route_to(maze, cell)));
            }
            let ways = self.frontier.nodes.remembered(cell, || maze.square_ways_out(cell));
            self.untried = self.rules.onward(self.frontier.nodes.way_back(cell), ways);
            self.origin = Place::of(maze, cell);
        }
        for dir in self.untried.without(self.rules.sweeps) {
            let run = self.scans.run(maze, self.scans.ray(self.origin, dir));
            self.land(maze, dir, run, log);
        }
        self.untried = self.untried.among(self.rules.sweeps);
        for dir in self.untried {
            let run = self.sweep(maze, dir)?;
            self.land(maze, dir, run, log);
            self.untried = self.untried.without(dir);
        }
        None
    }

    fn restart(&mut self, maze: &Maze) -> bool {
        self.frontier.restart(maze, &[maze.start_id()], maze.goal_ids());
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
            let parent = self.origin.cell();
            let g = self.frontier.g(parent) + u64::from(run.moves) * price(maze, by);
            let cell = maze.grid().square_steps(parent, by, run.moves);
            self.frontier.offer(maze, cell, Way { parent, by, g }, log);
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

    /// Fills in the cells between the jump points.
    fn route_to(&self, maze: &Maze, goal: Id) -> Vec<Id> {
        let (mut route, mut cell) = (vec![goal], goal);
        while let Some(back) = self.frontier.nodes.way_back(cell) {
            let (mut g, price) = (self.frontier.g(cell), price(maze, back));
            loop {
                (cell, g) = (maze.grid().square_step(cell, back), g - price);
                route.push(cell);
                if self.frontier.nodes.is_closed(cell) && self.frontier.g(cell) == g {
                    break;
                }
            }
        }
        route.reverse();
        route
    }
}

/// Every cell costs what the start does.
#[inline(always)]
fn price(maze: &Maze, dir: Dir) -> cost::Cost {
    cost::of_move(maze, dir, maze.start_id())
}

/// The two scans that a sweep sends out.
#[inline]
fn scans_of(sweep: Dir) -> [Dir; 2] {
    select_unpredictable(sweep.is_diagonal(), sweep.parts().into(), [Dir::RIGHT, Dir::LEFT])
}

/// Without diagonals, and with them.
static RULES: LazyLock<[Rules; 2]> = LazyLock::new(|| {
    [
        Rules::new(Dirs::STRAIGHT, Dirs::from(Dir::DOWN).with(Dir::UP)),
        Rules::new(Dirs::COMPASS, Dirs::DIAGONAL),
    ]
});

/// Where a best route might go on, worked out once for every neighbourhood.
struct Rules {
    sweeps: Dirs,
    /// By the way back, with the start's last, and by the cell's ways out.
    onward: [[u8; 256]; 9],
}

impl Rules {
    fn new(legal: Dirs, sweeps: Dirs) -> Self {
        let worth_trying = |back: usize, ways: Dirs| {
            let Some(back) = Dirs::COMPASS.into_iter().nth(back) else { return ways };
            let dir = back.opposite();
            if sweeps.has(dir) {
                return scans_of(dir).into_iter().fold(dir.into(), Dirs::with);
            }
            // A turn is forced if the cell before could not have made it.
            let sides = Dirs::STRAIGHT.among(ways).without(dir).without(back);
            let turns =
                sides.keep(|side| Dirs::from(side).diagonals_after(back).among(ways).is_empty());
            turns.union(turns.diagonals_after(dir)).with(dir)
        };
        let entry = |back, ways| worth_trying(back, ways).among(ways).among(legal).bits();
        Self {
            sweeps,
            onward: from_fn(|back| from_fn(|ways| entry(back, Dirs::from_bits(ways as u8)))),
        }
    }

    #[inline(always)]
    fn onward(&self, back: Option<Dir>, ways: Dirs) -> Dirs {
        let back = back.map_or(8, |back| back.index() % 8);
        Dirs::from_bits(self.onward[usize::from(back)][usize::from(ways.bits())])
    }
}
