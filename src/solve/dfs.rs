//! Depth-first search: goes deeper at the first unseen neighbour, and backs up when there is none.
//!
//! It promises a route if there is one, and its stack is that route. Once there are loops the route
//! can be far from the shortest. How soon it is found depends on luck with the order of directions.

use super::search::{End, Stepper};
use super::walk::Walk;
use super::{Log, Memory, MoveOrder, NewSearch, Promise, SolverSpec};
use crate::maze::Maze;

pub(super) const SPEC: SolverSpec = SolverSpec::new("dfs", Promise::AnyRoute, |maze, tuning| {
    NewSearch::walking(Dfs { walk: Walk::new(maze), order: tuning.conventions.order })
})
.remembering(Memory::Stack)
.with_move_order();

struct Dfs {
    walk: Walk,
    order: MoveOrder,
}

impl Stepper for Dfs {
    fn advance(&mut self, maze: &Maze, log: &mut impl Log) -> Option<End> {
        let Self { walk, order } = self;
        let Some(here) = walk.here() else { return walk.enter(maze, maze.start_id(), None, log) };
        match order.moves(maze, here, maze.ways_out(here)).find(|&(_, next)| !walk.has_seen(next)) {
            Some((by, next)) => walk.enter(maze, next, Some(by), log),
            None => walk.back_up(log),
        }
    }

    fn peak_open(&self) -> usize {
        self.walk.peak
    }
}
