//! The wall follower: walks until it meets a wall, and then keeps its left hand on it.
//!
//! In a perfect maze that passes every cell. With loops the wall may not join the others, and it
//! gives up when it is back where it first touched that wall. It takes no diagonals or portals;
//! a tunnel has walls like any passage. Every move is a step; the route that it reports is its walk
//! with the detours cut out.

use super::cost::STRAIGHT;
use super::search::{End, Stepper};
use super::visited::VisitedCells;
use super::{Event, Log, Memory, NewSearch, Promise, Side, SolverSpec};
use crate::maze::{Dir, Id, Maze, Shape};

pub(super) const SPEC: SolverSpec =
    SolverSpec::on_mazes("wall-follower", Promise::None, |maze, _| {
        NewSearch::walking(WallFollower {
            visited: VisitedCells::new(maze),
            depths: vec![0; maze.grid().len() as usize],
            here: None,
            // Going round a ring, it might never meet a wall.
            heading: if maze.shape() == Shape::Polar { Dir::OUTWARD } else { Dir::RIGHT },
            behind: Dir::LEFT,
            first_move_on_wall: None,
        })
    })
    .remembering(Memory::Nothing);

struct WallFollower {
    // The choice of each move needs neither of these. They only give the route at the end.
    visited: VisitedCells,
    depths: Vec<u32>,
    here: Option<Id>,
    heading: Dir,
    /// The side that it came in by.
    behind: Dir,
    first_move_on_wall: Option<(Id, Dir)>,
}

impl WallFollower {
    /// The first exit clockwise after `side`.
    fn exit_after(maze: &Maze, cell: Id, side: Dir) -> Option<Dir> {
        let mut sides =
            std::iter::successors(Some(side), |&s| Some(maze.grid().clockwise(cell, s)));
        if maze.exits(cell).union(maze.tunnel_sides(cell)).is_empty() {
            return None;
        }
        sides.by_ref().skip(1).find_map(|side| maze.way_towards(cell, side))
    }

    /// The next move, or `None` if it is going round in circles.
    fn choose(&mut self, maze: &Maze, here: Id) -> Option<Dir> {
        match self.first_move_on_wall {
            None if let Some(ahead) = maze.way_towards(here, self.heading) => Some(ahead),
            None => {
                let turn = Self::exit_after(maze, here, self.heading)?;
                self.first_move_on_wall = Some((here, turn));
                Some(turn)
            }
            Some(first) => {
                Self::exit_after(maze, here, self.behind).filter(|&turn| (here, turn) != first)
            }
        }
    }

    fn arrive(
        &mut self,
        maze: &Maze,
        cell: Id,
        back: Option<Dir>,
        log: &mut impl Log,
    ) -> Option<End> {
        log.record(Event::Taken { side: Side::Main, cell });
        let parent = self.here.replace(cell).unwrap_or(cell);
        if !self.visited.is_seen(cell) {
            self.visited.see(cell, back);
            let depth = self.depths[parent as usize] + u32::from(back.is_some());
            self.depths[cell as usize] = depth;
            let g = u64::from(depth) * STRAIGHT;
            log.record(Event::Reached { side: Side::Main, cell, parent, g });
        }
        maze.is_goal(cell).then(|| End::Found(self.visited.route_to(maze, cell)))
    }
}

impl Stepper<Maze> for WallFollower {
    fn advance(&mut self, maze: &Maze, log: &mut impl Log) -> Option<End> {
        let Some(here) = self.here else { return self.arrive(maze, maze.start_id(), None, log) };
        let Some(by) = self.choose(maze, here) else { return Some(End::GaveUp) };
        let back = maze.grid().back(here, by);
        (self.heading, self.behind) = (by.heading(), back.heading());
        self.arrive(maze, maze.follow(here, by), Some(back), log)
    }

    /// It keeps only the cell that it stands in.
    fn peak_open(&self) -> usize {
        1
    }
}
