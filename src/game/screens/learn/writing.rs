//! The dialog in which a teacher writes a lesson on the maze and solvers that are on screen.

use super::lesson::instruction;
use super::task::{CurrentLesson, OpenOwnLesson};
use crate::document::Document;
use crate::export::Format;
use crate::game::board::{Board, Stamp};
use crate::game::prelude::*;
use crate::game::saving::{Export, ViewNow};
use crate::game::widgets::{
    AddDialog, Choice, Controls, button, choose, is_set_from_the_right, missing_characters, note,
    paragraph, row, share_of_row, slider_row, text_area, text_field, unless,
};
use crate::teach::{OwnLesson, Task};

pub(super) fn plugin(app: &mut App) {
    let checking = check_task.in_set(Phase::Judge).run_if(in_state(Dialog::WriteLesson));
    app.add_settings::<LessonSettings>()
        .init_resource::<TaskCheck>()
        .add_dialog(Dialog::WriteLesson, "write-lesson-title", 480.0, write_lesson)
        .add_systems(Update, checking)
        .add_systems(OnExit(Dialog::WriteLesson), |mut check: ResMut<TaskCheck>| *check = default())
        .add_observer(try_lesson);
}

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct LessonSettings {
    pub lesson_draft: OwnLesson,
}

impl Settings for LessonSettings {}

/// Whether the task can be done, so that no class is given a lesson that never ends.
#[derive(Resource, Default)]
pub(crate) struct TaskCheck {
    of: Option<(Task, Stamp, Vec<Solver>)>,
    checking: Option<Job<bool>>,
    pub is_fair: Option<bool>,
}

fn check_task(
    mut check: ResMut<TaskCheck>,
    mut awake: ResMut<Awake>,
    mut board: ResMut<Board>,
    view: ViewNow,
    settings: Res<LessonSettings>,
) {
    if let Some(carving) = &mut board.carving {
        return carving.hurried = true;
    }
    let (task, solvers, problem) =
        (settings.lesson_draft.task, view.solvers(&board), board.problem());
    let of = Some((task, board.revision(), solvers.clone()));
    if check.of != of {
        let checking = Some(Job::start(async move { task.is_fair(&problem, &solvers).await }));
        *check = TaskCheck { of, checking, is_fair: None };
    }
    check.is_fair = Job::poll(&mut check.checking, &mut awake).or(check.is_fair);
}

#[derive(Event, Clone, Debug)]
pub(crate) struct TryLesson;

fn try_lesson(
    _: On<TryLesson>,
    board: Res<Board>,
    view: ViewNow,
    settings: Res<LessonSettings>,
    mut commands: Commands,
) {
    let view = view.of_lesson(&board, settings.lesson_draft.clone());
    let document = Document { view: Some(view), ..board.document() };
    if board.carving.is_none() && document.view.as_ref().is_some_and(|it| it.conflict().is_none()) {
        commands.trigger(OpenOwnLesson(Arc::new(document)));
    }
}

fn write_lesson(
    InMut(ui): InMut<Ui>,
    mut controls: Controls,
    mut settings: ResMut<Draft<LessonSettings>>,
    check: Res<TaskCheck>,
    current: Res<CurrentLesson>,
    board: Res<Board>,
    view: ViewNow,
) {
    let solvers = view.solvers(&board);
    let names = listed((0..solvers.len()).map(|index| solver_label(&solvers, index)));
    note(ui, t!("write-lesson-about", size = map_size_name(&board.map()), solvers = names));
    let draft = &mut settings.lesson_draft;
    if view.shared_as.document.is_some()
        && let Some(opened) = current.own_words()
        && button(ui, t!("use-opened-lesson"), "", None, 0.0).clicked()
    {
        draft.clone_from(opened);
    }
    fields(ui, draft, &solvers);
    let obstacle = match check.is_fair {
        None => Some(t!("task-checking")),
        Some(false) => Some(t!(format!("task-{}-unfair", draft.task.name()))),
        Some(true) => None,
    };
    if check.is_fair == Some(false)
        && let Some(why) = &obstacle
    {
        paragraph(ui, RichText::new(why).color(controls.palette.problem));
    }
    ui.horizontal(|ui| {
        let width = share_of_row(ui, 3);
        for (label, action) in [
            (t!("try-lesson"), Action::from(TryLesson)),
            (t!("copy-lesson-link"), Export::Lesson(Format::Link, draft.clone()).into()),
            (t!("save-lesson-file"), Export::Lesson(Format::Maze, draft.clone()).into()),
        ] {
            controls.send_if(
                unless(ui, obstacle.clone(), |ui| button(ui, label, "", None, width)),
                action,
            );
        }
    });
}

fn fields(ui: &mut Ui, draft: &mut OwnLesson, solvers: &[Solver]) {
    let OwnLesson { title, text, task, conclusion } = draft;
    row(ui, t!("title"), |ui| {
        let id = egui::Id::new("lesson's title");
        text_field(ui, id, title, |it| it.char_limit(OwnLesson::LONGEST_TITLE)).response.response
    });
    long_field(ui, "lesson-field-text", text, 5);
    let kinds = Task::all().map(|kind| if kind.name() == task.name() { *task } else { kind });
    let choices: Vec<_> =
        kinds.map(|it| Choice::new(it, t!(format!("task-{}", it.name())))).collect();
    choose(ui, t!("lesson-field-task"), task, choices.into_iter());
    if let Task::Predict(right) = task {
        slider_row(ui, "task-predictions", right, 1..=Task::MOST_PREDICTIONS, "");
    }
    note(ui, t!("task-reads", instruction = instruction(*task, solvers)));
    long_field(ui, "lesson-field-conclusion", conclusion, 2);
    let all = [&**title, text, conclusion].concat();
    if all.chars().any(|c| c.is_alphabetic() && is_set_from_the_right(c)) {
        note(ui, t!("lesson-right-to-left"));
    }
    if let Some(&first) = missing_characters(ui.ctx(), &all).first() {
        note(ui, t!("lesson-lacks-letters", code = format!("U+{:04X}", u32::from(first))));
    }
}

fn long_field(ui: &mut Ui, name: &str, text: &mut String, rows: usize) {
    let label = ui.weak(t!(name));
    text_area(ui, egui::Id::new(name), text, rows, OwnLesson::LONGEST_TEXT).labelled_by(label.id);
    if text.chars().count() >= OwnLesson::LONGEST_TEXT {
        note(ui, t!("lesson-text-is-full", most = OwnLesson::LONGEST_TEXT));
    }
}
