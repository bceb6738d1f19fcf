//! What the status line says on Class: about the mark that is watched, or else the marking.

use super::marking::Class;
use super::watching::Watched;
use crate::game::board::Board;
use crate::game::pathfinding::{Searches, Timeline};
use crate::game::prelude::*;
use crate::game::python::{Python, failure_in_words};
use crate::game::screens::compare::say_verdict;

pub(super) fn describe(
    mut status: ResMut<Status>,
    class: Res<Class>,
    watched: Res<Watched>,
    python: Res<Python>,
    board: Res<Board>,
    searches: Res<Searches>,
    timeline: Res<Timeline>,
) {
    match watched.0.and_then(|mark| mark.find(&class)) {
        Some((name, algorithm, None)) => {
            status.say(t!("class-all-passed", name, function = algorithm.function()));
        }
        Some((name, _, Some(failed))) if failed.exercise.problem == board.problem() => {
            status.say(t!("class-watching", name, test = translated(&failed.exercise.title())));
            match (searches.student(), failed.error()) {
                (Some(run), _) => say_verdict(&mut status, run, timeline.step()),
                (None, Some(error)) => status.say(failure_in_words(error)),
                (None, None) => status.say(failed.message()),
            }
        }
        _ => status.say(progress_in_words(&class, &python)),
    }
}

pub(super) fn progress_in_words(class: &Class, python: &Python) -> String {
    let Some(download) = class.download.as_ref().filter(|_| !class.is_reading()) else {
        return if class.is_reading() { t!("status-reading") } else { t!("class-invitation") };
    };
    let students = download.students.len();
    let Some(marking) = &class.marking else { return t!("class-ready", students) };
    let totals: Vec<_> = (0..students).filter_map(|it| marking.total(it)).collect();
    let missing = (0..students).filter(|&it| marking.tried_by(it).is_err()).count();
    let done = totals.len() + missing;
    match &marking.marker.failure {
        Some(failure) => failure.clone(),
        None if class.is_marking() => {
            python.obstacle().unwrap_or_else(|| t!("class-marking", done, students))
        }
        None if !marking.marker.is_complete() => t!("class-stopped", done, students),
        None => {
            let full = totals.iter().filter(|(passed, of)| passed == of).count();
            t!("class-marked", students, full, missing)
        }
    }
}
