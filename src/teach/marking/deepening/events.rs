//! An order of iterative deepening as events. It does not say which cell led to which, so this
//! works out the stack under each kind of memory, and keeps the one that fits best.

use std::collections::HashMap;

use super::levels::rule_of;
use super::passes::Passes;
use crate::maze::{Id, slices};
use crate::problem::{Map, Problem};
use crate::solve::cost::{Cost, STRAIGHT};
use crate::solve::{Event, Side};
use crate::teach::homework::{Algorithm, Place};

const MAIN: Side = Side::Main;
/// More than rounding adds to a sum, and less than any cost that matters.
const MARGIN: f64 = 1e-7;

/// When a search notes its best way to a cell.
#[derive(Clone, Copy, PartialEq)]
enum Memory {
    OnEntering,
    OnPushing,
    Never,
}

struct Frame {
    cell: Id,
    g: f64,
    /// The cells that it may still lead to, each with its g.
    untried: Vec<(Id, f64)>,
}

struct Walk<'a> {
    map: &'a Map,
    guess: &'a (dyn Fn(Id) -> f64 + Sync),
    in_units: &'a (dyn Fn(f64) -> Cost + Sync),
    counts_moves: bool,
    memory: Memory,
    best: HashMap<Id, f64>,
    stack: Vec<Frame>,
    /// Where on the stack a cell is.
    depths: HashMap<Id, usize>,
    events: Vec<Event>,
    /// The steps that this kind of memory does not explain.
    misfits: usize,
}

/// A step for each entry, up to one that is no place on the map.
pub(in crate::teach::marking) async fn events_of(
    problem: &Problem,
    algorithm: Algorithm,
    order: &[Place],
) -> Vec<Event> {
    let (map, counts_moves) = (&problem.map, algorithm == Algorithm::Ids);
    let mut passes = Passes::new(problem, rule_of(algorithm), false);
    // After an illegal step, the passes have no known bound.
    _ = passes.follow(order).await;
    let cells: Vec<Id> = order.iter().map_while(|place| place.find(map)).collect();
    let (guesses, in_units) = (problem.guesses(), map.in_units());
    let guess = |cell| if counts_moves { 0.0 } else { guesses(cell) };
    let in_units = |amount| if counts_moves { amount as Cost * STRAIGHT } else { in_units(amount) };
    let mut closest = (usize::MAX, Vec::new());
    for memory in [Memory::OnEntering, Memory::OnPushing, Memory::Never] {
        let mut walk = Walk {
            map,
            guess: &guess,
            in_units: &in_units,
            counts_moves,
            memory,
            best: HashMap::new(),
            stack: Vec::new(),
            depths: HashMap::new(),
            events: Vec::new(),
            misfits: 0,
        };
        for (number, pass) in cells.chunk_by(|_, &next| next != map.start()).enumerate() {
            let bound = passes.bounds.get(number).copied().unwrap_or(f64::INFINITY);
            // If the next pass may go no higher, this one stayed below its bound.
            let is_below = passes.bounds.get(number + 1) == Some(&bound)
                && pass.iter().all(|&cell| passes.levels.rank(cell) < bound - MARGIN);
            walk.pass(pass, if is_below { bound - MARGIN } else { bound + MARGIN }).await;
        }
        if walk.misfits < closest.0 {
            closest = (walk.misfits, walk.events);
        }
        if closest.0 == 0 {
            break;
        }
    }
    closest.1
}

impl Walk<'_> {
    async fn pass(&mut self, cells: &[Id], limit: f64) {
        self.back_up_to(0);
        self.best.clear();
        let (heading, mut highest) = (self.events.len(), 0.0_f64);
        self.events.push(Event::Pass { bound: 0 });
        for (&cell, count) in cells.iter().zip(1_usize..) {
            let (depth, g) = self.way_to(cell, limit);
            self.back_up_to(depth);
            self.enter(cell, g);
            highest = highest.max(g + (self.guess)(cell));
            if count.is_multiple_of(1024) {
                slices::pause().await;
            }
        }
        self.events[heading] = Event::Pass { bound: (self.in_units)(highest.min(limit)) };
    }

    /// How many cells of the stack come before it, and its g.
    fn way_to(&mut self, cell: Id, limit: f64) -> (usize, f64) {
        let own_depth = self.depths.get(&cell).copied();
        let below = &self.stack[..own_depth.unwrap_or(self.stack.len())];
        let best = self.best.get(&cell).filter(|_| self.memory == Memory::OnEntering);
        // Some searches come again by a way that is better only in its rounding.
        let is_new = |g: f64| best.is_none_or(|&best| g < best);
        let fits = |g: f64| g + (self.guess)(cell) <= limit && is_new(g);
        let untried = below.iter().enumerate().rev().find_map(|(at, frame)| {
            let index = frame.untried.iter().position(|&(to, g)| to == cell && fits(g))?;
            Some((at, index))
        });
        if let Some((at, index)) = untried {
            return (at + 1, self.stack[at].untried.swap_remove(index).1);
        }
        self.misfits += usize::from(!self.stack.is_empty());
        let beside = below.iter().enumerate().rev().find_map(|(at, frame)| {
            Some((at + 1, frame.g + self.price(self.map.move_cost(frame.cell, cell)?)))
        });
        beside.unwrap_or((0, 0.0))
    }

    fn price(&self, cost: f64) -> f64 {
        if self.counts_moves { 1.0 } else { cost }
    }

    fn back_up_to(&mut self, depth: usize) {
        for Frame { cell, .. } in self.stack.drain(depth..).rev() {
            self.depths.remove(&cell);
            self.events.push(Event::Dropped { side: MAIN, cell });
        }
    }

    fn enter(&mut self, cell: Id, g: f64) {
        let parent = self.stack.last().map_or(cell, |frame| frame.cell);
        self.events.push(Event::Taken { side: MAIN, cell });
        self.events.push(Event::Reached { side: MAIN, cell, parent, g: (self.in_units)(g) });
        let onward = self.map.moves(cell).map(|(to, cost)| (to, g + self.price(cost)));
        let mut untried: Vec<(Id, f64)> = onward.collect();
        let mut is_best = |(cell, g): (Id, f64)| {
            let best = self.best.entry(cell).or_insert(f64::INFINITY);
            g < std::mem::replace(best, g.min(*best))
        };
        is_best((cell, g));
        if self.memory == Memory::OnPushing {
            untried.retain(|&way| is_best(way));
        }
        self.depths.insert(cell, self.stack.len());
        self.stack.push(Frame { cell, g, untried });
    }
}
