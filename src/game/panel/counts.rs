//! A contestant's live counts. Three are large, below its maze or beside it, and the others are in the inspector.

use bevy_egui::egui::Galley;

use crate::game::pathfinding::Run;
use crate::game::prelude::*;
use crate::game::widgets::{line_as_seen, plain, text_width};

const LARGE: usize = 3;
const MOST_IN_ORDER: usize = 40;
const LEAST_GAP: f32 = 7.0;
/// In points: the least width in which some of the order can be read.
const FOR_THE_ORDER: f32 = 56.0;
/// In place of a value, until the search has ended.
pub(super) const UNKNOWN: &str = "–";

/// Each value with its label. The large ones come first.
pub(super) fn counts(run: &Run) -> Vec<(String, String)> {
    let (trace, route, dash) = (&run.trace, run.route_shown(), || UNKNOWN.to_owned());
    let (steps, waiting, count) = match run.memory() {
        None => ("count-entered", "count-trail", trace.waiting()),
        Some(Memory::Nothing) => ("count-steps", "count-visited", trace.visited_so_far()),
        Some(Memory::Chalk) => ("count-steps", "count-chalk", trace.waiting()),
        Some(Memory::Stack) => ("count-expanded", "count-stack", trace.waiting()),
        Some(Memory::Passes) => ("count-steps", "count-stack", trace.waiting()),
        Some(_) if trace.is_queue() => ("count-expanded", "count-queue", trace.waiting()),
        Some(Memory::OpenList) => ("count-expanded", "count-open", trace.waiting()),
    };
    let has_list = run.memory().is_some_and(|memory| memory != Memory::Nothing);
    let time = run.end_shown().and(run.time).map_or_else(dash, short_time);
    let peak = has_list.then(|| (number(trace.peak_waiting()), t!("count-peak")));
    let cost = Some((route.map_or_else(dash, |route| amount(route.cost())), t!("count-cost")));
    // Where all moves cost the same, the cost would only repeat the moves.
    let [third, later] =
        if trace.problem.map.maze().is_some_and(|maze| maze.has_equal_moves()) && has_list {
            [peak, cost]
        } else {
            [cost, peak]
        };
    let all = [
        Some((number(trace.step()), t!(steps, things = things_in(&trace.problem)))),
        Some((
            route.map_or_else(dash, |route| number(route.moves())),
            t!("count-moves", count = route.map_or(0, Route::moves)),
        )),
        third,
        Some((number(count), t!(waiting))),
        later,
        run.solver.map(|_| (time, t!("count-time"))),
    ];
    let mut all: Vec<_> = all.into_iter().flatten().collect();
    if trace.problem.map.graph().is_some() {
        // Its order takes the room of the moves.
        all[..LARGE].rotate_right(1);
    }
    all
}

/// How many of the counts are large.
pub(super) fn large_counts(run: &Run) -> usize {
    if run.trace.problem.map.graph().is_some() { LARGE - 1 } else { LARGE }
}

/// The nodes in the order that they were taken, as many of the latest as fit in `room`.
fn order(
    painter: &Painter,
    run: &Run,
    font: &FontId,
    room: egui::Vec2,
    ink: Color32,
) -> Option<Arc<Galley>> {
    let names = (1..=run.trace.step()).rev().filter_map(|step| run.trace.place_taken_at(step));
    let name = |node| line_as_seen(&run.trace.name(node)).replace(' ', "\u{a0}");
    let names: Vec<String> = names.take(MOST_IN_ORDER).map(name).collect();
    let between = if names.iter().all(|name| name.chars().count() == 1) { " " } else { " · " };
    let latest = |count: usize| {
        let cut = (count < run.trace.step() as usize).then_some("…");
        let words: Vec<&str> =
            cut.into_iter().chain(names[..count].iter().rev().map(String::as_str)).collect();
        painter.layout(words.join(between), font.clone(), ink, room.x)
    };
    (0..=names.len()).rev().map(latest).find(|text| text.size().y <= room.y || text.rows.len() == 1)
}

/// Fills the painter's clip rectangle, in type that is made smaller until nothing is cut off.
pub(super) fn paint_counts(painter: &Painter, run: &Run, palette: &Palette) {
    let (rect, mut counts) = (painter.clip_rect(), counts(run));
    counts.truncate(large_counts(run));
    let is_column = rect.width() < 1.5 * rect.height();
    let height = if is_column { (rect.height() / 3.0).min(52.0) } else { rect.height() };
    let (large, small) = (0.52 * height, (0.21 * height).max(11.0).min(0.33 * height));

    // By the run's last step, so that nothing moves as the numbers grow.
    let longest = number(run.trace.len()).replace(|c: char| c.is_ascii_digit(), "0");
    let width = |text: &str, size| text_width(painter, text.into(), plain(size));
    let widths = counts.iter().map(|(value, label)| {
        width(&longest, large).max(width(value, large)).max(width(label, small))
    });
    let widths: Vec<f32> = widths.collect();
    let all: f32 = widths.iter().sum();
    let gap = ((rect.width() - all) / 2.0).min(0.5 * height).max(LEAST_GAP);
    let fit = match is_column {
        true => rect.width() / widths.iter().copied().fold(0.0, f32::max),
        false => (rect.width() - 2.0 * gap) / all,
    };
    let fit = fit.min(1.0);
    let [large, small] =
        [large, small].map(|size| plain((2.0 * size * fit).floor().max(8.0) / 2.0));

    let top = if is_column { rect.center().y - 1.5 * height } else { rect.top() };
    let mut at = pos2(rect.left(), top + 0.61 * height);
    for ((value, label), width) in counts.into_iter().zip(widths) {
        painter.text(at, Align2::LEFT_BOTTOM, value, large.clone(), palette.text);
        painter.text(at, Align2::LEFT_TOP, label, small.clone(), palette.muted);
        at += if is_column { vec2(0.0, height) } else { vec2(width * fit + gap, 0.0) };
    }
    if let Some(graph) = run.trace.problem.map.graph()
        && rect.right() - at.x >= FOR_THE_ORDER
    {
        let is_lettered = graph.nodes.iter().all(|node| node.name.chars().count() == 1);
        let room = vec2(rect.right() - at.x, at.y - rect.top());
        // By the whole order, so that the size stays as it grows.
        let whole = "M ".repeat((run.trace.len() as usize).min(MOST_IN_ORDER));
        let fits = text_width(painter, whole, large.clone()) <= room.x;
        let font = if is_lettered && fits { large } else { small.clone() };
        if let Some(order) = order(painter, run, &font, room, palette.text) {
            painter.galley(at - vec2(0.0, order.size().y), order, palette.text);
        }
        painter.text(at, Align2::LEFT_TOP, t!("count-order"), small, palette.muted);
    }
}
