//! Learn's parts of the stored place: which lesson is open, a teacher's lesson, and how far the task is.

use super::lesson::{LESSONS, Lesson};
use super::task::CurrentLesson;
use crate::document::link::{pack, unpack};
use crate::game::board::{Board, MovedEnds, Snapshot, Source, Stamp};
use crate::game::prelude::*;
use crate::game::storage::{NotePlace, Part, Place, can_resume};
use crate::teach::Task;

pub(super) fn plugin(app: &mut App) {
    let resume_task = resume_task.run_if(can_resume::<StoredTask>);
    app.add_systems(PostStartup, resume_lesson)
        .add_systems(Update, resume_task.in_set(Phase::Prepare))
        .add_systems(Last, (note_lesson, note_teachers).in_set(NotePlace));
}

/// Its name, which a teacher's lesson does not have.
#[derive(Serialize, Deserialize)]
struct StoredLesson(String);

impl Part for StoredLesson {
    const NAME: &str = "lesson";
}

/// Packed as in a link.
#[derive(Serialize, Deserialize)]
struct TeachersLesson(String);

impl Part for TeachersLesson {
    const NAME: &str = "teachers-lesson";
}

#[derive(Serialize, Deserialize)]
struct StoredTask {
    moved: MovedEnds,
    is_done: bool,
    /// The problem as the student has changed it, packed as in a link.
    #[serde(default)]
    changed: Option<String>,
}

impl Part for StoredTask {
    const NAME: &str = "task";
}

fn note_lesson(
    mut place: ResMut<Place>,
    current: Res<CurrentLesson>,
    board: Res<Board>,
    mut packed: Local<(Stamp, Option<String>)>,
) {
    if board.source == Source::Lesson && packed.0 != board.revision() {
        let task = current.lesson().task;
        let document = (task.is_about_h() || task == Task::ShowGraph).then(|| board.document());
        *packed =
            (board.revision(), document.and_then(|it| slices::finish(pack(&it, usize::MAX)).ok()));
    }
    place.note(Some(StoredLesson(current.lesson().name.clone())));
    let task = || StoredTask {
        moved: board.moved.clone(),
        is_done: current.is_done,
        changed: packed.1.clone(),
    };
    place.note((board.source == Source::Lesson).then(task));
}

fn note_teachers(
    mut place: ResMut<Place>,
    current: Res<CurrentLesson>,
    mut noted: Local<Option<Arc<Lesson>>>,
) {
    let Some(own) = &current.own else { return };
    if noted.replace(own.clone()).is_none_or(|noted| !Arc::ptr_eq(&noted, own)) {
        let pack = |document| slices::finish(pack(document, usize::MAX)).ok();
        place.note(own.document.as_deref().and_then(pack).map(TeachersLesson));
    }
}

fn resume_lesson(mut place: ResMut<Place>, mut current: ResMut<CurrentLesson>) {
    if let Some(TeachersLesson(packed)) = place.take() {
        let document = slices::finish(unpack("", &packed, MAX_GAME_SIDE)).ok();
        current.own = document.and_then(|it| Lesson::of_teacher(it.into())).map(Arc::new);
    }
    if let Some(StoredLesson(name)) = place.take() {
        let index = LESSONS.iter().chain(&current.own).position(|lesson| lesson.name == name);
        current.index = index.unwrap_or(0);
    }
}

fn resume_task(
    mut place: ResMut<Place>,
    mut current: ResMut<CurrentLesson>,
    mut board: ResMut<Board>,
) {
    if let Some(task) = place.take::<StoredTask>()
        && board.source == Source::Lesson
    {
        if let Some(Ok(document)) =
            task.changed.map(|it| slices::finish(unpack("", &it, MAX_GAME_SIDE)))
        {
            let recipe = board.recipe.clone();
            *board.alter() = Snapshot::new(document.problem, recipe, Source::Lesson);
        }
        board.move_ends(task.moved.start, task.moved.goals);
        current.is_done = task.is_done;
    }
}
