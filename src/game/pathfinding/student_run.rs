//! A student's answer, judged and ready to be played in a pane.

use crate::game::prelude::*;
use crate::problem::StateSpace;
use crate::solve::{Event, Ranking};
use crate::teach::homework::Algorithm;
use crate::teach::homework::Answer;
use crate::teach::marking::Verdict;
use crate::teach::marking::events_of;
use crate::teach::marking::judge;

pub(crate) struct StudentRun {
    /// The one that it was judged on.
    pub problem: Problem,
    pub algorithm: Algorithm,
    pub answer: Answer,
    pub verdict: Verdict,
    /// Where its ranking finds h.
    pub(super) space: Arc<dyn StateSpace>,
    pub(super) ranking: Option<Ranking>,
    pub(super) events: Vec<Event>,
}

/// Each is judged once, and then shared.
impl PartialEq for StudentRun {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl StudentRun {
    pub async fn of(problem: Problem, algorithm: Algorithm, answer: Answer) -> Self {
        let verdict = judge(&problem, algorithm, &answer).await;
        let (ranking, events) = events_of(&problem, algorithm, &answer.order).await;
        let space = problem.places_for(algorithm.solver());
        Self { problem, algorithm, answer, verdict, space, ranking, events }
    }

    /// Where on the timeline a wrong answer goes wrong: its illegal step, or else its end.
    pub fn fault_step(&self) -> Option<u32> {
        let shown = self.answer.order.iter().take_while(|it| it.find(&self.problem.map).is_some());
        let most = self.verdict.fault?.step.unwrap_or(usize::MAX);
        Some(shown.take(most).count() as u32)
    }

    /// Its path is drawn, right or wrong, if it can be walked.
    pub(super) fn outcome(&self) -> Outcome {
        let map = &self.problem.map;
        let places: Option<Vec<Id>> = self.answer.path.iter().map(|it| it.find(map)).collect();
        places.and_then(|places| map.route(places)).map_or(Outcome::NoPath, Outcome::Found)
    }
}
