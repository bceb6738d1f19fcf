//! Dead-end filling: what a person with a pencil can do from above.
//!
//! Fill each dead end back to its junction, but never the start or a goal. In a perfect maze only
//! the route is left. Loops survive, so a breadth-first search then traces a way through what
//! remains. It promises a route if there is one, and always looks at the whole maze.

use super::best_first::BestFirst;
use super::frontier::Frontier;
use super::node_store::NodeStore;
use super::node_table::NodeTable;
use super::search::{End, Stepper};
use super::{Event, Log, NewSearch, Promise, Ranking, Side, SolverSpec};
use crate::maze::{Id, Maze};

pub(super) const SPEC: SolverSpec =
    SolverSpec::on_mazes("dead-end", Promise::AnyRoute, |maze, tuning| {
        let mut opening = Vec::new();
        let frontier = Frontier::new(
            maze,
            Side::Main,
            Ranking::Moves,
            tuning.conventions,
            &[maze.start_id()],
            &mut opening,
        );
        let tracer = BestFirst { frontier, early_goal: false };
        let search = DeadEnd { tracer, scanned: 0, following: None };
        NewSearch::spreading(search, opening, vec![Ranking::Moves])
    });

struct DeadEnd {
    /// Its closed cells are the filled ones, so it never enters them.
    tracer: BestFirst<NodeTable>,
    scanned: Id,
    /// The cell beyond the one just filled, which may have become a dead end.
    following: Option<Id>,
}

impl Stepper<Maze> for DeadEnd {
    fn advance(&mut self, maze: &Maze, log: &mut impl Log) -> Option<End> {
        let cell = match self.following.take() {
            Some(cell) => cell,
            None if self.scanned == maze.grid().len() => return self.tracer.advance(maze, log),
            None => {
                self.scanned += 1;
                self.scanned - 1
            }
        };
        let frontier = &mut self.tracer.frontier;
        let is_filled = |cell| frontier.nodes.is_closed(cell);
        if !maze.is_open(cell) || is_filled(cell) || cell == maze.start_id() || maze.is_goal(cell) {
            return None;
        }
        let mut ways = maze.moves_from(cell).map(|(_, next)| next).filter(|&next| !is_filled(next));
        if let (only_way, None) = (ways.next(), ways.next()) {
            self.following = only_way;
            frontier.rule_out(cell, log);
            log.record(Event::Taken { side: Side::Second, cell });
        }
        None
    }

    fn peak_open(&self) -> usize {
        self.tracer.frontier.peak_open()
    }
}
