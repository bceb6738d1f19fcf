//! The side panel's part about your own h, and about visiting every goal.

use super::value_field::h_field;
use crate::game::board::{Board, ChangeProblem, DrawnGraph, Source};
use crate::game::pathfinding::{HeuristicCheck, Judged};
use crate::game::prelude::*;
use crate::game::view::{ClickSetsH, ValueEditor};
use crate::game::widgets::{
    Choice, Controls, Describe, choose, draft, fold, heading, line_as_seen, mistake, note,
    paragraph, row, text_field, unless,
};
use crate::problem::{Formula, FormulaError};
use crate::solve::Heuristic;

/// The table of a larger graph is in its text.
const MOST_ROWS: usize = 100;

/// What is always in sight: on a graph, under collecting, and in the challenge.
pub(super) fn heuristic_settings(
    InMut(ui): InMut<Ui>,
    mut controls: Controls,
    board: Res<Board>,
    check: Res<HeuristicCheck>,
    editor: Res<ValueEditor>,
    mode: Single<&TimelineMode>,
) {
    if mode.is_compared()
        && board.carving.is_none()
        && (board.map().goals().len() > 1 || board.collects)
    {
        collecting(ui, &mut controls, &board);
    }
    if let Some(graph) = board.graph.as_ref().filter(|_| !board.collects) {
        heading(ui, t!("heuristic"));
        findings(ui, check.judged.as_ref(), &controls.palette);
        note(ui, t!("click-h"));
        true_costs_switch(ui, &mut controls);
        fold(ui, t!("table-of-h"), [], |ui| table(ui, &mut controls, graph, check.judged.as_ref()));
    } else if board.experiment() == Some(Experiment::Challenge) {
        heading(ui, t!("own-heuristic"));
        own_h(ui, &mut controls, &board, &check, &editor);
    }
}

/// On any other maze it is folded.
pub(super) fn own_heuristic(
    InMut(ui): InMut<Ui>,
    mut controls: Controls,
    board: Res<Board>,
    check: Res<HeuristicCheck>,
    editor: Res<ValueEditor>,
) {
    if board.graph.is_none() && board.experiment() != Some(Experiment::Challenge) {
        let (formula, count) = (&board.own_h.formula, board.own_h.values.len());
        let set = [
            formula.as_ref().map(|it| format!("h = {it}")),
            (count > 0).then(|| t!("cells-with-own-h", count)),
            check
                .judged
                .as_ref()
                .filter(|it| !it.is_admissible())
                .map(|_| t!("h-is-not-admissible")),
        ];
        fold(ui, t!("own-heuristic"), set, |ui| own_h(ui, &mut controls, &board, &check, &editor));
    }
}

fn own_h(
    ui: &mut Ui,
    controls: &mut Controls,
    board: &Board,
    check: &HeuristicCheck,
    editor: &ValueEditor,
) {
    let id = egui::Id::new("formula");
    let present = || board.own_h.formula.as_ref().map(Formula::to_string).unwrap_or_default();
    let mut text = draft(ui, id).unwrap_or_else(present);
    let field = ui.horizontal(|ui| {
        let label = ui.weak("h =");
        let field = text_field(ui, id, &mut text, |it| {
            it.hint_text("dx + dy").font(FontId::monospace(12.5))
        });
        field.response.response.labelled_by(label.id)
    });
    match (!text.trim().is_empty()).then(|| text.parse::<Formula>()).transpose() {
        Ok(formula) if field.inner.changed() => {
            controls.queue.send(ChangeProblem::SetFormula(formula))
        }
        Ok(_) => {}
        Err(fault) => mistake(ui, field.inner, &formula_fault(fault)),
    }
    note(ui, t!("formula-about"));
    if board.collects {
        return note(ui, t!("formula-when-collecting"));
    }
    findings(ui, check.judged.as_ref(), &controls.palette);
    let mut click_sets_h = editor.click_sets_h;
    if ui.checkbox(&mut click_sets_h, t!("click-sets-h")).changed() {
        controls.queue.send(ClickSetsH(click_sets_h));
    }
    true_costs_switch(ui, controls);
    if !board.own_h.is_empty() {
        controls.button(ui, t!("clear-own-h"), "", ChangeProblem::ClearOwnH);
    }
}

fn formula_fault(fault: FormulaError) -> String {
    match fault {
        FormulaError::Name(name) => t!("formula-unknown-name", name),
        FormulaError::Unexpected(sign, place) => t!("formula-unexpected", sign, place),
        FormulaError::Unfinished => t!("formula-unfinished"),
        other => in_words(other),
    }
}

fn true_costs_switch(ui: &mut Ui, controls: &mut Controls) {
    ui.checkbox(&mut controls.preferences.true_costs, t!("h-beside-true-cost"))
        .explained(t!("show-true-costs-about"));
}

fn findings(ui: &mut Ui, judged: Option<&Judged>, palette: &Palette) {
    let Some(judged) = judged else { return };
    let line =
        |ui: &mut Ui, text: String, ink| paragraph(ui, RichText::new(text).size(12.5).color(ink));
    if let Some(fault) = &judged.unusable {
        line(ui, t!("h-unusable", cell = fault.cell.to_string()), palette.problem);
    }
    for (holds, sentence) in judged.findings() {
        let (mark, ink) = if holds { ('✓', palette.start) } else { ('×', palette.problem) };
        line(ui, format!("{mark} {sentence}"), ink);
    }
}

fn table(ui: &mut Ui, controls: &mut Controls, graph: &DrawnGraph, judged: Option<&Judged>) {
    for node in graph.ids().take(MOST_ROWS) {
        row(ui, line_as_seen(graph.name(node)), |ui| {
            let field = ui.allocate_ui(vec2(56.0, ui.spacing().interact_size.y), |ui| {
                h_field(ui, controls, node, graph.nodes[node as usize].h)
            });
            if let Some(judged) =
                judged.filter(|it| controls.preferences.true_costs || it.is_too_high(node))
            {
                let is_too_high = judged.is_too_high(node);
                let (sign, ink) = if is_too_high {
                    ('>', controls.palette.problem)
                } else {
                    ('≤', controls.palette.muted)
                };
                ui.add(
                    Label::new(
                        RichText::new(format!("{sign} {}", judged.true_cost_in_words(node)))
                            .color(ink),
                    )
                    .truncate(),
                );
            }
            field.inner
        });
    }
    if graph.nodes.len() > MOST_ROWS {
        note(ui, t!("table-is-cut", most = MOST_ROWS));
    }
}

fn collecting(ui: &mut Ui, controls: &mut Controls, board: &Board) {
    let (mut collects, most) = (board.collects, Problem::MOST_GOALS_TO_COLLECT);
    let is_too_many = board.map().goals().len() > most && !collects;
    let obstacle =
        is_too_many.then(|| t!("cannot-choose", reason = t!("refusal-too-many-goals", most)));
    let switch = unless(ui, obstacle, |ui| ui.checkbox(&mut collects, t!("visit-every-goal")));
    if switch.explained(t!("visit-every-goal-about")).changed() {
        controls.queue.send(ChangeProblem::SetCollecting(collects));
    }
    let guessing = controls.preferences.compared.iter_mut().filter(|solver| solver.is_tunable());
    let guessing: Vec<&mut Solver> = guessing.collect();
    // Several may be there to race their heuristics, and then each has its own list.
    let Ok([solver]) = <[_; 1]>::try_from(guessing) else { return };
    if board.collects && board.source != Source::Lesson {
        *solver = solver.with_heuristic(heuristic_list(ui, solver.heuristic, &board.problem()));
    }
}

/// Gives the one that is chosen. Each has the name that says what it does for this problem.
pub(super) fn heuristic_list(ui: &mut Ui, chosen: Heuristic, problem: &Problem) -> Heuristic {
    let offered = problem.heuristics();
    let choices = offered.iter().map(|&it| Choice::explained(it, heuristic_message(it, problem)));
    // One that this problem has no use for is kept for the next.
    let mut in_use = if offered.contains(&chosen) { chosen } else { Heuristic::Auto };
    if choose(ui, t!("heuristic"), &mut in_use, choices).inner { in_use } else { chosen }
}
