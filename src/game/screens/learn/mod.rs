//! Learn: lessons, each a comparison on a maze of its own, with one task for the student.

mod lesson;
mod resume;
mod sections;
mod task;
mod writing;

#[cfg(test)]
pub(crate) use lesson::LESSONS;
#[cfg(test)]
pub(crate) use task::OpenLesson;
pub(crate) use task::{CurrentLesson, OpenOwnLesson};
#[cfg(test)]
pub(crate) use writing::{TaskCheck, TryLesson};

#[cfg(any(test, target_arch = "wasm32"))]
pub(crate) use writing::LessonSettings;

use super::compare::{describe_comparison, end_quiz, luck_bar, mark_answer, present_comparison};
use super::play::describe_walk;
use crate::game::actors::Restart;
use crate::game::board::{Board, Stamp};
use crate::game::pathfinding::{AlwaysAnimated, Contestant, Panes};
use crate::game::player::Player;
use crate::game::prelude::*;
use crate::game::saving::SharedAs;
use crate::game::view::narration::TellPlace;
use crate::game::widgets::{AddSection, Slot};
use crate::teach::Task;

pub(super) fn plugin(app: &mut App) {
    let is_walking = |current: Res<CurrentLesson>| current.is_walking();
    let presenting = (present_comparison.run_if(not(is_walking)), present, provide_player);
    let describing = (
        describe_walk.run_if(is_walking),
        describe_comparison.run_if(not(is_walking)),
        describe,
        tell_lesson,
    );
    let systems =
        (presenting.chain().in_set(Phase::Present), describing.chain().in_set(Phase::Describe));
    app.add_plugins((task::plugin, resume::plugin, writing::plugin))
        .add_systems(Update, systems.run_if(in_state(Screen::Learn)))
        .add_observer(repeat_task.run_if(in_state(Screen::Learn)))
        .add_systems(OnEnter(Screen::Learn), animate_searches)
        .add_systems(OnExit(Screen::Learn), end_quiz)
        .add_section(Screen::Learn, Slot::Side, sections::lesson_list)
        .add_section(Screen::Learn, Slot::Above, sections::lesson_card)
        .add_section(Screen::Learn, Slot::Verdict, luck_bar)
        .add_section(Screen::Learn, Slot::Controls, sections::task_controls)
        .add_section(Screen::Learn, Slot::Centre, mark_answer);
}

fn animate_searches(mut commands: Commands) {
    commands.spawn((AlwaysAnimated, DespawnOnExit(Screen::Learn)));
}

fn present(
    current: Res<CurrentLesson>,
    mut shown: ResMut<Presentation>,
    mut mode: Single<&mut TimelineMode>,
    mut shared_as: Single<&mut SharedAs>,
    mut panes: Panes,
) {
    let lesson = current.lesson();
    let solvers = if current.is_walking() { &lesson.solvers[..1] } else { &lesson.solvers };
    panes.show(Screen::Learn, solvers.iter().copied().map(Contestant::Solver));
    shown.arrows &= !current.is_walking();
    shown.numbers |= lesson.numbers;
    shown.inspector |= lesson.inspector;
    shown.has_timeline_controls &= !current.is_predicting();
    shown.side_label = "lessons";
    shown.settings = &[SharedSettings::Speed, SharedSettings::Overlays, SharedSettings::Teaching];
    if lesson.task.is_about_h() {
        use SharedSettings::{Heuristic, Overlays, OwnHeuristic, Speed, Teaching};
        shown.settings = &[Heuristic, OwnHeuristic, Speed, Overlays, Teaching];
    }
    **shared_as = SharedAs {
        screen: Screen::Compare,
        solvers: lesson.solvers.clone(),
        document: lesson.document.clone(),
        code: None,
        to_beat: None,
    };
    if current.is_walking() {
        **mode = TimelineMode::Unwatched;
    }
    if **mode != TimelineMode::Held {
        shown.mouse_hint = match lesson.task {
            Task::MoveGoal => "hint-goal",
            Task::MakeAdmissible | Task::MakeConsistent => "hint-set-h",
            _ => "hint-zoom",
        };
    }
}

/// There is a player for as long as the task is to walk.
fn provide_player(
    current: Res<CurrentLesson>,
    board: Res<Board>,
    players: Query<&Player>,
    mut commands: Commands,
) {
    if current.is_walking() && players.is_empty() {
        commands.spawn((Player::at_start(&board.maze), DespawnOnExit(Screen::Learn)));
    } else if !current.is_walking() && !players.is_empty() {
        commands.trigger(Restart);
    }
}

fn describe(current: Res<CurrentLesson>, mut status: ResMut<Status>) {
    status.offers.retain(|(_, action)| current.objection(action).is_none());
    if current.is_done {
        status.details.push(t!("status-lesson-done", title = current.lesson().text("")));
    }
}

/// Its text and task when it opens, and its conclusion when it is done.
fn tell_lesson(
    current: Res<CurrentLesson>,
    board: Res<Board>,
    mut speech: ResMut<Speech>,
    mut told: Local<Option<(Stamp, bool)>>,
) {
    let now = Some((board.identity, current.is_done));
    if std::mem::replace(&mut *told, now) != now {
        let (lesson, title) = (current.lesson(), current.lesson().text(""));
        let parts = match current.is_done {
            true => vec![t!("status-lesson-done", title), lesson.text("-moral")],
            false => {
                vec![t!("sentence", words = title), lesson.text("-text"), lesson.text("-task")]
            }
        };
        speech.say(Topic::Lesson, parts.join(" "));
    }
}

fn repeat_task(_: On<TellPlace>, current: Res<CurrentLesson>, mut speech: ResMut<Speech>) {
    if !current.is_done {
        speech.say(Topic::Lesson, current.lesson().text("-task"));
    }
}
