//! Trémaux's method: what a person with a piece of chalk can do from inside the maze.
//!
//! Mark each passage as you walk it. On meeting an old cell by a new passage, turn back. With no
//! unmarked passage left, leave by the one that first brought you. It promises a route if there is
//! one, and walks no passage more than twice. Every move is a step, the moves back too.

use super::search::{End, Stepper};
use super::walk::Walk;
use super::{Event, Log, Memory, NewSearch, Promise, Side, SolverSpec};
use crate::maze::{Dirs, Maze};

pub(super) const SPEC: SolverSpec =
    SolverSpec::on_mazes("tremaux", Promise::AnyRoute, |maze, _| {
        let chalk = vec![Dirs::NONE; maze.grid().len() as usize];
        NewSearch::walking(Tremaux { walk: Walk::default(), chalk, turning_back: false })
    })
    .remembering(Memory::Chalk);

struct Tremaux {
    walk: Walk,
    /// The passages out of each cell that have been walked.
    chalk: Vec<Dirs>,
    turning_back: bool,
}

impl Stepper<Maze> for Tremaux {
    fn advance(&mut self, maze: &Maze, log: &mut impl Log) -> Option<End> {
        let Self { walk, chalk, turning_back } = self;
        let Some(here) = walk.here() else { return walk.enter(maze, maze.start_id(), log) };
        if std::mem::take(turning_back) {
            log.record(Event::Taken { side: Side::Main, cell: here });
            return None;
        }
        let Some(by) = maze.ways_out(here).without(chalk[here as usize]).first() else {
            *turning_back = true;
            return walk.back_up(log);
        };
        let next = maze.follow(here, by);
        chalk[here as usize] = chalk[here as usize].with(by);
        chalk[next as usize] = chalk[next as usize].with(maze.grid().back(here, by));
        if !walk.has_seen(next) {
            return walk.enter(maze, next, log);
        }
        log.record(Event::Taken { side: Side::Main, cell: next });
        *turning_back = true;
        None
    }

    fn peak_open(&self) -> usize {
        self.walk.peak
    }
}
