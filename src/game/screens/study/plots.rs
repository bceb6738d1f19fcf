//! A study's results, as a box and a dot for every maze.

use bevy_egui::egui::Rect;
use egui_plot::{BoxElem, BoxPlot, BoxSpread, Plot, PlotUi, Points};

use super::trials::Study;
use crate::game::prelude::*;
use crate::game::widgets::{
    Describe, GAP, PADDING, add_card, bold, describe_table, is_described, note, plain, within,
};
use crate::teach::study::Trial;

/// What a solver scored in a trial, if it has a score there.
type Measure = fn(&Trial, usize) -> Option<f64>;

fn work(trial: &Trial, solver: usize) -> Option<f64> {
    Some(trial.answer(solver)?.expanded as f64)
}

fn cost_over_best(trial: &Trial, solver: usize) -> Option<f64> {
    let best = trial.searches.as_ref().ok()?.best_cost.filter(|&best| best > 0.0)?;
    Some(trial.answer(solver)?.cost? / best)
}

fn peak_open(trial: &Trial, solver: usize) -> Option<f64> {
    Some(trial.answer(solver)?.peak_open as f64)
}

fn microseconds(trial: &Trial, solver: usize) -> Option<f64> {
    Some(trial.answer(solver)?.time?.as_secs_f64() * 1e6)
}

/// A narrower room shows two of the four plots at a time.
const WIDE: f32 = 760.0;
const ROOM_FOR_A_NOTE: f32 = 150.0;
const QUARTILES: [f64; 5] = [0.0, 0.25, 0.5, 0.75, 1.0];

/// The value that this share of the sorted `values` lies at or below.
fn quantile(values: &[f64], share: f64) -> f64 {
    let place = share * (values.len() - 1) as f64;
    let (low, high) = (values[place.floor() as usize], values[place.ceil() as usize]);
    low + (high - low) * place.fract()
}

pub(super) fn plots(
    InMut(ui): InMut<Ui>,
    study: Res<Study>,
    preferences: Res<Preferences>,
    palette: Res<Palette>,
    mut shows_memory: Local<bool>,
) {
    // Those that the results are of, whichever are chosen now.
    let solvers =
        study.question.as_ref().map_or(&preferences.compared, |asked| &asked.plan.solvers);
    let results = Results { solvers, trials: &study.trials, palette: &palette };
    let has_walker = solvers.iter().any(|solver| solver.revisits_cells());
    let name = if has_walker { "plot-steps" } else { "plot-expanded" };
    let pairs: [[(&str, Measure, f64); 2]; 2] = [
        [(name, work, 0.0), ("plot-cost", cost_over_best, 1.0)],
        [("plot-peak", peak_open, 0.0), ("plot-time", microseconds, 0.0)],
    ];
    let mut room = ui.max_rect().expand(GAP / 2.0);
    let columns = if room.width() >= WIDE {
        let (left, right) = room.split_left_right_at_fraction(0.5);
        vec![(left, pairs[0]), (right, pairs[1])]
    } else {
        let tabs = ui.horizontal(|ui| {
            ui.selectable_value(&mut *shows_memory, false, t!("plots-work"));
            ui.selectable_value(&mut *shows_memory, true, t!("plots-memory"));
        });
        room.min.y = tabs.response.rect.bottom();
        vec![(room, pairs[usize::from(*shows_memory)])]
    };
    for (column, pair) in columns {
        let (upper, lower) = column.split_top_bottom_at_fraction(0.5);
        for (card, (name, measure, least)) in [upper, lower].into_iter().zip(pair) {
            results.plot(ui, card.shrink(GAP / 2.0), name, measure, least);
        }
    }
}

fn dots_and_box(plot: &mut PlotUi, values: &[f64], sorted: &[f64], y: f64, colour: Color32) {
    // Spread out by the golden ratio, so that equal values do not hide each other.
    let dot = |(maze, &x): (usize, &f64)| [x, y + ((maze as f64 * 0.618).fract() - 0.5) * 0.45];
    let dots = Points::new("", values.iter().enumerate().map(dot).collect::<Vec<_>>());
    plot.points(dots.radius(1.6).color(colour.gamma_multiply(0.55)).allow_hover(false));
    let [low, q1, median, q3, high] = QUARTILES.map(|at| quantile(sorted, at));
    let spread = BoxElem::new(y, BoxSpread::new(low, q1, median, q3, high)).box_width(0.6);
    let spread = spread.fill(colour.gamma_multiply(0.15)).stroke(Stroke::new(1.5, colour));
    plot.box_plot(BoxPlot::new("", vec![spread]).horizontal().allow_hover(false));
}

struct Results<'a> {
    solvers: &'a [Solver],
    trials: &'a [Trial],
    palette: &'a Palette,
}

impl Results<'_> {
    /// The five numbers of each solver's box.
    fn table(&self, sorted: &[Vec<f64>]) -> Vec<Vec<String>> {
        let heads = ["least", "lower-quartile", "median", "upper-quartile", "most"];
        let heads = heads.map(|head| t!(format!("table-{head}")));
        let row = |(index, values): (usize, &Vec<f64>)| {
            let numbers = QUARTILES.map(|share| match values.is_empty() {
                true => "–".into(),
                false => amount(quantile(values, share)),
            });
            [solver_label(self.solvers, index), number(values.len())]
                .into_iter()
                .chain(numbers)
                .collect()
        };
        let heads = [t!("solver"), t!("study-mazes")].into_iter().chain(heads).collect();
        [heads].into_iter().chain(sorted.iter().enumerate().map(row)).collect()
    }

    /// `least` is the value that nothing can be below.
    fn plot(&self, ui: &mut Ui, card: Rect, name: &str, measure: Measure, least: f64) {
        let (solvers, trials) = (self.solvers, self.trials);
        let sample = |index| trials.iter().filter_map(|trial| measure(trial, index)).collect();
        let samples: Vec<Vec<f64>> = (0..solvers.len()).map(sample).collect();
        let mut sorted = samples.clone();
        sorted.iter_mut().for_each(|values| values.sort_by(f64::total_cmp));
        if card.height() < 40.0 {
            return;
        }
        add_card(ui, card);
        let ui = &mut within(ui, card.shrink2(vec2(PADDING, 8.0)), name);
        ui.label(RichText::new(t!(name)).font(bold(15.0))).into_heading(&t!(name));
        if is_described(ui) && !trials.is_empty() {
            describe_table(ui, card, t!(name), self.table(&sorted));
        }
        // In a low window the plot needs the room more.
        if card.height() > ROOM_FOR_A_NOTE {
            note(ui, t!(format!("{name}-about")));
        }
        let most = sorted.iter().map(Vec::len).max().unwrap_or(0);
        let is_low = ui.available_height() < 36.0 * solvers.len() as f32 + 20.0;
        let label = |(index, values): (usize, &Vec<f64>)| {
            let solver = solver_label(solvers, index);
            // A solver that gives up on the hard mazes has a median that looks too good.
            let id = if values.len() < most { "plot-median-of" } else { "plot-median" };
            let shown =
                |it: f64| amount(if name == "plot-time" { (it * 10.0).round() / 10.0 } else { it });
            let median = (!values.is_empty()).then(|| shown(quantile(values, 0.5)));
            let text = median
                .map_or(solver.clone(), |median| t!(id, count = values.len(), solver, median));
            let text = if is_low { text.replace('\n', ", ") } else { text };
            ui.painter().layout_no_wrap(text, plain(12.0), self.palette.solver(solvers[index]))
        };
        // egui_plot leaves out labels that it finds crowded, so they are drawn here.
        let labels: Vec<_> = sorted.iter().enumerate().map(label).collect();
        let margin = labels.iter().map(|label| label.size().x + 10.0).fold(0.0, f32::max);
        let room = ui.available_rect_before_wrap();
        let axis = egui_plot::AxisHints::new_x()
            .label_spacing(29.0..=30.0)
            .formatter(|mark, _| if mark.value < 0.0 { String::new() } else { amount(mark.value) });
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
            .min_size(vec2(1.0, 1.0))
            .custom_x_axes(vec![axis])
            .show_axes([true, false]);
        let inside = &mut within(ui, room.with_min_x(room.left() + margin), "plot");
        // Otherwise Tab would stop on it and on its axis, where no key does anything.
        inside.visuals_mut().disabled_alpha = 1.0;
        inside.disable();
        let shown = plot.show(inside, |plot| {
            for index in (0..solvers.len()).filter(|&index| !sorted[index].is_empty()) {
                let colour = self.palette.solver(solvers[index]);
                dots_and_box(plot, &samples[index], &sorted[index], -(index as f64), colour);
            }
        });
        for (index, label) in labels.into_iter().enumerate() {
            let middle = shown.transform.position_from_point_y(-(index as f64));
            let at = pos2(room.left(), middle - label.size().y / 2.0);
            ui.painter().galley(at, label, self.palette.text);
        }
    }
}
