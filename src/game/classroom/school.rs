//! Taking a lesson. The user's own maze and its history wait aside until Learn is left.

use bevy::prelude::*;

use super::{LESSONS, Lesson, Quiz, Task};
use crate::game::action::Action;
use crate::game::arcade::Records;
use crate::game::board::{Board, Snapshot, Source};
use crate::game::mode::Mode;
use crate::game::mode::Screen;
use crate::game::pathfinding::{Searches, Timeline};
use crate::game::player::{Guide, Player};
use crate::game::words::t;

#[derive(Resource, Default)]
pub(crate) struct School {
    /// The lesson that is open, or was last.
    pub index: usize,
    /// Whether the screen bears out the lesson's conclusion.
    pub task_is_done: bool,
    aside: Option<Board>,
}

impl School {
    pub fn lesson(&self) -> Option<&'static Lesson> {
        self.aside.as_ref().map(|_| &LESSONS[self.index])
    }

    pub fn is_walking(&self) -> bool {
        self.lesson().is_some_and(|lesson| lesson.task == Task::Walk && !self.task_is_done)
    }

    pub fn is_predicting(&self) -> bool {
        let is_quiz = |lesson: &Lesson| matches!(lesson.task, Task::Predict(_));
        self.lesson().is_some_and(is_quiz) && !self.task_is_done
    }

    /// Why the lesson does not allow an action, if it would spoil what the lesson shows.
    pub fn objection(&self, action: &Action) -> Option<String> {
        use Action::*;
        match (self.lesson()?.task, action) {
            (Task::SwapEnds, SwapEnds) | (Task::MoveGoal, SetGoal(_)) => None,
            (_, SetStart(_) | SetGoal(_) | SwapEnds | AddLoops | SetDiagonals(_)) => {
                Some(t!("notice-lesson-locked"))
            }
            (_, TogglePause | TogglePredict | Finish | StepOn | StepBack | Seek(_)) => {
                self.is_predicting().then(|| t!("notice-lesson-predicts"))
            }
            _ => None,
        }
    }

    /// Gives the user's own maze back, if it was set aside.
    pub fn leave(&mut self, board: &mut Board) {
        if let Some(own) = self.aside.take() {
            *board = own;
            board.alter();
        }
    }
}

pub(super) fn attend(
    mut actions: MessageReader<Action>,
    mut school: ResMut<School>,
    mut board: ResMut<Board>,
    mut quiz: ResMut<Quiz>,
    mut timeline: ResMut<Timeline>,
    mut mode: ResMut<Mode>,
) {
    let chosen = actions.read().filter_map(|action| match *action {
        Action::OpenLesson(index) if index < LESSONS.len() => Some(index),
        Action::NewMaze => Some(school.index),
        _ => None,
    });
    let chosen = chosen.last().or(school.aside.is_none().then_some(school.index));
    if mode.screen != Screen::Learn {
        return school.leave(&mut board);
    }
    let Some(index) = chosen else { return };
    let lesson = &LESSONS[index];
    let taught =
        Board::showing(Snapshot::new(lesson.maze(), board.panel_recipe().clone(), Source::Lesson));
    let replaced = std::mem::replace(&mut *board, taught);
    school.aside.get_or_insert(replaced);
    (school.index, school.task_is_done) = (index, false);
    *quiz = Quiz::new(matches!(lesson.task, Task::Predict(_)));
    mode.best_shown = false;
    // Paused, so that the student can read first.
    timeline.opens_at = Some(quiz.is_on.into());
}

pub(super) fn check_task(
    mut school: ResMut<School>,
    mut quiz: ResMut<Quiz>,
    mut timeline: ResMut<Timeline>,
    mut records: ResMut<Records>,
    searches: Res<Searches>,
    player: Res<Player>,
    mode: Res<Mode>,
) {
    let Some(lesson) = school.lesson() else { return };
    let (was_done, played_out, runs) =
        (school.task_is_done, searches.are_played_out(), &searches.runs);
    school.task_is_done = match lesson.task {
        // The student can change these two mazes again, and so make the conclusion false.
        Task::SwapEnds => {
            searches.are_complete()
                && (was_done || played_out)
                && runs[1].trace.len() < runs[0].trace.len()
        }
        Task::MoveGoal => {
            (was_done || played_out) && runs[0].route().is_some_and(|route| route.moves() > 0)
        }
        _ if was_done => true,
        Task::Walk => player.is_out && player.has_won && player.guide == Guide::Off,
        Task::Watch => played_out,
        Task::Predict(right) => quiz.right >= right,
        Task::FindDifference => {
            timeline.paused && Some(timeline.step()) == searches.first_difference
        }
        Task::ShowBest => played_out && mode.best_shown,
    };
    if school.task_is_done && !was_done {
        records.progress.done.insert(lesson.key());
        if matches!(lesson.task, Task::Walk | Task::Predict(_)) {
            (quiz.is_on, timeline.paused) = (false, false);
        }
    }
}
