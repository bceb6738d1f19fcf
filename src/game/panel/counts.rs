//! A contestant's live counts: in a row below its maze, or in a column beside it.

use crate::game::pathfinding::Run;
use crate::game::prelude::*;
use crate::game::widgets::plain;

/// Each value with its label.
fn counts(run: &Run) -> Vec<(String, String)> {
    let (trace, route, dash) = (&run.trace, run.route_shown(), || "–".to_owned());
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
    let all = [
        Some((number(trace.step()), t!(steps))),
        Some((number(count), t!(waiting))),
        has_list.then(|| (number(trace.peak_waiting()), t!("count-peak"))),
        Some((route.map_or_else(dash, |route| number(route.moves())), t!("count-moves"))),
        Some((route.map_or_else(dash, |route| amount(route.cost())), t!("count-cost"))),
        run.solver.map(|_| (time, t!("count-time"))),
    ];
    all.into_iter().flatten().collect()
}

/// Fills the painter's clip rectangle.
pub(super) fn paint_counts(painter: &Painter, run: &Run, palette: &Palette) {
    let (rect, ink, counts) = (painter.clip_rect(), palette.text, counts(run));
    let is_column = rect.height() > 50.0;
    // By the room alone, so that the style does not change as the numbers grow.
    let (large, small, gap) = match (is_column, rect.width(), rect.height()) {
        (true, _, 225.0..) => (19.0, 11.0, 37.0),
        (true, _, 180.0..) => (15.0, 10.0, 30.0),
        (false, 460.0.., _) => (19.0, 11.0, 20.0),
        (false, 340.0.., _) => (15.0, 10.0, 10.0),
        _ => {
            let texts: Vec<_> =
                counts.iter().map(|(value, label)| format!("{value} {label}")).collect();
            let on_a_line = if is_column { 1 } else { 2 };
            let lines: Vec<_> = texts.chunks(on_a_line).map(|line| line.join(" · ")).collect();
            painter.text(
                rect.left_center(),
                Align2::LEFT_CENTER,
                lines.join("\n"),
                plain(11.0),
                ink,
            );
            return;
        }
    };
    let top = rect.left_center() - vec2(0.0, gap * (counts.len() - 1) as f32 / 2.0 - 3.0);
    let mut at = if is_column { top } else { rect.left_top() + vec2(0.0, 26.0) };
    for (value, label) in counts {
        let value = painter.text(at, Align2::LEFT_BOTTOM, value, plain(large), ink);
        let label = painter.text(at, Align2::LEFT_TOP, label, plain(small), palette.muted);
        let across = value.width().max(label.width()) + gap;
        at += if is_column { vec2(0.0, gap) } else { vec2(across, 0.0) };
    }
}
