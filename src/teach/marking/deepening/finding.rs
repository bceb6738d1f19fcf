//! What is wrong with an answer by iterative deepening, in words.

use std::collections::HashSet;

use super::levels::rule_of;
use super::passes::{Breach, Passes};
use crate::problem::Problem;
use crate::teach::homework::{Algorithm, Answer, Place};
use crate::teach::marking::rule::Rule;
use crate::teach::marking::verdict::{Examined, Fault, Finding};
use crate::teach::marking::{Sentence, mistakes, path};

pub(in crate::teach::marking) async fn examine(
    problem: &Problem,
    algorithm: Algorithm,
    answer: &Answer,
) -> Examined {
    let mut passes = Passes::new(problem, rule_of(algorithm), false);
    let Err((breach, finding)) = check(&mut passes, algorithm, answer).await else {
        return (None, Vec::new());
    };
    // A textbook's tree search remembers nothing, not even its own path.
    if breach.is_some() {
        let mut circling = Passes::new(problem, rule_of(algorithm), true);
        if check(&mut circling, algorithm, answer).await.is_ok() {
            return (None, Vec::new());
        }
    }
    let is_too_long = ["marking-path-long", "marking-path-expensive"].contains(&finding.1.message);
    let (mistake, hint) = match breach {
        Some(breach) => (
            likely_mistake(problem, algorithm, &answer.order, &passes, breach).await,
            mistakes::hint_about_h(problem, algorithm),
        ),
        None => ((is_too_long && !passes.has_repeats).then_some("mistake-visited-shared"), None),
    };
    (Some(finding), mistake.into_iter().chain(hint).map(Sentence::new).collect())
}

/// Another search that explains the whole order, or else the usual cause of such a breach.
async fn likely_mistake(
    problem: &Problem,
    algorithm: Algorithm,
    order: &[Place],
    passes: &Passes<'_>,
    breach: Breach,
) -> Option<&'static str> {
    let has_passes = order.iter().skip(1).any(|place| Some(place) == order.first());
    if !has_passes && let Some(plain) = mistakes::fitting(problem, algorithm, order).await.pop() {
        return Some(plain);
    }
    let other_bounds: &[_] = match algorithm {
        // Every step was legal, so the bound was on the right thing.
        _ if matches!(breach, Breach::StoppedAtSight(_)) => &[],
        Algorithm::Ids => &[("mistake-cost-counted", Rule::Cost)],
        _ => &[("mistake-h-ignored", Rule::Cost), ("mistake-cost-ignored", Rule::MovesPlusGuess)],
    };
    for &(message, rule) in other_bounds {
        let mut other = Passes::new(problem, rule, false);
        if has_passes && other.follow(order).await.is_ok() && other.end().is_ok() {
            return Some(message);
        }
    }
    let has_stayed_at_start = passes.bounds.len() > 1 && passes.taken == 1;
    let keeps_visited = has_stayed_at_start || never_takes_again(order);
    match breach {
        Breach::Missed(_) | Breach::Stopped(_) if keeps_visited => Some("mistake-visited-kept"),
        Breach::Missed(_) if !passes.has_repeats => Some("mistake-visited-shared"),
        Breach::Stopped(_) if has_passes => Some("mistake-gave-up"),
        Breach::StoppedAtSight(_) => Some("mistake-goal-before-bound"),
        Breach::OverBound => Some("mistake-bound-raised"),
        Breach::OffTheWay(_) => Some("mistake-pass-not-deep"),
        _ => None,
    }
}

/// Whether several passes leave the start, and yet no other cell is taken twice.
fn never_takes_again(order: &[Place]) -> bool {
    let passes = order.split(|place| Some(place) == order.first()).filter(|it| !it.is_empty());
    let mut seen = HashSet::new();
    passes.clone().count() > 1 && passes.flatten().all(|place| seen.insert(place))
}

/// A fault in the path has no breach.
async fn check(
    passes: &mut Passes<'_>,
    algorithm: Algorithm,
    answer: &Answer,
) -> Result<(), (Option<Breach>, Finding)> {
    if let Err((step, breach)) = passes.follow(&answer.order).await {
        return Err((Some(breach), explain(passes, breach, step, answer.order.get(step - 1))));
    }
    let ending = passes.end();
    let has_route =
        ending.map_err(|it| (Some(it), explain(passes, it, answer.order.len(), None)))?;
    let route = path::as_route(passes.map, has_route, |it| passes.was_taken(it), &answer.path);
    let Some(route) = route.map_err(|finding| (None, finding))? else { return Ok(()) };
    let (levels, goals) = (&passes.levels, passes.map.goals());
    // Where h misleads IDA*, all that it promises is a route within the bound that first had one.
    let first_goal = levels.cells.iter().find(|&&(cell, _)| passes.map.is_goal(cell));
    let nearest = || goals.iter().map(|&goal| levels.rank(goal)).fold(f64::INFINITY, f64::min);
    let least = first_goal.map_or_else(nearest, |&(_, level)| level);
    path::check_length(&levels.replay, algorithm, &route, least).map_err(|finding| (None, finding))
}

/// The `entry` is that of the `step`, unless the breach is in where the order ends.
fn explain(passes: &Passes, breach: Breach, step: usize, entry: Option<&Place>) -> Finding {
    let (map, levels) = (passes.map, &passes.levels);
    let by_rank = |by_depth, by_f, cell| {
        let message = if levels.counts_moves() { by_depth } else { by_f };
        Sentence::new(message).contrasting([("rank", levels.rank(cell)), ("bound", passes.bound())])
    };
    let mut wrong = entry.and_then(|place| place.find(map));
    let (sentence, other) = match breach {
        Breach::NoCell => (Sentence::new("marking-not-a-cell"), None),
        Breach::NotStart => (Sentence::new("marking-not-start"), Some(map.start())),
        Breach::AfterGoal(goal) => (Sentence::new("marking-after-goal"), Some(goal)),
        Breach::OffTheWay(top) => {
            (Sentence::new("marking-off-the-way").with("top", Place::of(map, top)), None)
        }
        Breach::OverBound => {
            let cell = wrong.unwrap_or(map.start());
            (by_rank("marking-too-deep", "marking-over-bound", cell), None)
        }
        Breach::Missed(cell) => {
            (by_rank("marking-missed-depth", "marking-missed-f", cell), Some(cell))
        }
        Breach::Stopped(start) if step == 0 => (Sentence::new("marking-empty-order"), Some(start)),
        Breach::Stopped(cell) => (Sentence::new("marking-pass-stopped"), Some(cell)),
        Breach::StoppedAtSight(goal) => {
            wrong = Some(goal);
            let ranks = [("rank", levels.rank(goal)), ("bound", passes.bound())];
            (Sentence::new("marking-goal-over-bound").contrasting(ranks), None)
        }
    };
    let mut sentence = sentence.counting("step", step).counting("pass", passes.bounds.len());
    let named = entry.cloned().or(wrong.map(|cell| Place::of(map, cell)));
    for (name, place) in [("cell", named), ("other", other.map(|cell| Place::of(map, cell)))] {
        sentence = place.into_iter().fold(sentence, |it, place| it.with(name, place));
    }
    (Fault { step: entry.map(|_| step), wrong, instead: other }, sentence)
}
