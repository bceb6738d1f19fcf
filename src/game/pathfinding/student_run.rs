//! A student's answer, judged and ready to be played in a pane.

use crate::game::prelude::*;
use crate::teach::homework::{Algorithm, Answer};
use crate::teach::marking::{self, Exercise, Verdict};

pub(crate) struct StudentRun {
    /// The one that it was judged on.
    pub problem: Problem,
    pub algorithm: Algorithm,
    pub answer: Answer,
    pub verdict: Verdict,
    /// Its pane's title, if the game ran the program itself.
    pub author: Option<String>,
    pub(super) playback: marking::Playback,
}

/// Each is judged once, and then shared.
impl PartialEq for StudentRun {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl StudentRun {
    pub async fn of(
        exercise: &Exercise,
        algorithm: Algorithm,
        answer: Answer,
        author: Option<String>,
    ) -> Self {
        let verdict = exercise.judge(algorithm, &answer).await;
        let playback = marking::playback(&exercise.problem, algorithm, &answer).await;
        Self { problem: exercise.problem.clone(), algorithm, answer, verdict, author, playback }
    }

    /// Where on the timeline a wrong answer goes wrong: its illegal step, or else its end. A
    /// heuristic has no order, and its fault is there from the beginning.
    pub fn fault_step(&self) -> Option<u32> {
        let shown = self.answer.order.iter().take_while(|it| it.find(&self.problem.map).is_some());
        let most = self.verdict.fault?.step.unwrap_or(usize::MAX);
        Some(shown.take(most).count() as u32)
    }

    /// The line of the student's file that took a step's cell, if the answer says.
    pub fn line_at(&self, step: u32) -> Option<u32> {
        self.answer.lines.get((step as usize).checked_sub(1)?).copied().filter(|&line| line > 0)
    }
}
