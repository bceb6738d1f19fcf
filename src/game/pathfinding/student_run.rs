//! A student's answer, judged and ready to be played in a pane.

use crate::game::prelude::*;
use crate::solve::{Event, Ranking};
use crate::teach::homework::Algorithm;
use crate::teach::homework::Answer;
use crate::teach::marking::Verdict;
use crate::teach::marking::events_of;
use crate::teach::marking::judge;

pub(crate) struct StudentRun {
    /// The maze that it was judged on.
    pub maze: Arc<Maze>,
    pub algorithm: Algorithm,
    pub answer: Answer,
    pub verdict: Verdict,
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
    pub async fn of(maze: Arc<Maze>, algorithm: Algorithm, answer: Answer) -> Self {
        let verdict = judge(&maze, algorithm, &answer).await;
        let (ranking, events) = events_of(&maze, algorithm, &answer.order).await;
        Self { maze, algorithm, answer, verdict, ranking, events }
    }

    /// Where on the timeline a wrong answer goes wrong: its illegal step, or else its end.
    pub fn fault_step(&self) -> Option<u32> {
        let shown = self.answer.order.iter().take_while(|it| it.find(&self.maze).is_some());
        let most = self.verdict.fault?.step.unwrap_or(usize::MAX);
        Some(shown.take(most).count() as u32)
    }

    /// Its path is drawn, right or wrong, if it can be walked.
    pub(super) fn outcome(&self) -> Outcome {
        let cells: Option<Vec<Id>> =
            self.answer.path.iter().map(|it| it.find(&self.maze)).collect();
        let is_move = |pair: &[Id]| self.maze.move_between(pair[0], pair[1]).is_some();
        let cells = cells.filter(|cells| !cells.is_empty() && cells.windows(2).all(is_move));
        cells.map_or(Outcome::NoPath, |cells| Outcome::Found(Route::along(&self.maze, cells)))
    }
}
