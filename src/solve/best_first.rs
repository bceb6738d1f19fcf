//! Best-first search: the loop that BFS, Dijkstra, greedy and A* share.
//!
//! It takes the open cell with the least f, and opens that cell's neighbours. Each solver's own
//! file says what f is, and what follows from that.

use super::frontier::{Frontier, Way};
use super::landmarks::Guide;
use super::search::{End, Stepper};
use super::{Log, NewSearch, Ranking, Side, Tuning};
use crate::maze::{Id, Maze};

pub(super) fn begin(maze: &Maze, tuning: &Tuning, ranking: Ranking) -> NewSearch {
    let (conventions, start, mut opening) = (tuning.conventions, &[maze.start_id()], Vec::new());
    let frontier =
        Frontier::new(maze, Side::Main, ranking.clone(), conventions, start, &mut opening);
    let search = BestFirst { frontier, early_goal: conventions.early_goal };
    NewSearch::spreading(search, opening, vec![ranking])
}

pub(super) struct BestFirst {
    pub frontier: Frontier,
    /// Ends when a goal is first seen. That is safe only in BFS, where no later way is shorter.
    pub early_goal: bool,
}

impl Stepper for BestFirst {
    #[inline(always)]
    fn advance(&mut self, maze: &Maze, log: &mut impl Log) -> Option<End> {
        let Self { frontier, early_goal } = self;
        let Some(cell) = frontier.take_next(log) else { return Some(End::NoPath) };
        // Not when the goal is first seen: until it is taken, a cheaper way may still turn up.
        if maze.is_goal(cell) {
            return Some(End::Found(frontier.nodes.route_to(maze, cell)));
        }
        let so_far = frontier.g(cell);
        for (by, next) in frontier.moves_onward(maze, cell) {
            let g = so_far + frontier.ranking.move_cost(maze, by, next);
            frontier.offer(maze, next, Way { parent: cell, by, g }, log);
            if *early_goal && maze.is_goal(next) {
                return Some(End::Found(frontier.nodes.route_to(maze, next)));
            }
        }
        None
    }

    fn peak_open(&self) -> usize {
        self.frontier.peak_open()
    }

    fn restart(&mut self, maze: &Maze, log: &mut impl Log) -> bool {
        self.frontier.restart(maze, &[maze.start_id()], maze.goal_ids(), log);
        true
    }

    fn forget(&mut self, _maze: &Maze, cells: &[Id]) {
        self.frontier.nodes.forget_moves(cells);
    }

    fn set_guide(&mut self, guide: Option<Guide>) {
        self.frontier.ranking.set_guide(guide);
    }
}
