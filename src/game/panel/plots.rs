//! A study's results, as a box and a dot for every maze.

use bevy_egui::egui::{Rect, RichText, Stroke, Ui, vec2};
use egui_plot::{BoxElem, BoxPlot, BoxSpread, Plot, Points};

use super::Panel;
use super::stage::PADDING;
use super::theme::{CARD_RADIUS, bold};
use super::widgets::{note, within};
use crate::game::words::{amount, solver_label, t};
use crate::solve::Solver;
use crate::study::Trial;

/// What a solver scored in a trial, if it has a score there.
type Measure = fn(&Trial, usize) -> Option<f64>;

fn work(trial: &Trial, solver: usize) -> Option<f64> {
    Some(trial.answer(solver)?.expanded as f64)
}

fn cost_over_best(trial: &Trial, solver: usize) -> Option<f64> {
    let best = trial.searches.as_ref().ok()?.best_cost.filter(|&best| best > 0.0)?;
    Some(trial.answer(solver)?.cost? / best)
}

/// The value that this share of the sorted `values` lies at or below.
fn quantile(values: &[f64], share: f64) -> f64 {
    let place = share * (values.len() - 1) as f64;
    let (low, high) = (values[place.floor() as usize], values[place.ceil() as usize]);
    low + (high - low) * place.fract()
}

impl Panel<'_> {
    pub(super) fn plots(&mut self, ui: &mut Ui, room: Rect) {
        let (upper, lower) = room.split_top_bottom_at_fraction(0.5);
        let has_walker = self.studied_solvers().iter().any(|solver| solver.revisits_cells());
        let name = if has_walker { "plot-steps" } else { "plot-expanded" };
        self.plot(ui, upper.with_max_y(upper.bottom() - 5.0), name, work, 0.0);
        self.plot(ui, lower.with_min_y(lower.top() + 5.0), "plot-cost", cost_over_best, 1.0);
    }

    /// Those that the results are of, whichever are chosen now.
    fn studied_solvers(&self) -> &[Solver] {
        let question = self.scene.study.question.as_ref();
        question.map_or(&self.scene.preferences.compared, |question| &question.plan.solvers)
    }

    /// `least` is the value that nothing can be below.
    fn plot(&self, ui: &mut Ui, card: Rect, name: &str, measure: Measure, least: f64) {
        if card.height() < 60.0 {
            return;
        }
        ui.painter().rect_filled(card, CARD_RADIUS, self.palette.surface);
        let ui = &mut within(ui, card.shrink2(vec2(PADDING, 8.0)), name);
        ui.label(RichText::new(t!(name)).font(bold(15.0)));
        note(ui, t!(format!("{name}-about")));
        let (solvers, trials) = (self.studied_solvers(), &self.scene.study.trials);
        let samples: Vec<Vec<f64>> = (0..solvers.len())
            .map(|index| trials.iter().filter_map(|trial| measure(trial, index)).collect())
            .collect();
        let sorted = |values: &Vec<f64>| {
            let mut values = values.clone();
            values.sort_by(f64::total_cmp);
            values
        };
        let sorted: Vec<Vec<f64>> = samples.iter().map(sorted).collect();
        let most = sorted.iter().map(Vec::len).max().unwrap_or(0);
        let label = |place: f64| {
            let index = Some(-place as usize)
                .filter(|&i| place.fract() == 0.0 && place <= 0.0 && i < solvers.len());
            index.map_or(String::new(), |index| match &sorted[index][..] {
                [] => solver_label(solvers, index),
                // A solver that gives up on the hard mazes has a flattering median.
                values => t!(
                    if values.len() < most { "plot-median-of" } else { "plot-median" },
                    count = values.len(),
                    solver = solver_label(solvers, index),
                    median = amount(quantile(values, 0.5))
                ),
            })
        };
        // Otherwise it would keep the bounds of its first drawing.
        let plot = Plot::new(name)
            .reset()
            .allow_drag(false)
            .allow_zoom(false)
            .allow_scroll(false)
            .allow_boxed_zoom(false)
            .allow_axis_zoom_drag(false)
            .show_x(false)
            .show_y(false)
            .show_grid([true, false])
            .grid_color(self.palette.hovered)
            .grid_spacing(30.0..=90.0)
            .include_x(least)
            .include_x(least + 1.0)
            .default_y_bounds(0.4 - solvers.len() as f64, 0.6)
            .y_axis_min_width(90.0)
            .y_grid_spacer(egui_plot::uniform_grid_spacer(|_| [1.0; 3]))
            .y_axis_formatter(|mark, _| label(mark.value));
        plot.show(ui, |plot| {
            for (index, values) in
                sorted.iter().enumerate().filter(|(_, values)| !values.is_empty())
            {
                let (colour, y) = (self.palette.solver(solvers, index), -(index as f64));
                // Spread out by the golden ratio, so that equal values do not hide each other.
                let dot = |(maze, &x): (usize, &f64)| {
                    [x, y + ((maze as f64 * 0.618).fract() - 0.5) * 0.45]
                };
                let dots: Vec<_> = samples[index].iter().enumerate().map(dot).collect();
                plot.points(
                    Points::new("", dots)
                        .radius(1.6)
                        .color(colour.gamma_multiply(0.55))
                        .allow_hover(false),
                );
                let [low, q1, median, q3, high] =
                    [0.0, 0.25, 0.5, 0.75, 1.0].map(|share| quantile(values, share));
                let spread =
                    BoxElem::new(y, BoxSpread::new(low, q1, median, q3, high)).box_width(0.6);
                let spread =
                    spread.fill(colour.gamma_multiply(0.15)).stroke(Stroke::new(1.5, colour));
                plot.box_plot(BoxPlot::new("", vec![spread]).horizontal().allow_hover(false));
            }
        });
    }
}
