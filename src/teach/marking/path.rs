//! Checks the path of an answer whose order is legal.

use std::collections::HashSet;

use super::Sentence;
use super::replay::Replay;
use super::verdict::{Fault, Finding};
use crate::maze::Id;
use crate::problem::Map;
use crate::solve::Promise;
use crate::teach::homework::{Algorithm, Place};

/// Ties within the order's tolerance may add up along a route.
const SAME_COST: f64 = 1e-5;

/// A legal order has itself found the best way to a goal that its algorithm promises. Where h
/// misleads A*, that may not be the cheapest.
pub(super) fn check(replay: &Replay, algorithm: Algorithm, path: &[Place]) -> Result<(), Finding> {
    let map = replay.map;
    let known_goals = map.goals().iter().filter_map(|&goal| Some((goal, replay.known(goal)?)));
    let has_route = known_goals.clone().next().is_some();
    let route = as_route(map, has_route, |cell| replay.is_taken(cell), path)?;
    let Some(route) = route else { return Ok(()) };
    let least = if algorithm.solver().promise() == Promise::FewestMoves {
        known_goals.map(|(_, known)| known.moves).min().unwrap_or(0).into()
    } else {
        let ends_search = |goal| replay.goal_taken().map_or(replay.is_legal(goal), |it| it == goal);
        let ends = known_goals.filter(|&(goal, _)| ends_search(goal));
        ends.map(|(_, it)| it.cost).fold(0.0, f64::max)
    };
    check_length(replay, algorithm, &route, least)
}

/// Holds a route to the `least` moves or cost, whichever the algorithm promises.
pub(super) fn check_length(
    replay: &Replay,
    algorithm: Algorithm,
    route: &[Id],
    least: f64,
) -> Result<(), Finding> {
    let (message, found) = match algorithm.solver().promise() {
        Promise::LeastCost => {
            let costs = route.windows(2).filter_map(|pair| replay.map.move_cost(pair[0], pair[1]));
            ("marking-path-expensive", costs.sum())
        }
        Promise::FewestMoves => ("marking-path-long", (route.len() - 1) as f64),
        Promise::AnyRoute | Promise::None => return Ok(()),
    };
    if replay.is_at_most(found, least + SAME_COST) {
        return Ok(());
    }
    Err((
        Fault::default(),
        Sentence::new(message).contrasting([("found", found), ("least", least)]),
    ))
}

/// `None` if it is rightly empty.
pub(super) fn as_route(
    map: &Map,
    has_route: bool,
    is_taken: impl Fn(Id) -> bool,
    path: &[Place],
) -> Result<Option<Vec<Id>>, Finding> {
    let start = &Place::of(map, map.start());
    let fault = |message, cell: &Place, other: &Place| {
        let sentence = Sentence::new(message).with("cell", cell).with("other", other);
        Err((Fault { wrong: cell.find(map), ..Fault::default() }, sentence))
    };
    match (path.first(), has_route) {
        (None, false) => return Ok(None),
        (None, true) => return Err((Fault::default(), Sentence::new("marking-path-empty"))),
        (_, false) => return Err((Fault::default(), Sentence::new("marking-path-without-route"))),
        (Some(first), _) if first.find(map) != Some(map.start()) => {
            let is_backwards = path.last() == Some(start);
            let message =
                if is_backwards { "marking-path-backwards" } else { "marking-path-start" };
            return fault(message, first, start);
        }
        _ => {}
    }
    let (mut here, mut cells, mut seen) = (map.start(), Vec::new(), HashSet::new());
    for pair in path.windows(2) {
        cells.push(here);
        seen.insert(here);
        let next = pair[1].find(map).filter(|&next| map.move_cost(here, next).is_some());
        here = match next {
            _ if map.is_goal(here) => return fault("marking-path-past-goal", &pair[0], start),
            _ if !is_taken(here) => return fault("marking-path-untaken", &pair[0], start),
            None => return fault("marking-path-move", &pair[1], &pair[0]),
            Some(next) if seen.contains(&next) => {
                return fault("marking-path-twice", &pair[1], start);
            }
            Some(next) => next,
        };
    }
    if !map.is_goal(here) {
        return fault("marking-path-end", &Place::of(map, here), start);
    }
    cells.push(here);
    Ok(Some(cells))
}
