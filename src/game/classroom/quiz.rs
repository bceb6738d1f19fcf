//! Predict: the search waits, and the student clicks the cell that the first pane takes next.

use bevy::prelude::*;

use crate::game::action::Action;
use crate::game::board::{Board, Stamp};
use crate::game::mode::Mode;
use crate::game::mode::Screen;
use crate::game::pathfinding::{Facts, Searches, Timeline, Trace};
use crate::maze::Id;
use crate::solve::Solver;

#[derive(Resource, Default)]
pub(crate) struct Quiz {
    pub is_on: bool,
    pub right: u32,
    pub asked: u32,
    /// The last answer, and the maze and step that it led to.
    last: Option<(Answer, Stamp, u32)>,
    /// The search that is asked about, and the furthest step of it that has been shown.
    revealed: ((Stamp, Option<Solver>), u32),
}

/// A guess, beside the cell that really came next, both as they stood before that step.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Answer {
    pub is_right: bool,
    /// Not for a step that had been shown before.
    pub is_scored: bool,
    pub guess: Id,
    pub next: Id,
    pub guess_facts: Option<Facts>,
    pub next_facts: Option<Facts>,
}

impl Answer {
    /// `None` when the search has no next step.
    fn judge(trace: &Trace, guess: Id, revealed: u32) -> Option<Self> {
        let (side, next) = trace.taken_at(trace.step() + 1)?;
        let next_facts = trace.facts_on(side, next);
        let guess_facts = trace.facts_on(side, guess).or(trace.facts(guess));
        let rank = |facts: Option<Facts>| facts.filter(|f| f.is_waiting && f.side == side)?.f;
        // A queue has no ties: the oldest goes first.
        let is_tied = !trace.is_queue()
            && rank(guess_facts).is_some()
            && rank(guess_facts) == rank(next_facts);
        let (is_right, is_scored) = (guess == next || is_tied, trace.step() >= revealed);
        Some(Self { is_right, is_scored, guess, next, guess_facts, next_facts })
    }
}

impl Quiz {
    pub fn new(is_on: bool) -> Self {
        Self { is_on, ..default() }
    }

    /// The last answer, while the screen still shows the step that it led to.
    pub fn answer(&self, board: &Board, timeline: &Timeline) -> Option<Answer> {
        let (answer, revision, step) = self.last?;
        (self.is_on && revision == board.revision() && step == timeline.step()).then_some(answer)
    }
}

pub(super) fn mark(
    mut actions: MessageReader<Action>,
    mut quiz: ResMut<Quiz>,
    mut timeline: ResMut<Timeline>,
    board: Res<Board>,
    searches: Res<Searches>,
    mode: Res<Mode>,
) {
    let search = (searches.of_revision, searches.runs.first().and_then(|run| run.solver));
    if quiz.revealed.0 != search {
        quiz.revealed = (search, 0);
    }
    quiz.revealed.1 = quiz.revealed.1.max(timeline.step());
    for action in actions.read() {
        let step = timeline.step();
        match *action {
            Action::TogglePredict => {
                *quiz = Quiz::new(!quiz.is_on);
                let first_is_over = searches.runs.first().is_some_and(|r| r.end_shown().is_some());
                // The first step always takes the start, so there is nothing to predict in it.
                timeline.pause_at(if first_is_over && quiz.is_on { 1 } else { step.max(1) });
            }
            Action::TogglePause => quiz.is_on = false,
            Action::Guess(cell) if quiz.is_on && searches.of_revision == board.revision() => {
                let asked = searches.runs.first().zip(board.maze.grid().id(cell));
                let revealed = quiz.revealed.1;
                if let Some(answer) =
                    asked.and_then(|(run, id)| Answer::judge(&run.trace, id, revealed))
                {
                    quiz.asked += u32::from(answer.is_scored);
                    quiz.right += u32::from(answer.is_scored && answer.is_right);
                    quiz.revealed.1 = revealed.max(step + 1);
                    quiz.last = Some((answer, board.revision(), step + 1));
                    timeline.pause_at(step + 1);
                }
            }
            _ => {}
        }
    }
    quiz.is_on &= matches!(mode.screen, Screen::Compare | Screen::Learn);
}
