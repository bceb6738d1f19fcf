//! Judges an answer: its order, then its path, and then what mistake it may come from.

use super::order::{check_ending, follow};
use super::repeats::Repeats;
use super::verdict::{Fault, Verdict};
use super::{Sentence, mistakes, path};
use crate::maze::Maze;
use crate::teach::homework::{Algorithm, Answer};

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
