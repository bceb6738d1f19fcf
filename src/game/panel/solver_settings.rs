//! The side panel's part about solvers.

use bevy_egui::egui::Popup;

use super::conventions::conventions;
use crate::game::board::Board;
use crate::game::prelude::*;
use crate::game::widgets::{
    Choice, Controls, chip, choose, fold, heading, note, slider_row, unless,
};
use crate::solve::Heuristic;

/// How many solvers have a chip even when they are not chosen. The rest are under More.
const FAVOURITES: usize = 5;
const HEAVIEST_WEIGHT: f64 = 10.0;

fn about(solver: Solver) -> String {
    t!(format!("solver-{}-about", solver.name()))
}

/// Why a solver cannot be chosen for the maze on the board.
fn obstacle(solver: Solver, board: &Board) -> Option<String> {
    let refusal = solver.check(&board.maze).err()?;
    Some(t!("cannot-choose", reason = refusal_reason(refusal)))
}

pub(super) fn one_solver(
    InMut(ui): InMut<Ui>,
    mut draft: ResMut<Draft<Preferences>>,
    board: Res<Board>,
) {
    heading(ui, t!("solver"));
    let choices = Solver::all().map(|value| {
        Choice::new(value, solver_name(value)).about(about(value)).unless(obstacle(value, &board))
    });
    let mut untuned = draft.solver.untuned();
    if choose(ui, t!("algorithm"), &mut untuned, choices).inner {
        draft.solver = untuned;
    }
    note(ui, about(draft.solver));
    if draft.solver.is_tunable() {
        fold(ui, t!("tuning"), |ui| tuning(ui, &mut draft.solver));
    }
    let Preferences { solver, conventions: course, .. } = &mut draft.0;
    conventions(ui, course, std::slice::from_mut(solver), &board.maze);
}

pub(super) fn compared_solvers(InMut(ui): InMut<Ui>, mut controls: Controls, board: Res<Board>) {
    heading(ui, t!("solvers"));
    let before = controls.preferences.compared.clone();
    let mut after = before.clone();
    let full = (before.len() == MOST_PANES).then(|| t!("panes-full"));
    ui.horizontal_wrapped(|ui| {
        for (index, &solver) in before.iter().enumerate() {
            let (colour, can_go) = (controls.palette.solver(solver), before.len() > 1);
            let chip = chip(ui, solver_label(&before, index), Some(colour));
            let hint = if can_go { t!("click-to-remove") } else { t!("panes-last") };
            if chip.on_hover_text(format!("{} {hint}", about(solver))).clicked() && can_go {
                after.remove(index);
            }
        }
        let is_chosen =
            |solver: &Solver| before.iter().any(|chosen| chosen.name() == solver.name());
        for solver in Solver::all().take(FAVOURITES).filter(|solver| !is_chosen(solver)) {
            let chip = chip(ui, solver_name(solver), None);
            let hint = full.clone().unwrap_or_default();
            if chip.on_hover_text(format!("{} {hint}", about(solver))).clicked() && full.is_none() {
                after.push(solver);
            }
        }
        Popup::menu(&chip(ui, t!("more-solvers"), None)).show(|ui| {
            for solver in Solver::all() {
                let why_not = full.clone().or(obstacle(solver, &board));
                let long = t!(format!("solver-{solver}-long"));
                let label = t!("add-solver", name = solver_name(solver), long);
                let entry = unless(ui, why_not, |ui| ui.add(Button::new(label)));
                after.extend(entry.on_hover_text(about(solver)).clicked().then_some(solver));
            }
        });
    });
    let all = after.clone();
    let tunable: Vec<usize> = (0..all.len()).filter(|&index| all[index].is_tunable()).collect();
    let tune_each = |ui: &mut Ui| {
        for &index in &tunable {
            if tunable.len() > 1 {
                ui.colored_label(controls.palette.solver(all[index]), solver_label(&all, index));
            }
            ui.push_id(index, |ui| tuning(ui, &mut after[index]));
        }
    };
    if !tunable.is_empty() {
        fold(ui, t!("tuning"), tune_each);
    }
    conventions(ui, &mut controls.preferences.conventions, &mut after, &board.maze);
    controls.preferences.compared = after;
}

fn tuning(ui: &mut Ui, solver: &mut Solver) {
    let heuristics = Heuristic::all().map(|it| Choice::explained(it, format!("heuristic-{it}")));
    let mut heuristic = solver.heuristic;
    choose(ui, t!("heuristic"), &mut heuristic, heuristics);
    let mut weight = solver.weight;
    slider_row(ui, "weight", &mut weight, 0.0..=HEAVIEST_WEIGHT, "")
        .on_hover_text(t!("weight-about"));
    let weight = if weight == solver.weight { weight } else { (weight * 100.0).round() / 100.0 };
    *solver = solver.with_heuristic(heuristic).with_weight(weight).unwrap_or(*solver);
}
