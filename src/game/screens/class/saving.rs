//! The marks and the feedback, written as `grade` writes them.

use super::marking::Class;
use crate::export::Written;
use crate::game::prelude::*;
use crate::game::storage::{SaveAs, Writing, platform};
use crate::grading::{feedback_zip, marks_csv};

#[derive(Event, Clone, Copy, Debug)]
pub(super) enum SaveClass {
    Marks,
    Feedback,
}

pub(super) fn save(request: On<SaveClass>, mut class: ResMut<Class>, mut commands: Commands) {
    let Some((download, marking)) = class.finished() else { return };
    let (request, marked, download) = (*request, marking.marked(download), download.clone());
    let (algorithms, seed) = (marking.choices.algorithms.clone(), marking.choices.seed);
    let tests = marking.marker.tests_for_each();
    let address = platform::page_address();
    // With the seed, the class can be marked on the same mazes again.
    let name = match request {
        SaveClass::Marks => format!("marks-seed-{seed}.csv"),
        SaveClass::Feedback => format!("feedback-seed-{seed}.zip"),
    };
    let write = async move {
        let bytes = match request {
            SaveClass::Marks => marks_csv(&marked, &algorithms, tests),
            SaveClass::Feedback => feedback_zip(&download, &marked, address.as_deref()).await,
        };
        Ok(Written { bytes, ..default() })
    };
    commands.spawn((Writing(Job::start_urgent(write)), SaveAs(name)));
    if let (SaveClass::Marks, Some(marking)) = (request, &mut class.marking) {
        marking.are_marks_saved = true;
    }
}

/// Students' work is never stored, so a reload would lose their marks.
pub(super) fn guard_unsaved_marks(class: Res<Class>, mut is_guarding: Local<bool>) {
    let has_unsaved = class.marking.as_ref().is_some_and(|it| !it.are_marks_saved);
    if std::mem::replace(&mut *is_guarding, has_unsaved) != has_unsaved {
        platform::ask_before_leaving(has_unsaved);
    }
}
