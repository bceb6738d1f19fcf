//! The side panel's part about solvers and studies.

use bevy_egui::egui::{Button, Popup, Ui};

use super::Panel;
use super::widgets::{Choice, amount, chip, drop_down, fold, heading, note, row, unless};
use crate::game::mode::Screen;
use crate::game::preferences::{MOST_PANES, STUDY_SEEDS};
use crate::game::words::{refusal_reason, solver_label, solver_name, t};
use crate::maze::Maze;
use crate::solve::{Heuristic, Solver};

/// How many solvers have a chip even when they are not chosen. The rest are under More.
const FAVOURITES: usize = 5;
const HEAVIEST_WEIGHT: f64 = 10.0;

fn about(solver: Solver) -> String {
    t!(format!("solver-{}-about", solver.name()))
}

impl Panel<'_> {
    pub(super) fn solver_settings(&mut self, ui: &mut Ui) {
        if matches!(self.scene.mode.screen, Screen::Compare | Screen::Study) {
            heading(ui, t!("solvers"));
            self.compared_solvers(ui);
        } else {
            heading(ui, t!("solver"));
            self.one_solver(ui);
        }
    }

    /// Why a solver cannot be chosen for the maze on the board.
    fn obstacle(&self, solver: Solver) -> Option<String> {
        let maze: &Maze = &self.scene.board.maze;
        solver
            .check(maze)
            .err()
            .map(|refusal| t!("cannot-choose", reason = refusal_reason(refusal)))
    }

    fn one_solver(&mut self, ui: &mut Ui) {
        let (solver, mut chosen) = (self.preferences.solver, None);
        let choices = Solver::all().map(|value| {
            Choice::new(value, solver_name(value)).about(about(value)).unless(self.obstacle(value))
        });
        row(ui, t!("algorithm"), |ui| {
            drop_down(ui, solver_name(solver), Some(solver.untuned()), choices, &mut chosen)
        });
        note(ui, about(solver));
        let solver = &mut self.preferences.solver;
        *solver = chosen.unwrap_or(*solver);
        if solver.is_tunable() {
            fold(ui, t!("tuning"), |ui| tuning(ui, solver));
        }
    }

    fn compared_solvers(&mut self, ui: &mut Ui) {
        let before = self.preferences.compared.clone();
        let mut after = before.clone();
        let full = (before.len() == MOST_PANES).then(|| t!("panes-full"));
        ui.horizontal_wrapped(|ui| {
            for (index, &solver) in before.iter().enumerate() {
                let chip = chip(
                    ui,
                    solver_label(&before, index),
                    Some(self.palette.solver(&before, index)),
                );
                let hint = if before.len() > 1 { t!("click-to-remove") } else { t!("panes-last") };
                if chip.on_hover_text(format!("{} {hint}", about(solver))).clicked()
                    && before.len() > 1
                {
                    after.remove(index);
                }
            }
            let is_chosen =
                |solver: &Solver| before.iter().any(|chosen| chosen.name() == solver.name());
            for solver in Solver::all().take(FAVOURITES).filter(|solver| !is_chosen(solver)) {
                let chip = chip(ui, solver_name(solver), None);
                let hint = full.clone().unwrap_or_default();
                if chip.on_hover_text(format!("{} {hint}", about(solver))).clicked()
                    && full.is_none()
                {
                    after.push(solver);
                }
            }
            Popup::menu(&chip(ui, t!("more-solvers"), None)).show(|ui| {
                for solver in Solver::all() {
                    let obstacle = full.clone().or(self.obstacle(solver));
                    let label = t!(
                        "add-solver",
                        name = solver_name(solver),
                        long = t!(format!("solver-{solver}-long"))
                    );
                    let entry = unless(ui, obstacle, |ui| ui.add(Button::new(label)));
                    after.extend(entry.on_hover_text(about(solver)).clicked().then_some(solver));
                }
            });
        });
        let all = after.clone();
        let tunable: Vec<usize> = (0..all.len()).filter(|&index| all[index].is_tunable()).collect();
        let tune_each = |ui: &mut Ui| {
            for &index in &tunable {
                if tunable.len() > 1 {
                    ui.colored_label(self.palette.solver(&all, index), solver_label(&all, index));
                }
                ui.push_id(index, |ui| tuning(ui, &mut after[index]));
            }
        };
        if !tunable.is_empty() {
            fold(ui, t!("tuning"), tune_each);
        }
        self.preferences.compared = after;
    }

    pub(super) fn study_settings(&mut self, ui: &mut Ui) {
        heading(ui, t!("screen-study"));
        let has_recipe = self.scene.board.follows_recipe();
        row(ui, if has_recipe { t!("study-mazes") } else { t!("study-pairs") }, |ui| {
            amount(ui, &mut self.preferences.study_seeds, STUDY_SEEDS, "")
        });
        let mut always_random = false;
        let is_fixed =
            if has_recipe { &mut self.preferences.study_fixed_ends } else { &mut always_random };
        let obstacle = (!has_recipe).then(|| t!("study-always-random"));
        let fixed = unless(ui, obstacle, |ui| ui.checkbox(is_fixed, t!("study-fixed-ends")));
        fixed.on_hover_text(t!("study-fixed-ends-about"));
    }
}

fn tuning(ui: &mut Ui, solver: &mut Solver) {
    let (heuristic, mut chosen) = (solver.heuristic, None);
    let label = |heuristic: Heuristic| t!(format!("heuristic-{heuristic}"));
    let about = |heuristic: Heuristic| Some(t!(format!("heuristic-{heuristic}-about")));
    let choices =
        Heuristic::all().map(|value| Choice::new(value, label(value)).about(about(value)));
    row(ui, t!("heuristic"), |ui| {
        drop_down(ui, label(heuristic), Some(heuristic), choices, &mut chosen)
    });
    let mut weight = solver.weight;
    row(ui, t!("weight"), |ui| amount(ui, &mut weight, 0.0..=HEAVIEST_WEIGHT, ""))
        .on_hover_text(t!("weight-about"));
    let weight = if weight == solver.weight { weight } else { (weight * 100.0).round() / 100.0 };
    *solver =
        solver.with_heuristic(chosen.unwrap_or(heuristic)).with_weight(weight).unwrap_or(*solver);
}
