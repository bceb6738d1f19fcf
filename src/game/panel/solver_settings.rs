//! The side panel's part about solvers.

use super::conventions::conventions;
use super::heuristic_settings::heuristic_list;
use crate::game::board::Board;
use crate::game::core::conventions_in_words;
use crate::game::prelude::*;
use crate::game::widgets::{
    Choice, Controls, Describe, chip, choose, fold, heading, menu, note, round_button, slider_row,
    unless,
};
use crate::solve::Conventions;

/// How many solvers have a chip even when they are not chosen. The rest are under More.
const FAVOURITES: usize = 5;
const HEAVIEST_WEIGHT: f64 = 10.0;

fn about(solver: Solver) -> String {
    match solver.conventions.revisit {
        Some(revisit) => t!(format!("revisit-{revisit}-about")),
        None => t!(format!("solver-{}-about", solver.name())),
    }
}

/// Why a solver cannot be chosen for the maze on the board.
fn obstacle(solver: Solver, board: &Board) -> Option<String> {
    let refusal = board.problem().check(solver).err()?;
    Some(t!("cannot-choose", reason = refusal_reason(refusal)))
}

pub(super) fn one_solver(
    InMut(ui): InMut<Ui>,
    mut draft: ResMut<Draft<Preferences>>,
    board: Res<Board>,
    palette: Res<Palette>,
) {
    heading(ui, t!("solver"));
    let choices = Solver::all().map(|value| {
        Choice::new(value, solver_name(value)).about(about(value)).unless(obstacle(value, &board))
    });
    let mut untuned = draft.solver.untuned();
    let list = choose(ui, t!("algorithm"), &mut untuned, choices);
    list.response.explained(about(untuned));
    if list.inner {
        draft.solver = untuned;
    }
    let Preferences { solver, conventions: course, .. } = &mut draft.0;
    tuning_and_conventions(ui, std::slice::from_mut(solver), course, &board, &palette, false);
}

pub(super) fn compared_solvers(InMut(ui): InMut<Ui>, mut controls: Controls, board: Res<Board>) {
    heading(ui, t!("algorithms"));
    let Preferences { compared, conventions: course, .. } = &mut controls.preferences.0;
    ui.horizontal_wrapped(|ui| chips(ui, compared, &board, &controls.palette));
    tuning_and_conventions(ui, compared, course, &board, &controls.palette, true);
}

/// The favourites keep their places, chosen or not. Any other that is chosen comes after More.
fn chips(ui: &mut Ui, compared: &mut Vec<Solver>, board: &Board, palette: &Palette) {
    let before = compared.clone();
    let full = (before.len() == MOST_PANES).then(|| t!("panes-full"));
    let is_plainly = |chosen: &Solver, solver| {
        chosen.untuned() == solver && chosen.conventions.revisit.is_none()
    };
    let first_of = |solver: Solver| before.iter().position(|chosen| is_plainly(chosen, solver));
    let favourites: Vec<_> = Solver::all().take(FAVOURITES).map(|it| (it, first_of(it))).collect();
    let toggle = |ui: &mut Ui, compared: &mut Vec<Solver>, label, solver, index: Option<usize>| {
        let obstacle = match index {
            Some(_) => (before.len() == 1).then(|| t!("panes-last")),
            None => full.clone(),
        };
        let hint = obstacle.clone().or(index.map(|_| t!("click-to-remove"))).unwrap_or_default();
        let chip = chip(ui, label, index.map(|_| palette.solver(solver)));
        if chip.explained(format!("{} {hint}", about(solver))).clicked() && obstacle.is_none() {
            match index {
                Some(index) => _ = compared.remove(index),
                None => compared.push(solver),
            }
        }
    };
    for &(solver, index) in &favourites {
        toggle(ui, compared, solver_name(solver), solver, index);
    }
    menu(round_button(ui, t!("more-solvers").into(), None), "algorithms", |ui| {
        ScrollArea::vertical().show(ui, |ui| {
            let revisiting =
                [Revisit::Cheaper, Revisit::Always].map(|it| Solver::ASTAR.revisiting(Some(it)));
            for solver in revisiting.into_iter().chain(Solver::all()) {
                let why_not = full.clone().or(obstacle(solver, board));
                let long = match solver.conventions.revisit {
                    Some(revisit) => t!(format!("revisit-{revisit}-long")),
                    None => t!(format!("solver-{solver}-long")),
                };
                let label = t!("add-solver", name = solver_name(solver), long);
                let entry = unless(ui, why_not, |ui| ui.add(Button::new(label)));
                compared.extend(entry.explained(about(solver)).clicked().then_some(solver));
            }
        });
    });
    for (index, &solver) in before.iter().enumerate() {
        if favourites.iter().all(|&(_, first)| first != Some(index)) {
            toggle(
                ui,
                compared,
                solver_label_in(&board.problem(), &before, index),
                solver,
                Some(index),
            );
        }
    }
}

fn tuning_and_conventions(
    ui: &mut Ui,
    solvers: &mut [Solver],
    course: &mut Conventions,
    board: &Board,
    palette: &Palette,
    can_revisit: bool,
) {
    let (all, problem) = (solvers.to_vec(), board.problem());
    let tuned = all.iter().filter(|&&solver| solver.revisiting(None) != solver.untuned());
    let set =
        tuned.map(|&it| Some(format!("{} {}", solver_name(it), solver_subtitle(it, &problem))));
    fold(ui, t!("tuning"), set.chain([conventions_in_words(*course)]), |ui| {
        if let [solver] = all[..] {
            note(ui, about(solver));
        }
        for index in (0..all.len()).filter(|&index| {
            all[index].is_tunable() || (can_revisit && all[index].searches_any_space())
        }) {
            if all.len() > 1 {
                ui.colored_label(
                    palette.solver(all[index]),
                    solver_label_in(&problem, &all, index),
                );
            }
            ui.push_id(index, |ui| {
                if can_revisit && all[index].searches_any_space() {
                    revisiting(ui, &mut solvers[index]);
                }
                if all[index].is_tunable() {
                    tuning(ui, &mut solvers[index], &problem);
                }
            });
        }
        note(ui, t!("conventions"));
        conventions(ui, course, solvers, &problem.map);
    });
}

fn revisiting(ui: &mut Ui, solver: &mut Solver) {
    let mut chosen = solver.conventions.revisit.unwrap_or(Revisit::Never);
    let is_followed = |&it: &Revisit| {
        it == Revisit::Never || solver.revisiting(Some(it)).conventions.revisit.is_some()
    };
    let choices =
        Revisit::all().filter(is_followed).map(|it| Choice::explained(it, format!("revisit-{it}")));
    choose(ui, t!("revisit"), &mut chosen, choices);
    *solver = solver.revisiting(Some(chosen));
}

fn tuning(ui: &mut Ui, solver: &mut Solver, problem: &Problem) {
    let heuristic = heuristic_list(ui, solver.heuristic, problem);
    let mut weight = solver.weight;
    slider_row(ui, "weight", &mut weight, 0.0..=HEAVIEST_WEIGHT, "").explained(t!("weight-about"));
    let weight = if weight == solver.weight { weight } else { (weight * 100.0).round() / 100.0 };
    *solver = solver.with_heuristic(heuristic).with_weight(weight).unwrap_or(*solver);
}
