//! Whole chains of jumps, for when only the route is wanted and not the steps.
//!
//! A cell where a sweep finds something, or where a corridor bends, offers no choice. So a *leap*
//! passes through such turns, and only its end waits on the open list. The leaps from a cell are its
//! *fan*. A fan is kept with the box that its scans looked at, and serves every later search whose
//! goals are outside that box, until the map is edited.

use super::scans::{Place, Run, Scans};
use crate::maze::{Cell, Dir, Dirs, Id, Maze};
use crate::solve::Log;
use crate::solve::cost::{Cost, DIAGONAL, STRAIGHT};
use crate::solve::frontier::{Frontier, Way};
use crate::solve::node_store::NodeStore;
use crate::solve::node_table::NodeTable;
use crate::solve::pruning::{DirectionTable, scans_of, sweeps};

/// After so many finds a sweep stops, since the search may never need the rest of it.
const MOST_FINDS: usize = 10;
/// A corridor may be a ring. This also keeps a leap's length within 32 bits.
const MOST_BENDS: usize = 24;
const MOST_SLOTS: usize = 1 << 18;

#[derive(Clone, Copy)]
struct Leap {
    to: Id,
    /// Its last move.
    by: Dir,
    /// Its cost on plain floor.
    length: u32,
    /// Where its corners begin in `corners`. They run from its origin to `to`.
    first_corner: u32,
}

#[derive(Clone, Copy)]
struct Fan {
    /// Its cell, and the way back from there.
    key: u32,
    seen: Area,
    /// Its place in `leaps`.
    first: u32,
    end: u32,
}

/// The least and the greatest column and row.
#[derive(Clone, Copy, Default)]
struct Area([i16; 2], [i16; 2]);

#[derive(Default)]
pub(super) struct Leaps {
    /// For each hash of a key, the place in `fans` of the latest that had it.
    slots: Vec<u32>,
    fans: Vec<Fan>,
    leaps: Vec<Leap>,
    corners: Vec<Id>,
    goals: Area,
    /// The leaps that have opened a cell in this search, in order.
    taken: Vec<u32>,
}

impl Leaps {
    pub fn begin(&mut self, maze: &Maze) {
        let cells = maze.grid().len() as usize;
        if self.slots.is_empty() {
            self.slots = vec![0; (cells / 2).next_power_of_two().min(MOST_SLOTS)];
        }
        if self.leaps.len() > cells.min(4 * MOST_SLOTS) {
            self.forget();
        }
        self.goals = maze.goals().map(Area::of).reduce(Area::with).unwrap_or_default();
        self.taken.clear();
    }

    pub fn forget(&mut self) {
        self.fans.clear();
        self.leaps.clear();
        self.corners.clear();
    }

    /// Opens the ends of the leaps from a cell that was just taken.
    #[inline(always)]
    pub fn expand(
        &mut self,
        maze: &Maze,
        frontier: &mut Frontier,
        scans: &mut Scans,
        cell: Id,
        log: &mut impl Log,
    ) {
        let key = cell << 4 | frontier.nodes.way_back(cell).map_or(8, |back| back.index().into());
        let slot = (key.wrapping_mul(0x9e37_79b1) >> 14) as usize & (self.slots.len() - 1);
        let fan = match self.fans.get(self.slots[slot] as usize) {
            Some(fan) if fan.key == key && !fan.seen.meets(self.goals) => *fan,
            _ => self.make_fan(maze, frontier, scans, key, slot),
        };
        let (so_far, price) = (frontier.g(cell), Cost::from(maze.price(maze.start_id())));
        let g = |leap: &Leap| so_far + price * Cost::from(leap.length);
        let leaps = &self.leaps[fan.first as usize..fan.end as usize];
        // Filtering them all at once avoids a hard-to-predict branch for each.
        let is_better = |leap: &Leap| frontier.nodes.is_improved_by(leap.to, g(leap));
        let mut better =
            leaps.iter().rfold(0_u64, |bits, leap| 2 * bits + u64::from(is_better(leap)));
        while better != 0 {
            let (place, leap) = (better.trailing_zeros(), &leaps[better.trailing_zeros() as usize]);
            if frontier.offer(maze, leap.to, Way { parent: cell, by: leap.by, g: g(leap) }, log) {
                self.taken.push(fan.first + place);
            }
            better &= better - 1;
        }
    }

    #[inline(never)]
    fn make_fan(
        &mut self,
        maze: &Maze,
        frontier: &mut Frontier,
        scans: &mut Scans,
        key: u32,
        slot: usize,
    ) -> Fan {
        let (origin, first) = (key >> 4, self.leaps.len() as u32);
        let (table, seen) = (DirectionTable::of(maze), Area::of(maze.grid().square_cell(origin)));
        let ways = table
            .get(frontier.nodes.way_back(origin), frontier.nodes.square_ways_out(maze, origin));
        let Self { leaps, corners, .. } = self;
        let mut maker = FanMaker {
            maze,
            nodes: &mut frontier.nodes,
            scans,
            table,
            origin,
            seen,
            leaps,
            corners,
        };
        maker.leap(ways);
        let fan = Fan { key, seen: maker.seen, first, end: self.leaps.len() as u32 };
        if !fan.seen.meets(self.goals) {
            self.slots[slot] = self.fans.len() as u32;
            self.fans.push(fan);
        }
        fan
    }

    /// Every cell from the start to a goal that has been taken.
    pub fn route_to(&self, maze: &Maze, goal: Id) -> Vec<Id> {
        let (grid, mut route, mut cell) = (maze.grid(), vec![goal], goal);
        for leap in self.taken.iter().rev().map(|&place| &self.leaps[place as usize]) {
            if leap.to != cell {
                continue;
            }
            let corners = &self.corners[leap.first_corner as usize..];
            let count = corners[1..].iter().take_while(|&&corner| corner != leap.to).count() + 1;
            for &corner in corners[..count].iter().rev() {
                let (from, to) = (grid.square_cell(cell), grid.square_cell(corner));
                let moves = from.x.abs_diff(to.x).max(from.y.abs_diff(to.y)) as i32;
                let step = (corner as i32 - cell as i32) / moves.max(1);
                route.extend((1..=moves).map(|times| cell.wrapping_add_signed(step * times)));
                cell = corner;
            }
        }
        route.reverse();
        route
    }
}

struct FanMaker<'a> {
    maze: &'a Maze,
    nodes: &'a mut NodeTable,
    scans: &'a mut Scans,
    table: &'a DirectionTable,
    origin: Id,
    seen: Area,
    leaps: &'a mut Vec<Leap>,
    corners: &'a mut Vec<Id>,
}

impl FanMaker<'_> {
    #[inline(always)]
    fn leap(&mut self, ways: Dirs) {
        let (sweeps, origin) = (sweeps(self.maze.diagonals()), Place::of(self.maze, self.origin));
        for dir in ways.without(sweeps) {
            let run = self.scans.run(self.maze, self.scans.ray(origin, dir));
            self.look_along(self.origin, dir, run.moves);
            self.land(self.origin, 0, dir, run);
        }
        for dir in ways.among(sweeps) {
            self.sweep(origin, dir);
        }
    }

    #[inline(always)]
    fn sweep(&mut self, origin: Place, dir: Dir) {
        let (maze, ways, most_leaps) = (self.maze, scans_of(dir), self.leaps.len() + MOST_FINDS);
        let step = if dir.is_diagonal() { DIAGONAL } else { STRAIGHT } as u32;
        let (mut rays, mut here, mut moves) =
            (ways.map(|way| self.scans.ray(origin, way)), self.origin, 0);
        let mut longest = [0; 2];
        loop {
            (here, moves) = (maze.grid().square_step(here, dir), moves + 1);
            if maze.is_goal(here) || self.leaps.len() >= most_leaps {
                let first_corner = self.corners.len() as u32;
                self.corners.extend([self.origin, here]);
                self.leaps.push(Leap { to: here, by: dir, length: moves * step, first_corner });
                break;
            }
            rays = rays.map(|ray| self.scans.shifted(ray, dir, 1));
            let (one, other) = (self.scans.run(maze, rays[0]), self.scans.run(maze, rays[1]));
            // Counted from the origin, which a diagonal has left that far behind.
            let behind = moves * u32::from(dir.is_diagonal());
            longest = [longest[0].max(behind + one.moves), longest[1].max(behind + other.moves)];
            if one.is_jump | other.is_jump {
                self.land(here, moves * step, ways[0], one);
                self.land(here, moves * step, ways[1], other);
            }
            if !maze.can_move_squarely(here, dir) {
                break;
            }
        }
        for (way, moves) in [(dir, moves), (ways[0], longest[0]), (ways[1], longest[1])] {
            self.look_along(self.origin, way, moves);
        }
    }

    /// Adds the leap that a scan from `turn` has found, if any, and follows it round any bends.
    #[inline(always)]
    fn land(&mut self, turn: Id, mut length: u32, mut by: Dir, mut run: Run) {
        if !run.is_jump {
            return;
        }
        let (maze, first_corner, mut to) = (self.maze, self.corners.len(), turn);
        self.corners.extend([self.origin, turn]);
        for bends_left in (0..=MOST_BENDS).rev() {
            to = maze.grid().square_steps(to, by, run.moves);
            length += run.moves * STRAIGHT as u32;
            self.corners.push(to);
            let onward = self.table.get(Some(by.opposite()), self.nodes.square_ways_out(maze, to));
            let is_bend = |&dir: &Dir| onward == dir.into() && !sweeps(maze.diagonals()).has(dir);
            let may_go_on = bends_left > 0 && !maze.is_goal(to);
            let Some(dir) = onward.first().filter(|dir| is_bend(dir) && may_go_on) else { break };
            (by, run) = (dir, self.scans.run(maze, self.scans.ray(Place::of(maze, to), dir)));
            self.look_along(to, by, run.moves);
            if !run.is_jump {
                return self.corners.truncate(first_corner);
            }
        }
        self.leaps.push(Leap { to, by, length, first_corner: first_corner as u32 });
    }

    #[inline(always)]
    fn look_along(&mut self, from: Id, dir: Dir, moves: u32) {
        let (Cell { x, y }, (dx, dy)) = (self.maze.grid().square_cell(from), dir.delta());
        let end = [x as i32 + dx * moves as i32, y as i32 + dy * moves as i32].map(|it| it as i16);
        self.seen = self.seen.with(Area(end, end));
    }
}

impl Area {
    #[inline(always)]
    fn of(Cell { x, y }: Cell) -> Self {
        Self([x as i16, y as i16], [x as i16, y as i16])
    }

    #[inline(always)]
    fn with(self, other: Self) -> Self {
        Self(
            [0, 1].map(|axis| self.0[axis].min(other.0[axis])),
            [0, 1].map(|axis| self.1[axis].max(other.1[axis])),
        )
    }

    #[inline(always)]
    fn meets(self, other: Self) -> bool {
        let overlaps =
            |axis: usize| (self.0[axis] <= other.1[axis]) & (other.0[axis] <= self.1[axis]);
        overlaps(0) & overlaps(1)
    }
}
