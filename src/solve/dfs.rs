//! Depth-first search: goes deeper at the first unseen neighbour, and backs up when there is none.
//!
//! It promises a route if there is one, and its stack is that route. Once there are loops the route
//! can be far from the shortest. How soon it is found depends on luck with the order of directions.

use super::search::{End, Stepper};
use super::walk::Walk;
use super::{Begun, Entry, Log, Memory, Promise};
use crate::maze::Maze;

pub(super) const ENTRY: Entry =
    Entry::new("dfs", Promise::AnyRoute, |maze, _| Begun::walking(Dfs(Walk::new(maze))))
        .remembering(Memory::Stack);

struct Dfs(Walk);

impl Stepper for Dfs {
    fn advance(&mut self, maze: &Maze, log: &mut impl Log) -> Option<End> {
        let Self(walk) = self;
        let Some(here) = walk.here() else { return walk.enter(maze, maze.start_id(), None, log) };
        match maze.moves_from(here).find(|&(_, next)| !walk.has_seen(next)) {
            Some((by, next)) => walk.enter(maze, next, Some(by), log),
            None => walk.back_up(log),
        }
    }
}
