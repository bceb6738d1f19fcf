//! Files and links that hold a teacher's lesson or a student's answer.

use super::{open, save};
use crate::document::{Switch, View};
use crate::export::Format;
use crate::teach::homework::{Algorithm, Answer, Place};
use crate::teach::{OwnLesson, Task};

macro_rules! fixture {
    ($name:literal) => {
        include_str!(concat!("../../../tests/fixtures/version-2-", $name))
    };
}

/// The view that a file and its link both give, and that gives the file again.
fn view_of(file: &str, link: &str) -> View {
    let document = open(file).unwrap().document;
    assert_eq!(open(link).unwrap().document, document);
    assert_eq!(String::from_utf8(save(&document, Format::Maze)).unwrap(), file);
    document.view.unwrap()
}

/// Never change the fixtures: people have files and links like them.
#[test]
fn a_lesson_of_version_2_always_opens_whole() {
    let view = view_of(fixture!("lesson.maze"), fixture!("lesson.link"));
    let lesson = OwnLesson {
        title: "Week 3: 泥と الوحل".into(),
        text: "Is the \"short\" way cheap?\nΔοκίμασε.".into(),
        task: Task::Predict(2),
        conclusion: "No.".into(),
    };
    assert_eq!(
        (view.lesson, view.switches),
        (Some(lesson), Some(vec![Switch::Inspector, Switch::Tree]))
    );
    assert_eq!(view.solvers[0].to_string(), "astar:oldest:up.right.down.left");
}

#[test]
fn an_answer_of_version_2_always_opens_whole() {
    let view = view_of(fixture!("answer.maze"), fixture!("answer.link"));
    let cells = vec![Place::Cell(0, 0), Place::Cell(1, 0), Place::Cell(2, 0)];
    assert_eq!(view.answer, Some((Algorithm::Astar, Answer::new(cells.clone(), cells))));
}

fn link(fields: &str) -> String {
    format!("#v2/size=3x3/generator=prim/seed=1/{fields}/end")
}

#[test]
fn a_lesson_that_cannot_work_is_refused_and_no_field_names_a_command() {
    let long = format!("solver=bfs/task=watch/text=\"{}\"", "字".repeat(1001));
    for (fields, cause) in [
        ("task=watch", "needs 1 solver"),
        ("solver=bfs/task=swap-ends", "needs 2 solver"),
        ("solver=bfs/task=predict:0", "from 1 to 50"),
        (&long, "limit of 1000 characters"),
        ("order=0,0", "must follow answer"),
        ("run=calc", "unknown field"),
    ] {
        let refusal = open(link(fields)).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}
