//! The verdict on an answer, with its first fault in a student's words.

use std::fmt;

use super::repeats::Repeats;
use super::replay::Replay;
use super::rule::Rule;
use super::{Algorithm, Answer, Place, Sentence, mistakes, path};
use crate::maze::{Id, Maze, slices};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Verdict {
    /// `None` for a right answer.
    pub fault: Option<Fault>,
    /// The finding, and then any likely mistake and remark.
    pub sentences: Vec<Sentence>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Fault {
    /// The first illegal entry of the order, counted from 1. `None` if all of them are legal.
    pub step: Option<usize>,
    /// The cell that is wrong, and one that should have come instead.
    pub wrong: Option<Id>,
    pub instead: Option<Id>,
}

pub(super) type Finding = (Fault, Sentence);

impl Verdict {
    pub fn is_right(&self) -> bool {
        self.fault.is_none()
    }

    /// What a right answer could still do better.
    pub fn remark(&self) -> Option<&Sentence> {
        self.sentences.get(1).filter(|_| self.is_right())
    }

    pub fn step(&self) -> Option<usize> {
        self.fault?.step
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.sentences.iter().map(Sentence::to_string).collect::<Vec<_>>().join(" "))
    }
}

pub(crate) async fn judge(maze: &Maze, algorithm: Algorithm, answer: &Answer) -> Verdict {
    let mut attempts = Vec::new();
    for &rule in algorithm.rules() {
        let replay = follow(maze, rule, &answer.order, |_, _| false).await;
        attempts.push(replay.and_then(|replay| check_ending(replay, algorithm)));
    }
    // The rule that the answer keeps longest is the one that it meant. Of equals, the first.
    let kept = attempts.into_iter().rev().max_by_key(|attempt| match attempt {
        Ok(_) => usize::MAX,
        Err((fault, _)) => fault.step.unwrap_or(usize::MAX - 1),
    });
    let (finding, mistakes) = match kept.expect("every algorithm has a rule") {
        Ok(replay) => (path::check(&replay, algorithm, &answer.path).await.err(), Vec::new()),
        Err(finding) => (Some(finding), mistakes::likely(maze, algorithm, &answer.order).await),
    };
    let (finding, remark) = match (finding, Repeats::of(&answer.order)) {
        (None, Some(repeats)) if repeats.are_too_many() => {
            (Some((Fault::default(), repeats.sentence())), None)
        }
        (finding, repeats) => (finding, repeats.map(|repeats| repeats.sentence())),
    };
    let (fault, sentence) = finding.unzip();
    let right = if answer.path.is_empty() { "marking-right-no-route" } else { "marking-right" };
    let mut sentences = vec![sentence.unwrap_or(Sentence::new(right))];
    sentences.extend(mistakes.into_iter().map(Sentence::new));
    sentences.extend(remark);
    Verdict { fault, sentences }
}

/// Replays an order up to its first illegal entry. An open cell that is `excused` may come any time.
pub(super) async fn follow<'a>(
    maze: &'a Maze,
    rule: Rule,
    order: &[Place],
    excused: fn(&Replay, Id) -> bool,
) -> Result<Replay<'a>, Finding> {
    let mut replay = Replay::new(maze, rule);
    for (&place, step) in order.iter().zip(1_usize..) {
        let wrong = place.find(maze);
        let (sentence, instead) = match (wrong, replay.goal_taken()) {
            (None, _) => (Sentence::new("marking-not-a-cell"), None),
            (Some(cell), _) if replay.is_taken(cell) => continue,
            (_, Some(goal)) => (Sentence::new("marking-after-goal"), Some(goal)),
            (Some(cell), _) if replay.known(cell).is_none() => match step {
                1 => (Sentence::new("marking-not-start"), Some(maze.start_id())),
                _ => (Sentence::new("marking-not-open"), None),
            },
            (Some(cell), _) if replay.is_legal(cell) || excused(&replay, cell) => {
                replay.take(step, cell);
                if step.is_multiple_of(1024) {
                    slices::pause().await;
                }
                continue;
            }
            (Some(cell), _) => {
                let least = replay.open_cells().next().unwrap_or(cell);
                (out_of_turn(&replay, cell, least), Some(least))
            }
        };
        let sentence = naming(sentence.counting("step", step).with("cell", place), maze, instead);
        return Err((Fault { step: Some(step), wrong, instead }, sentence));
    }
    Ok(replay)
}

fn naming(sentence: Sentence, maze: &Maze, other: Option<Id>) -> Sentence {
    other.into_iter().fold(sentence, |it, other| it.with("other", Place::of(maze, other)))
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

fn check_ending(replay: Replay, algorithm: Algorithm) -> Result<Replay, Finding> {
    let maze = replay.maze;
    let least = replay.open_cells().next().filter(|_| replay.goal_taken().is_none());
    let Some(least) = least else { return Ok(replay) };
    let goal = replay.open_cells().find(|&cell| maze.is_goal(cell));
    let sentence = match goal {
        Some(goal) if algorithm.may_stop_early() || replay.is_legal(goal) => return Ok(replay),
        Some(goal) => {
            let sentence = out_of_turn(&replay, goal, least).with("cell", Place::of(maze, goal));
            Sentence { message: "marking-stopped-at-sight", ..sentence }
        }
        None if replay.latest.is_none() => Sentence::new("marking-empty-order"),
        None => Sentence::new("marking-stopped"),
    };
    let sentence = sentence.counting("step", replay.latest.map_or(0, |(step, _)| step));
    let fault = Fault { step: None, wrong: goal, instead: Some(least) };
    Err((fault, naming(sentence, maze, Some(least))))
}
