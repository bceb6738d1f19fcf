//! Judges an answer: its order, then its path, and then what mistake it may come from.

use super::order::{check_ending, follow};
use super::repeats::Repeats;
use super::replay::Replay;
use super::rule::Rule;
use super::verdict::{Examined, Fault, Finding, Verdict};
use super::{Sentence, deepening, heuristic, mistakes, path};
use crate::problem::Problem;
use crate::teach::homework::{Algorithm, Answer};

/// Why a problem cannot be given to that algorithm, if it cannot.
pub(crate) async fn can_be_set(problem: &Problem, algorithm: Algorithm) -> Result<(), Sentence> {
    match algorithm {
        Algorithm::Heuristic => heuristic::states_of(problem).await.map(drop),
        _ if problem.collects => Err(Sentence::new("marking-no-collecting")),
        _ => Ok(()),
    }
}

/// Whether or not the problem `collects`, a search is judged as a route to any one goal, and a
/// heuristic as a guess at collecting them all.
pub(crate) async fn judge(problem: &Problem, algorithm: Algorithm, answer: &Answer) -> Verdict {
    let (finding, notes) = match algorithm {
        Algorithm::Heuristic => return heuristic::examine(problem, &answer.guesses, None).await,
        Algorithm::Ids | Algorithm::IdaStar => deepening::examine(problem, algorithm, answer).await,
        _ => examine_by_rule(problem, algorithm, answer).await,
    };
    let (fault, sentence) = finding.unzip();
    let right = if answer.path.is_empty() { "marking-right-no-route" } else { "marking-right" };
    let mut sentences = vec![sentence.unwrap_or(Sentence::new(right))];
    sentences.extend(notes);
    if problem.map.graph().is_some() {
        sentences.iter_mut().for_each(Sentence::speak_of_nodes);
    }
    Verdict { fault, sentences }
}

async fn examine_by_rule(problem: &Problem, algorithm: Algorithm, answer: &Answer) -> Examined {
    // A maze's usual h is consistent, so A* never reopens a cell there.
    let may_reopen = problem.map.graph().is_some() || !problem.own_h.is_empty();
    let mut attempts = Vec::new();
    for &rule in algorithm.rules().iter().filter(|rule| may_reopen || !rule.reopens()) {
        attempts.push(Attempt::of(problem, algorithm, rule, answer).await);
    }
    // The rule that the answer keeps longest is the one that it meant. Of equals, the first.
    let kept = attempts.into_iter().rev().max_by_key(Attempt::success);
    let Attempt { replay, in_order, in_path } = kept.expect("every algorithm has a rule");
    let mistakes = match in_order {
        Some(_) => mistakes::likely(problem, algorithm, &answer.order).await,
        None => Vec::new(),
    };
    let (finding, remark) = match (in_order.or(in_path), Repeats::of(&answer.order, &replay)) {
        (None, Some(repeats)) if repeats.are_too_many() => {
            (Some((Fault::default(), repeats.sentence())), None)
        }
        (finding, repeats) => (finding, repeats.map(|repeats| repeats.sentence())),
    };
    (finding, mistakes.into_iter().map(Sentence::new).chain(remark).collect())
}

/// An answer as one rule sees it, with its first fault.
struct Attempt<'a> {
    replay: Replay<'a>,
    in_order: Option<Finding>,
    in_path: Option<Finding>,
}

impl<'a> Attempt<'a> {
    async fn of(problem: &'a Problem, algorithm: Algorithm, rule: Rule, answer: &Answer) -> Self {
        let mut replay = Replay::new(problem, rule);
        let followed = follow(&mut replay, &answer.order, |_, _| false).await;
        let in_order = followed.and_then(|()| check_ending(&replay, algorithm)).err();
        let in_path = match in_order {
            None => path::check(&replay, algorithm, &answer.path).err(),
            Some(_) => None,
        };
        Self { replay, in_order, in_path }
    }

    /// How far it got, and then how many steps it explains that would otherwise be repeats.
    fn success(&self) -> (usize, usize) {
        let reached = match (&self.in_order, &self.in_path) {
            (None, None) => usize::MAX,
            (None, Some(_)) => usize::MAX - 1,
            (Some((fault, _)), _) => fault.step.unwrap_or(usize::MAX - 2),
        };
        (reached, self.replay.steps_taken_again.len())
    }
}
