//! Tries a mistaken search on a maze, to see whether that maze would catch it.

use std::collections::{BTreeSet, HashSet};

use super::judge;
use super::replay::Replay;
use super::rule::{Rule, TIE};
use super::trap::STREAM;
use crate::generate::Dice;
use crate::maze::{Id, slices};
use crate::problem::Problem;
use crate::solve::{Route, Solver};
use crate::teach::homework::{Algorithm, Answer, Place};

/// How many random tie-breaks a trap must catch, besides the oldest and the newest.
const TIE_BREAKS: u64 = 12;

pub(super) fn route(solver: Solver, problem: &Problem) -> Option<Route> {
    slices::finish(problem.solve(solver)).ok()?.route().cloned()
}

/// In a maze with no route, where a search that forgets what it has seen then never ends.
pub(super) fn reaches_a_loop(problem: &Problem) -> bool {
    let reached = order_by(problem, Rule::Moves, false, |_, tied| tied[0]);
    let moves: usize = reached.iter().map(|&cell| problem.map.moves(cell).count()).sum();
    moves / 2 >= reached.len()
}

/// The orders of a search by `rule`, one for each tie-break that is tried.
fn orders(problem: &Problem, rule: Rule, stops_at_sight: bool) -> impl Iterator<Item = Vec<Id>> {
    (0..TIE_BREAKS + 2).map(move |way| {
        let mut dice = Dice::new(way, STREAM);
        order_by(problem, rule, stops_at_sight, |replay, tied| {
            tied.sort_by_key(|&cell| replay.known(cell).map(|known| known.opened));
            match way {
                0 => tied[0],
                1 => tied[tied.len() - 1],
                _ => tied[dice.index(tied).unwrap_or(0)],
            }
        })
    })
}

/// Whether all those orders are wrong for the `algorithm`.
pub(super) fn catches(
    problem: &Problem,
    algorithm: Algorithm,
    rule: Rule,
    stops_at_sight: bool,
) -> bool {
    orders(problem, rule, stops_at_sight).all(|order| {
        let order = order.iter().map(|&cell| Place::of(&problem.map, cell)).collect();
        let fault =
            slices::finish(judge(problem, algorithm, &Answer::new(order, Vec::new()))).fault;
        // A fault in the path has neither.
        fault.is_some_and(|fault| fault.step.is_some() || fault.instead.is_some())
    })
}

/// Whether no tie-break at all lets a search by the `mistaken` rule keep the `right` one too.
pub(super) fn catches_always(problem: &Problem, right: Rule, mistaken: Rule) -> bool {
    let replays = [right, mistaken].map(|rule| Replay::new(problem, rule));
    route(Solver::BFS, problem).is_some()
        && !can_keep_both(&replays, &BTreeSet::new(), &mut HashSet::new())
}

/// Whether some order goes on from the cells `taken` to a goal, and is legal in both replays.
fn can_keep_both(
    replays: &[Replay; 2],
    taken: &BTreeSet<Id>,
    tried: &mut HashSet<BTreeSet<Id>>,
) -> bool {
    let [one, other] = replays;
    let legal = one.open_cells().take_while(|&cell| one.is_legal(cell));
    legal.filter(|&cell| other.is_legal(cell)).any(|cell| {
        let taken: BTreeSet<Id> = taken.iter().copied().chain([cell]).collect();
        if one.map.is_goal(cell) || !tried.insert(taken.clone()) {
            return one.map.is_goal(cell);
        }
        let mut replays = replays.clone();
        replays.iter_mut().for_each(|replay| replay.take(taken.len(), cell));
        can_keep_both(&replays, &taken, tried)
    })
}

/// Whether IDA*, in the passes before its last, repeats more cells than it can take in all.
pub(super) fn catches_deepening(problem: &Problem) -> bool {
    let (mut replay, mut repeats, mut bound) = (Replay::new(problem, Rule::CostPlusGuess), 0, 0.0);
    let order = order_by(problem, Rule::CostPlusGuess, false, |_, tied| tied[0]);
    for (taken, &cell) in order.iter().enumerate() {
        let rank = replay.known(cell).map_or(0.0, |known| replay.rule.rank(known));
        if rank > std::mem::replace(&mut bound, rank) + TIE {
            repeats += taken;
        }
        replay.take(taken + 1, cell);
    }
    // The last pass may find the goal without repeating anything.
    repeats > 2 * problem.map.places().count()
}

/// Whether a right search stays within the repeats that are allowed, even if it lists a cell once
/// for every time that it was pushed. Each loop among the cells taken is one more push.
pub(super) fn forgives_stale_entries(problem: &Problem) -> bool {
    let rules = Algorithm::searches().flat_map(Algorithm::rules).filter(|rule| !rule.reopens());
    rules.flat_map(|&rule| orders(problem, rule, false)).all(|order| {
        let moves = order.iter().flat_map(|&cell| problem.map.moves(cell));
        let passages = moves.filter(|(next, _)| order.contains(next)).count() / 2;
        passages + 1 < 2 * order.len() || order.len() == 1
    })
}

/// Whether a search by `rule` always first sees the goal by a way that is not the cheapest.
pub(super) fn first_sight_is_costly(problem: &Problem, rule: Rule) -> bool {
    let least = route(Solver::DIJKSTRA, problem).map_or(f64::INFINITY, |route| route.cost());
    orders(problem, rule, true).all(|order| {
        let mut replay = Replay::new(problem, rule);
        order.iter().zip(1..).for_each(|(&cell, step)| replay.take(step, cell));
        replay.known(problem.map.goals()[0]).is_some_and(|goal| goal.cost > least + TIE)
    })
}

/// The cells that a search by `rule` takes, when `choose` breaks its ties.
fn order_by(
    problem: &Problem,
    rule: Rule,
    stops_at_sight: bool,
    mut choose: impl FnMut(&Replay, &mut [Id]) -> Id,
) -> Vec<Id> {
    let (mut replay, mut order) = (Replay::new(problem, rule), Vec::new());
    loop {
        let mut tied: Vec<Id> = replay.open_cells().take_while(|&it| replay.is_legal(it)).collect();
        let has_seen_goal =
            stops_at_sight && replay.open_cells().any(|cell| problem.map.is_goal(cell));
        if tied.is_empty() || has_seen_goal || replay.goal_taken().is_some() {
            return order;
        }
        let cell = choose(&replay, &mut tied);
        order.push(cell);
        replay.take(order.len(), cell);
    }
}
