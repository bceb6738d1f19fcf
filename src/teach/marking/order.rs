//! Checks the order in which an answer took its cells.

use super::Sentence;
use super::replay::Replay;
use super::rule::Rule;
use super::verdict::{Fault, Finding};
use crate::maze::{Id, slices};
use crate::problem::Map;
use crate::teach::homework::{Algorithm, Place};

/// Replays an order up to its first illegal entry. An open cell that is `excused` may come any time.
pub(super) async fn follow(
    replay: &mut Replay<'_>,
    order: &[Place],
    excused: fn(&Replay, Id) -> bool,
) -> Result<(), Finding> {
    let map = replay.map;
    for (place, step) in order.iter().zip(1_usize..) {
        let wrong = place.find(map);
        let (sentence, instead) = match (wrong, replay.goal_taken()) {
            (None, _) => (Sentence::new("marking-not-a-cell"), None),
            (Some(cell), _) if replay.is_closed(cell) => continue,
            (_, Some(goal)) => (Sentence::new("marking-after-goal"), Some(goal)),
            (Some(cell), _) if replay.known(cell).is_none() => match step {
                1 => (Sentence::new("marking-not-start"), Some(map.start())),
                _ => (Sentence::new("marking-not-open"), None),
            },
            (Some(cell), _) if replay.is_legal(cell) || excused(replay, cell) => {
                replay.take(step, cell);
                if step.is_multiple_of(1024) {
                    slices::pause().await;
                }
                continue;
            }
            (Some(cell), _) => {
                let least = replay.open_cells().next().unwrap_or(cell);
                (out_of_turn(replay, cell, least), Some(least))
            }
        };
        let sentence = naming(sentence.counting("step", step).with("cell", place), map, instead);
        return Err((Fault { step: Some(step), wrong, instead }, sentence));
    }
    Ok(())
}

fn naming(sentence: Sentence, map: &Map, other: Option<Id>) -> Sentence {
    other.into_iter().fold(sentence, |it, other| it.with("other", Place::of(map, other)))
}

/// Why one open cell may not come before another.
fn out_of_turn(replay: &Replay, cell: Id, least: Id) -> Sentence {
    let [taken, better] = [cell, least].map(|id| replay.known(id).copied().unwrap_or_default());
    let ranks = [("rank", replay.rule.rank(&taken)), ("least", replay.rule.rank(&better))];
    match replay.rule {
        Rule::BesideLatest => {
            Sentence::new("marking-not-deepest").counting("later", better.last_seen)
        }
        Rule::OpenedLast => Sentence::new("marking-not-newest")
            .counting("earlier", taken.opened)
            .counting("later", better.opened),
        Rule::Moves => Sentence::new("marking-not-nearest").contrasting(ranks),
        rule => Sentence::new("marking-not-least").with("letter", rule.letter()).contrasting(ranks),
    }
}

pub(super) fn check_ending(replay: &Replay, algorithm: Algorithm) -> Result<(), Finding> {
    let map = replay.map;
    if replay.goal_taken().is_some() {
        return Ok(());
    }
    let least = replay.open_cells().next();
    let Some(least) = least else { return Ok(()) };
    let goal = replay.open_cells().find(|&cell| map.is_goal(cell));
    let sentence = match goal {
        Some(goal) if algorithm.may_stop_early() || replay.is_legal(goal) => return Ok(()),
        Some(goal) => {
            let sentence = out_of_turn(replay, goal, least).with("cell", Place::of(map, goal));
            Sentence { message: "marking-stopped-at-sight", ..sentence }
        }
        None if replay.latest.is_none() => Sentence::new("marking-empty-order"),
        None => Sentence::new("marking-stopped"),
    };
    let sentence = sentence.counting("step", replay.latest.map_or(0, |(step, _)| step));
    let fault = Fault { step: None, wrong: goal, instead: Some(least) };
    Err((fault, naming(sentence, map, Some(least))))
}
