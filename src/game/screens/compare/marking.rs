//! What the screen says and draws about a student's answer.

use super::answer::{ChangeAnswer, Homework};
use super::quiz::mark_cells;
use crate::game::board::Board;
use crate::game::pathfinding::{Searches, StudentRun};
use crate::game::prelude::*;
use crate::game::view::laboratory::Canvases;
use crate::game::widgets::{Choice, Controls, choose, heading, note};
use crate::teach::homework::Algorithm;

pub(super) fn right_or_wrong(run: &StudentRun) -> String {
    t!(
        if run.verdict.is_right() { "answer-is-right" } else { "answer-is-wrong" },
        algorithm = solver_name(run.algorithm.solver())
    )
}

pub(crate) fn say_verdict(status: &mut Status, run: &StudentRun, step: u32) {
    let is_search = run.algorithm != Algorithm::Heuristic;
    if is_search {
        status.say(right_or_wrong(run));
    }
    // The first sentence of a right verdict would only say so again.
    let sentences = run.verdict.sentences.iter().skip((is_search && run.verdict.is_right()).into());
    sentences.for_each(|sentence| status.say(translated(sentence)));
    if matches!(run.algorithm, Algorithm::Ids | Algorithm::IdaStar) {
        status.say(t!("answer-stack-guessed"));
    }
    if let Some(fault) = run.fault_step().filter(|&fault| fault != step) {
        status.offer(t!("go-to-fault", step = fault), Playback::Seek(fault));
    }
}

pub(super) fn say_caveats(mut status: ResMut<Status>, homework: Res<Homework>, board: Res<Board>) {
    let Some(submission) = &homework.submission else { return };
    if homework.is_judging(&board) {
        status.text = t!("answer-judging");
    } else if let Some(run) = homework.run_on(&board) {
        if submission.algorithm.is_none() {
            status.say(t!("answer-guessed"));
        }
        if submission.is_maze_assumed && !run.verdict.is_right() {
            status.say(t!("answer-on-this-maze"));
        }
    } else if submission.name.is_some() {
        status.text = format!("{} {}", t!("answer-for-other-maze"), status.text);
    }
}

/// A cross on the wrong cell, and a frame round one that should have come, at the step of the fault.
pub(super) fn mark_fault(
    InMut(ui): InMut<Ui>,
    searches: Res<Searches>,
    canvases: Canvases,
    palette: Res<Palette>,
) {
    for (pane, run) in searches.runs.iter().enumerate() {
        let student = run.student.as_ref().filter(|it| it.fault_step() == Some(run.trace.step()));
        if let Some((fault, canvas)) =
            student.and_then(|it| it.verdict.fault).zip(canvases.get(pane))
        {
            mark_cells(ui, &canvas, &palette, fault.instead, fault.wrong);
        }
    }
}

pub(super) fn answer_section(
    InMut(ui): InMut<Ui>,
    mut controls: Controls,
    homework: Res<Homework>,
    board: Res<Board>,
) {
    let Some(submission) = &homework.submission else { return };
    heading(ui, t!("answer-heading"));
    submission.name.iter().for_each(|name| _ = ui.add(Label::new(name).truncate()));
    if let Some(run) = homework.run_on(&board) {
        let mut algorithm = run.algorithm;
        if choose_algorithm(ui, &mut algorithm) {
            controls.queue.send(ChangeAnswer::CheckAs(algorithm));
        }
    } else if !homework.is_judging(&board) {
        note(ui, t!("answer-for-other-maze"));
    }
    controls.button(ui, t!("remove-answer"), "", ChangeAnswer::Remove);
}

/// Says whether one was chosen.
pub(super) fn choose_algorithm(ui: &mut Ui, algorithm: &mut Algorithm) -> bool {
    let choices = Algorithm::searches().map(|it| Choice::new(it, solver_name(it.solver())));
    choose(ui, t!("check-as"), algorithm, choices).inner
}
