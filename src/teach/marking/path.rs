//! Checks the path of an answer whose order is legal.

use std::collections::HashSet;

use super::Sentence;
use super::replay::Replay;
use super::verdict::{Fault, Finding};
use crate::solve::{Promise, Route};
use crate::teach::homework::{Algorithm, Place};

/// Ties within the order's tolerance may add up along a route.
const SAME_COST: f64 = 1e-5;

pub(super) async fn check(
    replay: &Replay<'_>,
    algorithm: Algorithm,
    path: &[Place],
) -> Result<(), Finding> {
    let Some(route) = as_route(replay, path)? else { return Ok(()) };
    let ours = algorithm.solver().solve_in_slices(replay.maze).await.ok();
    let best = ours.as_ref().and_then(|ours| ours.route()).unwrap_or(&route);
    let (message, found, least) = match algorithm.solver().promise() {
        Promise::LeastCost => ("marking-path-expensive", route.cost(), best.cost()),
        Promise::FewestMoves => ("marking-path-long", route.moves() as f64, best.moves() as f64),
        Promise::AnyRoute | Promise::None => return Ok(()),
    };
    if found <= least + SAME_COST {
        return Ok(());
    }
    Err((
        Fault::default(),
        Sentence::new(message).contrasting([("found", found), ("least", least)]),
    ))
}

/// `None` if it is rightly empty.
fn as_route(replay: &Replay, path: &[Place]) -> Result<Option<Route>, Finding> {
    let maze = replay.maze;
    let start = Place::of(maze, maze.start_id());
    let fault = |message, cell: Place, other: Place| {
        let sentence = Sentence::new(message).with("cell", cell).with("other", other);
        Err((Fault { wrong: cell.find(maze), ..Fault::default() }, sentence))
    };
    let has_route = maze.goal_ids().iter().any(|&goal| replay.known(goal).is_some());
    match (path.first(), has_route) {
        (None, false) => return Ok(None),
        (None, true) => return Err((Fault::default(), Sentence::new("marking-path-empty"))),
        (_, false) => return Err((Fault::default(), Sentence::new("marking-path-without-route"))),
        (Some(&first), _) if first != start => {
            let is_backwards = path.last() == Some(&start);
            let message =
                if is_backwards { "marking-path-backwards" } else { "marking-path-start" };
            return fault(message, first, start);
        }
        _ => {}
    }
    let (mut here, mut cells, mut seen) = (maze.start_id(), Vec::new(), HashSet::new());
    for pair in path.windows(2) {
        cells.push(here);
        seen.insert(here);
        let next = pair[1].find(maze).filter(|&next| maze.move_between(here, next).is_some());
        here = match next {
            _ if maze.is_goal(here) => return fault("marking-path-past-goal", pair[0], start),
            _ if !replay.is_taken(here) => return fault("marking-path-untaken", pair[0], start),
            None => return fault("marking-path-move", pair[1], pair[0]),
            Some(next) if seen.contains(&next) => {
                return fault("marking-path-twice", pair[1], start);
            }
            Some(next) => next,
        };
    }
    if !maze.is_goal(here) {
        return fault("marking-path-end", Place::of(maze, here), start);
    }
    cells.push(here);
    Ok(Some(Route::along(maze, cells)))
}
