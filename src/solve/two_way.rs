//! Two-way search: one frontier from the start and one from the goals, taking turns.
//!
//! The first contact between them need not lie on the best route. So each contact is only noted,
//! and the search goes on until the open lists prove that no better one can come.

use super::cost::Cost;
use super::frontier::{Frontier, Way};
use super::node_store::NodeStore;
use super::search::{End, Stepper};
use super::searchable::Searchable;
use super::{Log, NewSearch, Ranking, Side, Tuning};
use crate::maze::{Id, Maze};

pub(super) fn begin(
    maze: &Maze,
    tuning: &Tuning,
    forward: Ranking,
    backward: Ranking,
) -> NewSearch {
    let (rankings, mut opening) = (vec![forward.clone(), backward.clone()], Vec::new());
    let mut frontier = |side, ranking, roots: &[Id]| {
        Frontier::new(maze, side, ranking, tuning.conventions, roots, &mut opening)
    };
    let search = TwoWay {
        forward: frontier(Side::Main, forward, &[maze.start_id()]),
        backward: frontier(Side::Second, backward, maze.goal_ids()),
        forward_next: true,
        best: None,
        peak: 0,
    };
    NewSearch::spreading(search, opening, rankings)
}

struct TwoWay {
    forward: Frontier,
    backward: Frontier,
    forward_next: bool,
    best: Option<Contact>,
    /// The most cells that were open, on both sides together, as a step began.
    peak: usize,
}

/// A move that joins the two frontiers, and the cost of the whole route through it.
#[derive(Clone, Copy)]
struct Contact {
    cost: Cost,
    from: Id,
    to: Id,
}

impl TwoWay {
    /// The least that any route not yet found could cost; `None` if there can be no other.
    fn lower_bound(&mut self) -> Option<Cost> {
        let (ahead, behind) = (self.forward.least_f()?, self.backward.least_f()?);
        // With a heuristic, each f estimates a whole route. Without, it covers only its own side.
        Some(if self.forward.ranking.is_blind() { ahead + behind } else { ahead.max(behind) })
    }

    fn end(&mut self, maze: &Maze) -> Option<End> {
        let bound = self.lower_bound();
        let Some(Contact { cost, from, to }) = self.best else {
            return bound.is_none().then_some(End::NoPath);
        };
        // As in a one-way search, a goal counts only once it has been taken up.
        let goal_waits = maze.is_goal(to) && !self.backward.nodes.is_closed(to);
        if goal_waits || bound.is_some_and(|bound| bound < cost) {
            return None;
        }
        let mut route = self.forward.nodes.route_to(maze, from);
        route.extend(self.backward.nodes.route_to(maze, to).iter().rev());
        Some(End::Found(route))
    }
}

impl Stepper<Maze> for TwoWay {
    fn advance(&mut self, maze: &Maze, log: &mut impl Log) -> Option<End> {
        self.peak = self.peak_open();
        let forwards = self.forward_next;
        self.forward_next = !forwards;
        let (frontier, other) = match forwards {
            true => (&mut self.forward, &mut self.backward),
            false => (&mut self.backward, &mut self.forward),
        };
        let Some(cell) = frontier.take_next(log) else { return self.end(maze) };
        if cell == maze.start_id() && maze.is_goal(cell) {
            return Some(End::Found(vec![cell]));
        }
        // No cell is taken up by both frontiers.
        if other.nodes.is_seen(cell) {
            other.rule_out(cell, log);
        }
        for (by, next) in frontier.order.moves(maze, cell, maze.ways_out(cell)) {
            // The backward frontier retraces moves, so what it pays for is the cell that it leaves.
            let (from, to) = if forwards { (cell, next) } else { (next, cell) };
            let g = maze.g_after(&frontier.ranking, frontier.g(cell), by, to);
            if other.nodes.is_seen(next) {
                let cost = g + other.g(next);
                if self.best.is_none_or(|best| cost < best.cost) {
                    self.best = Some(Contact { cost, from, to });
                }
            }
            if !other.nodes.is_closed(next) {
                frontier.offer(maze, next, Way { parent: cell, by, g }, log);
            }
        }
        self.end(maze)
    }

    fn peak_open(&self) -> usize {
        self.peak.max(self.forward.open_nodes() + self.backward.open_nodes())
    }

    fn restart(&mut self, maze: &Maze, log: &mut impl Log) -> bool {
        let (start, goals) = (&[maze.start_id()], maze.goal_ids());
        self.forward.ranking.set_targets(maze, goals);
        self.forward.restart(maze, start, log);
        self.backward.ranking.set_targets(maze, start);
        self.backward.restart(maze, goals, log);
        (self.forward_next, self.best, self.peak) = (true, None, 0);
        true
    }
}
