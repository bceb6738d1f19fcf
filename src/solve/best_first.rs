//! Best-first search: the loop that BFS, Dijkstra, greedy and A* share.
//!
//! It takes the open cell with the least f, and opens that cell's neighbours. Each solver's own
//! file says what f is, and what follows from that.

use super::frontier::{Frontier, Way};
use super::search::{End, Stepper};
use super::{Begun, Log, Ranking, Side};
use crate::maze::Maze;

pub(super) fn begin(maze: &Maze, ranking: Ranking) -> Begun {
    let mut opening = Vec::new();
    let frontier =
        Frontier::new(maze, Side::Main, ranking.clone(), &[maze.start_id()], &mut opening);
    Begun { search: Box::new(BestFirst(frontier)), opening, rankings: vec![ranking] }
}

pub(super) struct BestFirst(pub Frontier);

impl Stepper for BestFirst {
    #[inline(always)]
    fn advance(&mut self, maze: &Maze, log: &mut impl Log) -> Option<End> {
        let Self(frontier) = self;
        let Some(cell) = frontier.take_next(log) else { return Some(End::NoPath) };
        // Not when the goal is first seen: until it is taken, a cheaper way may still turn up.
        if maze.is_goal(cell) {
            return Some(End::Found(frontier.nodes.route_to(maze, cell)));
        }
        let so_far = frontier.g(cell);
        for (by, next) in frontier.moves_onward(maze, cell) {
            let g = so_far + frontier.ranking.move_cost(maze, by, next);
            frontier.offer(maze, next, Way { parent: cell, by, g }, log);
        }
        None
    }

    fn restart(&mut self, maze: &Maze) -> bool {
        self.0.restart(maze, &[maze.start_id()], maze.goal_ids());
        true
    }
}
