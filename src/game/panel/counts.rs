//! A contestant's live counts: in a row below its maze, or in a column beside it.

use crate::game::{pathfinding::*, prelude::*, widgets::*};

/// Fills the painter's clip rectangle.
pub(super) fn paint_counts(painter: &Painter, run: &Run, palette: &Palette) {
    let (trace, route, dash) = (&run.trace, run.route_shown(), || "–".to_owned());
    let (steps, waiting, count) = match run.memory() {
        None => ("count-entered", "count-trail", trace.waiting()),
        Some(Memory::Nothing) => ("count-steps", "count-visited", trace.visited_so_far()),
        Some(Memory::Chalk) => ("count-steps", "count-chalk", trace.waiting()),
        Some(Memory::Stack) => ("count-expanded", "count-stack", trace.waiting()),
        Some(_) if trace.is_queue() => ("count-expanded", "count-queue", trace.waiting()),
        Some(Memory::OpenList) => ("count-expanded", "count-open", trace.waiting()),
    };
    let counts = [
        (number(trace.step()), t!(steps)),
        (number(count), t!(waiting)),
        (route.map_or_else(dash, |route| number(route.moves())), t!("count-moves")),
        (route.map_or_else(dash, |route| amount(route.cost())), t!("count-cost")),
    ];
    let (rect, ink) = (painter.clip_rect(), palette.text);
    let is_column = rect.height() > 50.0;
    if (is_column && rect.height() < 150.0) || (!is_column && rect.width() < 210.0) {
        let [steps, waiting, moves, cost] = counts.map(|(value, label)| format!("{value} {label}"));
        let text =
            format!("{steps}\n{waiting}\n{moves}{}{cost}", if is_column { "\n" } else { " · " });
        painter.text(rect.left_center(), Align2::LEFT_CENTER, text, plain(11.0), ink);
        return;
    }
    let is_narrow = !is_column && rect.width() < 330.0;
    let (large, small, gap) = if is_narrow { (15.0, 10.0, 10.0) } else { (19.0, 11.0, 26.0) };
    let (top, left) = (rect.left_center() - vec2(0.0, 52.0), rect.left_top() + vec2(0.0, 26.0));
    let mut at = if is_column { top } else { left };
    for (value, label) in counts {
        let value = painter.text(at, Align2::LEFT_BOTTOM, value, plain(large), ink);
        let label = painter.text(at, Align2::LEFT_TOP, label, plain(small), palette.muted);
        let across = value.width().max(label.width()) + gap;
        at += if is_column { vec2(0.0, 37.0) } else { vec2(across, 0.0) };
    }
}
