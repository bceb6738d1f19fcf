//! What the panes draw of a search and of a heuristic, as tables for a screen reader.

use bevy_egui::egui::Rect;

use super::counts::{UNKNOWN, counts};
use crate::game::pathfinding::{Facts, HeuristicCheck, Run};
use crate::game::prelude::*;
use crate::game::widgets::{describe_table, describe_text};

const MOST_ROWS: usize = 100;

/// The latest step, the counts, and the open list or stack. They wait until the search stands still.
pub(super) fn search_tables(ui: &Ui, card: Rect, solver: &str, run: &Run, mode: TimelineMode) {
    let (trace, (upper, lower)) = (&run.trace, card.split_top_bottom_at_fraction(0.4));
    let (line, upper) = upper.split_top_bottom_at_fraction(0.2);
    describe_text(ui, line, &run.step_in_words(solver).unwrap_or_default());

    let mut rows = vec![vec![t!("table-count"), t!("table-value")]];
    let known = counts(run).into_iter().filter(|(value, _)| value != UNKNOWN);
    rows.extend(known.map(|(value, label)| vec![label, value]));
    if trace.problem.map.graph().is_some() && trace.step() > 0 {
        let steps = 1..=trace.step().min(MOST_ROWS as u32);
        let taken = steps.filter_map(|step| trace.place_taken_at(step)).map(|it| trace.name(it));
        rows.push(vec![t!("count-order"), taken.collect::<Vec<_>>().join(&t!("list-comma"))]);
    }
    describe_table(ui, upper, t!("table-counts", solver), rows);

    let (waiting, all) = run.waiting_to_tell(MOST_ROWS, mode);
    if waiting.is_empty() {
        return;
    }
    let place = t!("table-place", things = places_of(&trace.problem.map));
    let heads = vec![place, "g".into(), "h".into(), "f".into(), t!("table-parent")];
    let row = |facts: &Facts| {
        let cost = |cost: Option<Cost>| cost.map_or(UNKNOWN.into(), |it| amount(trace.amount(it)));
        let parent = facts.parent.map_or(UNKNOWN.into(), |it| trace.name(trace.place(it)));
        vec![trace.state_name(facts), cost(Some(facts.g)), cost(facts.h), cost(facts.f), parent]
    };
    let name = t!("table-list", solver, list = run.list_name(), rows = waiting.len(), all);
    describe_table(ui, lower, name, [heads].into_iter().chain(waiting.iter().map(row)).collect());
}

/// Where h is too high, and where it falls too fast.
pub(super) fn heuristic_tables(InMut(ui): InMut<Ui>, check: Res<HeuristicCheck>) {
    let Some(judged) = &check.judged else { return };
    let (map, (upper, lower)) = (&judged.map, ui.max_rect().split_top_bottom_at_fraction(0.5));
    let too_high = judged.overestimates.iter().map(|&place| {
        vec![map.name(place), judged.h_in_words(place), judged.true_cost_in_words(place)]
    });
    let heads = vec![t!("table-place", things = places_of(map)), "h".into(), t!("table-true-cost")];
    table_of_faults(ui, upper, "table-too-high", heads, too_high);
    let drops = judged.drops.iter().map(|&ends| {
        ends.map(|place| map.name(place)).into_iter().chain(judged.fall_and_cost(ends)).collect()
    });
    let heads = vec![t!("table-from"), t!("table-to"), t!("table-fall"), t!("count-cost")];
    table_of_faults(ui, lower, "table-drops", heads, drops);
}

fn table_of_faults(
    ui: &Ui,
    rect: Rect,
    name: &str,
    heads: Vec<String>,
    faults: impl ExactSizeIterator<Item = Vec<String>>,
) {
    let all = faults.len();
    if all > 0 {
        let rows = [heads].into_iter().chain(faults.take(MOST_ROWS)).collect();
        describe_table(ui, rect, t!(name, rows = all.min(MOST_ROWS), all), rows);
    }
}
