//! What the status line says on Code: about the last run, or else the tests.

use super::program::OpenProgram;
use super::run::{CodeRun, RunCode};
use super::suite::CodeTests;
use crate::game::board::Board;
use crate::game::pathfinding::{Searches, Timeline};
use crate::game::prelude::*;
use crate::game::python::Python;
use crate::game::screens::compare::{Homework, say_verdict};

pub(super) fn describe(
    mut status: ResMut<Status>,
    open: Res<OpenProgram>,
    run: Res<CodeRun>,
    tests: Res<CodeTests>,
    python: Res<Python>,
    homework: Res<Homework>,
    board: Res<Board>,
    searches: Res<Searches>,
    timeline: Res<Timeline>,
) {
    let function = open.algorithm.function();
    if run.is_running() || (run.asked.is_some() && homework.is_judging(&board)) {
        status.say(python.obstacle().unwrap_or_else(|| t!("code-running", function)));
    } else if let Some(asked) = &run.asked {
        run.failure.iter().for_each(|failure| status.say(failure.clone()));
        status.details.extend(run.line_of_error().map(|line| t!("code-error-line", line)));
        match searches.student() {
            Some(shown) => {
                say_verdict(&mut status, shown, timeline.step());
                let line = shown.line_at(timeline.step()).filter(|_| asked.is_current(&open));
                status.details.extend(line.map(|line| t!("code-step-line", line)));
            }
            // Its pane comes in the next frame.
            None if run.failure.is_none() => status.say(t!("code-running", function)),
            None => {}
        }
        if !asked.is_current(&open) {
            status.say(t!("code-edited-since"));
        }
    } else if tests.marker.is_some() {
        describe_tests(&mut status, &tests, &open, &python);
    } else {
        status.say(t!("code-invitation", function));
        status.details.extend(python.obstacle());
    }
}

fn describe_tests(status: &mut Status, tests: &CodeTests, open: &OpenProgram, python: &Python) {
    let Some(marker) = &tests.marker else { return };
    let (done, all) = marker.progress();
    if let Some(failure) = &marker.failure {
        return status.say(failure.clone());
    } else if marker.is_running() {
        return status.say(python.obstacle().unwrap_or_else(|| t!("tests-running", done, all)));
    } else if !marker.is_complete() {
        return status.say(t!("tests-stopped", done, all));
    }
    let scores = tests.sets().map(|(set, tried)| {
        let passed = tried.iter().filter(|it| it.is_passed()).count();
        t!("tests-score", function = set.algorithm.function(), passed, of = tried.len())
    });
    status.say(t!("tests-passed", scores = listed(scores)));
    if !tests.are_current(open) {
        status.say(t!("code-edited-since"));
    }
    let mut own = tests.of(open.algorithm).into_iter().flat_map(|(_, tried)| tried);
    if let Some(failed) = own.find(|it| !it.is_passed()) {
        let label = t!("tests-open", test = translated(&failed.exercise.title()));
        status.offer(label, RunCode::OnTest(failed.exercise.clone()));
    }
}
