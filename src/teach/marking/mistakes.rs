//! The searches that students write by accident. A wrong order that wholly fits one is named.

use super::order::follow;
use super::replay::Replay;
use super::rule::Rule;
use crate::maze::Diagonals;
use crate::problem::Problem;
use crate::teach::homework::{Algorithm, Place};

/// A message's name, and the rule that the mistaken search follows.
type Mistake = (&'static str, Rule);

/// A small maze often cannot tell these apart, and none is likelier than the others.
const IGNORING: [Mistake; 3] = [
    ("mistake-h-ignored", Rule::Cost),
    ("mistake-cost-ignored", Rule::MovesPlusGuess),
    ("mistake-g-ignored", Rule::Guess),
];
const STACKS: [Mistake; 2] = [
    ("mistake-stack-for-queue", Rule::BesideLatest),
    ("mistake-stack-for-queue", Rule::OpenedLast),
];
const UNBOUNDED: [Mistake; 2] =
    [("mistake-no-bound", Rule::BesideLatest), ("mistake-no-bound", Rule::OpenedLast)];
const PLAIN_BFS: Mistake = ("mistake-no-passes-bfs", Rule::Moves);
const PLAIN_ASTAR: Mistake = ("mistake-no-passes-astar", Rule::CostPlusGuess);

/// The likeliest first. That is the right rule, ended as soon as a goal is seen.
fn of(algorithm: Algorithm) -> &'static [Mistake] {
    match algorithm {
        Algorithm::Astar => &[
            ("mistake-first-sight", Rule::CostPlusGuess),
            IGNORING[0],
            IGNORING[1],
            IGNORING[2],
            ("mistake-first-way-kept", Rule::FirstCostPlusGuess),
            ("mistake-queue-for-heap", Rule::Moves),
            STACKS[0],
            STACKS[1],
            ("mistake-cost-rounded", Rule::RoundedCostPlusGuess),
            ("mistake-h-weighted", Rule::CostPlusHeavyGuess(1.2)),
            ("mistake-h-weighted", Rule::CostPlusHeavyGuess(1.5)),
            ("mistake-h-weighted", Rule::CostPlusHeavyGuess(2.0)),
        ],
        Algorithm::Dijkstra | Algorithm::Ucs => &[
            ("mistake-first-sight", Rule::Cost),
            ("mistake-cost-ignored", Rule::Moves),
            ("mistake-first-way-kept", Rule::FirstCost),
            ("mistake-h-added", Rule::CostPlusGuess),
            STACKS[0],
            STACKS[1],
            ("mistake-cost-rounded", Rule::RoundedCost),
        ],
        Algorithm::Greedy => &[
            ("mistake-goal-listed-early", Rule::Guess),
            ("mistake-g-added", Rule::CostPlusGuess),
            IGNORING[0],
        ],
        Algorithm::Bfs => &[
            ("mistake-goal-listed-early", Rule::Moves),
            STACKS[0],
            STACKS[1],
            ("mistake-cost-counted", Rule::Cost),
        ],
        Algorithm::Dfs => &[("mistake-queue-for-stack", Rule::Moves)],
        // Of an order with just one pass.
        Algorithm::Ids => &[UNBOUNDED[0], UNBOUNDED[1], PLAIN_BFS, PLAIN_ASTAR],
        Algorithm::IdaStar => &[PLAIN_ASTAR, UNBOUNDED[0], UNBOUNDED[1], PLAIN_BFS],
        Algorithm::Heuristic => &[],
    }
}

/// The names of the messages about the first mistake that explains the order to its end, and about
/// any that is as likely, and then any hint.
pub(super) async fn likely(
    problem: &Problem,
    algorithm: Algorithm,
    order: &[Place],
) -> Vec<&'static str> {
    let mut messages = fitting(problem, algorithm, order).await;
    messages.extend(hint_about_h(problem, algorithm));
    messages
}

/// The same without the hint.
pub(super) async fn fitting(
    problem: &Problem,
    algorithm: Algorithm,
    order: &[Place],
) -> Vec<&'static str> {
    let mut messages = Vec::new();
    for &mistake @ (message, rule) in of(algorithm) {
        if !messages.is_empty() && !IGNORING.contains(&mistake) {
            break;
        }
        let mut replay = Replay::new(problem, rule);
        let followed = follow(&mut replay, order, |it, cell| it.is_goal_just_seen(cell)).await;
        if followed.is_ok() && has_ended(&replay) {
            messages.extend((!messages.is_empty()).then_some("mistake-fits-another"));
            messages.push(message);
            if !IGNORING.contains(&mistake) {
                break;
            }
        }
    }
    messages
}

/// For a student who works out h, and assumes that every move is one step across or down.
pub(super) fn hint_about_h(problem: &Problem, algorithm: Algorithm) -> Option<&'static str> {
    let maze = problem.map.maze().filter(|_| problem.own_h.is_empty())?;
    if !matches!(algorithm, Algorithm::Astar | Algorithm::Greedy | Algorithm::IdaStar) {
        None
    } else if maze.diagonals() != Diagonals::Never {
        Some("marking-h-and-diagonals")
    } else {
        (!maze.portal_ids().is_empty()).then_some("marking-h-and-portals")
    }
}

fn has_ended(replay: &Replay) -> bool {
    let may_end_at = |cell| {
        replay.is_goal_just_seen(cell) || (replay.map.is_goal(cell) && replay.is_legal(cell))
    };
    replay.goal_taken().is_some()
        || replay.open_cells().next().is_none()
        || replay.open_cells().any(may_end_at)
}
