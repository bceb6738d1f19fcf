//! Taking a lesson. The user's own maze and its history wait aside until Learn is left.

use bevy::prelude::*;

use super::{LESSONS, Lesson, Quiz, Task};
use crate::formats::Screen;
use crate::game::action::Action;
use crate::game::board::{Board, Snapshot, Source};
use crate::game::mode::Mode;
use crate::game::pathfinding::{Searches, Timeline};
use crate::game::player::{Guide, Player};

#[derive(Resource, Default)]
pub(crate) struct School {
    /// The lesson that is open, or was last.
    pub index: usize,
    /// The lessons whose task has been done.
    pub completed: Vec<usize>,
    pub task_is_done: bool,
    /// Whether the action that the task asks for has been taken.
    has_acted: bool,
    aside: Option<Board>,
}

impl School {
    pub fn lesson(&self) -> Option<&'static Lesson> {
        self.aside.as_ref().map(|_| &LESSONS[self.index])
    }

    pub fn is_walking(&self) -> bool {
        self.lesson().is_some_and(|lesson| lesson.task == Task::Walk && !self.task_is_done)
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
    let taught = Board::showing(Snapshot::new(lesson.maze(), board.recipe.clone(), Source::Lesson));
    let replaced = std::mem::replace(&mut *board, taught);
    school.aside.get_or_insert(replaced);
    (school.index, school.task_is_done, school.has_acted) = (index, false, false);
    *quiz = Quiz::new(matches!(lesson.task, Task::Predict(_)));
    mode.best_shown = false;
    // Paused, so that the student can read first.
    timeline.opens_at = Some(quiz.is_on.into());
}

pub(super) fn check_task(
    mut actions: MessageReader<Action>,
    mut school: ResMut<School>,
    mut quiz: ResMut<Quiz>,
    mut timeline: ResMut<Timeline>,
    searches: Res<Searches>,
    player: Res<Player>,
    mode: Res<Mode>,
) {
    let task = school.lesson().map(|lesson| lesson.task);
    for action in actions.read() {
        school.has_acted |= matches!(
            (task, action),
            (Some(Task::FindDifference), Action::SeekDifference)
                | (Some(Task::SwapEnds), Action::SwapEnds)
                | (Some(Task::MoveGoal), Action::SetGoal(_))
        );
    }
    let Some(task) = task.filter(|_| !school.task_is_done) else { return };
    let played_out = searches.are_played_out();
    school.task_is_done = match task {
        Task::Walk => player.is_out && player.has_won && player.guide == Guide::Off,
        Task::Watch => played_out,
        Task::Predict(right) => quiz.right >= right,
        Task::FindDifference => school.has_acted,
        Task::ShowBest => played_out && mode.best_shown,
        Task::SwapEnds | Task::MoveGoal => played_out && school.has_acted,
    };
    if school.task_is_done {
        let index = school.index;
        school.completed.push(index);
        if matches!(task, Task::Walk | Task::Predict(_)) {
            (quiz.is_on, timeline.paused) = (false, false);
        }
    }
}
