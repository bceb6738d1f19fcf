//! The bar that says how often each solver did the least work, and offers a typical case of each.

use bevy_egui::egui::{CursorIcon, Rect};

use super::luck::LuckCheck;
use crate::game::board::{Board, ChangeMaze, Source};
use crate::game::pathfinding::Searches;
use crate::game::prelude::*;
use crate::game::widgets::{Controls, Describe, bold, finger_size, ink_on, plain, text_width};
use crate::teach::luck::{Case, Luck, PAIRS, Share};

const HEIGHT: f32 = 20.0;
/// With less room than this beside its question, the bar goes below it.
const LEAST_BAR: f32 = 260.0;
/// So that a share of one can still be pointed at.
const LEAST_PART: f32 = 14.0;

/// One solver's share of the bar, or that of the ties.
struct BarPart<'a> {
    solver: Option<usize>,
    name: String,
    share: &'a Share,
}

impl BarPart<'_> {
    fn label(&self) -> String {
        format!("{} {}", self.name, number(self.share.count))
    }
}

/// From left to right. Between two solvers, the ties are in the middle.
fn parts<'a>(luck: &'a Luck, solvers: &[Solver]) -> Vec<BarPart<'a>> {
    let won =
        |(index, share)| BarPart { solver: Some(index), name: solver_label(solvers, index), share };
    let mut parts: Vec<_> = luck.wins.iter().enumerate().map(won).collect();
    let ties = BarPart { solver: None, name: t!("luck-tie"), share: &luck.ties };
    parts.insert(if parts.len() == 2 { 1 } else { parts.len() }, ties);
    parts.retain(|part| part.share.count > 0 || part.solver.is_some());
    parts
}

fn question(luck: &Luck) -> String {
    let count = luck.pairs();
    match count {
        0 => t!("luck-no-pairs"),
        _ if luck.is_cut_short => t!("luck-cut-short", count),
        _ => t!("luck", count),
    }
}

/// The bar as a sentence.
pub(super) fn luck_in_words(luck: &Luck, solvers: &[Solver]) -> String {
    let parts = parts(luck, solvers).into_iter();
    let shares = parts.map(|part| part.label());
    if luck.pairs() == 0 {
        question(luck)
    } else {
        format!("{} {}.", question(luck), listed(shares))
    }
}

/// It keeps its room from the first, so that the panes do not jump when the verdict comes.
pub(crate) fn luck_bar(
    InMut(ui): InMut<Ui>,
    mut controls: Controls,
    check: Res<LuckCheck>,
    searches: Res<Searches>,
    mode: Single<&TimelineMode>,
    layout: Res<Layout>,
    board: Res<Board>,
) {
    if check.solvers().is_empty() || **mode == TimelineMode::Held {
        return;
    }
    let (size, scale) = (12.5 * layout.text_scale, layout.text_scale);
    let usual_width = text_width(ui.painter(), t!("luck", count = PAIRS), plain(size));
    let width = ui.available_width();
    let is_stacked = width < usual_width + LEAST_BAR;
    let height = if is_stacked { 2.0 * HEIGHT } else { HEIGHT * scale.sqrt() };
    let (row, _) = ui.allocate_exact_size(vec2(width, height.max(finger_size(ui))), Sense::hover());
    if !searches.are_played_out() {
        return;
    }

    let text = check.answer.as_ref().map_or_else(|| t!("luck-working"), question);
    let room = if is_stacked { width } else { width - LEAST_BAR / 2.0 };
    let size = size * (room / text_width(ui.painter(), text.clone(), plain(size))).min(1.0);
    let anchor = if is_stacked { Align2::LEFT_TOP } else { Align2::LEFT_CENTER };
    let font = plain((2.0 * size).floor() / 2.0);
    let label =
        ui.painter().text(anchor.pos_in_rect(&row), anchor, text, font, controls.palette.muted);
    let bar = match is_stacked {
        true => row.with_min_y(label.bottom() + 3.0),
        false => {
            row.with_min_x(label.right() + 10.0).shrink2(vec2(0.0, (row.height() - height) / 2.0))
        }
    };
    let Some(luck) = check.shown(&searches) else { return };

    // A lesson keeps its start and goal.
    let offers_cases = board.source != Source::Lesson;
    Bar { luck, solvers: check.solvers(), offers_cases, scale }.show(ui, bar, row, &mut controls);
}

struct Bar<'a> {
    luck: &'a Luck,
    solvers: &'a [Solver],
    offers_cases: bool,
    scale: f32,
}

impl Bar<'_> {
    /// A part can be pressed over all the height of the `row`.
    fn show(&self, ui: &Ui, mut bar: Rect, row: Rect, controls: &mut Controls) {
        let (parts, without_wins): (Vec<_>, Vec<_>) =
            parts(self.luck, self.solvers).into_iter().partition(|part| part.share.count > 0);
        if !without_wins.is_empty() {
            let text = without_wins.iter().map(BarPart::label).collect::<Vec<_>>().join(" · ");
            let (at, ink) = (bar.right_center(), controls.palette.muted);
            bar.max.x =
                ui.painter().text(at, Align2::RIGHT_CENTER, text, plain(12.0), ink).left() - 6.0;
        }
        let counts: Vec<_> = parts.iter().map(|part| part.share.count).collect();
        let mut left = bar.left();
        for (part, width) in
            parts.iter().zip(widths(&counts, bar.width(), LEAST_PART.max(finger_size(ui))))
        {
            let rect = Rect::from_x_y_ranges(left..=left + width, bar.y_range());
            left = rect.right();
            let target = Rect::from_x_y_ranges(rect.x_range(), row.y_range());
            let response = ui.interact(target, ui.id().with(("luck", part.solver)), Sense::click());
            response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, part.label()));
            let colour = part.solver.map(|index| controls.palette.solver(self.solvers[index]));
            self.paint_part(ui, rect, &response, colour.unwrap_or(controls.palette.hovered), part);

            let case = part.share.typical.as_ref().filter(|_| self.offers_cases);
            let response = response.explained(self.about(part, case));
            if let Some(case) = case
                && response.on_hover_cursor(CursorIcon::PointingHand).clicked()
            {
                controls.queue.send(ChangeMaze::SetEnds(case.ends));
                let id =
                    if part.solver.is_some() { "notice-typical-win" } else { "notice-typical-tie" };
                controls.queue.send(Notice::news(t!(id, solver = part.name.as_str())));
            }
        }
    }

    fn paint_part(&self, ui: &Ui, rect: Rect, response: &Response, fill: Color32, part: &BarPart) {
        let (painter, rect) = (ui.painter(), rect.shrink2(vec2(0.5, 0.0)));
        let is_pointed_at = response.hovered() || response.has_focus();
        let edge =
            if is_pointed_at { (2.0, ui.visuals().text_color()).into() } else { Stroke::NONE };
        painter.rect(rect, 3, fill, edge, StrokeKind::Inside);
        let (count, font) = (part.share.count, bold((12.0 * self.scale.sqrt()).round()));
        let won = part.solver.map(|_| t!("luck-part", solver = part.name.as_str(), count));
        let fits =
            |text: &String| text_width(painter, text.clone(), font.clone()) + 4.0 < rect.width();
        if let Some(text) = won.into_iter().chain([part.label(), number(count)]).find(fits) {
            painter.text(rect.center(), Align2::CENTER_CENTER, text, font, ink_on(fill));
        }
    }

    fn about(&self, part: &BarPart, case: Option<&Case>) -> String {
        let (solver, count, pairs) = (part.name.as_str(), part.share.count, self.luck.pairs());
        let mut lines = vec![match part.solver {
            Some(index) => {
                t!("luck-won", solver, count, pairs, best = self.luck.best_routes[index])
            }
            None => t!("luck-tied", count, pairs),
        }];
        if let Some(case) = case {
            let figure = |(index, work): (usize, &Option<u64>)| {
                Some(t!(
                    "verdict-figure",
                    solver = solver_label(self.solvers, index),
                    cells = (*work)?
                ))
            };
            let figures = listed(case.work.iter().enumerate().filter_map(figure));
            let [start, goal] = case.ends.map(|end| end.to_string());
            lines.push(t!("luck-typical", start, goal, figures));
        }
        lines.join("\n")
    }
}

/// In proportion to the counts, but none below `least`.
fn widths(counts: &[usize], whole: f32, least: f32) -> Vec<f32> {
    let least = least.min(whole / counts.len() as f32);
    let mut widths: Vec<f32> = Vec::new();
    let mut is_least = vec![false; counts.len()];
    // Widening one part narrows the others, which may bring another below the least.
    for _ in counts {
        let free = counts.iter().zip(&is_least).filter(|(_, is_least)| !**is_least);
        let (count, total) = free.fold((0, 0), |(count, total), (own, _)| (count + 1, total + own));
        let unit = (whole - least * (counts.len() - count) as f32) / total.max(1) as f32;
        widths = counts.iter().map(|&count| (count as f32 * unit).max(least)).collect();
        is_least = widths.iter().map(|&width| width <= least).collect();
    }
    widths
}

#[cfg(test)]
mod tests {
    use super::widths;

    #[test]
    fn the_parts_fill_the_bar_in_proportion_but_for_those_too_small_to_hit() {
        assert_eq!(widths(&[50, 150], 400.0, 10.0), [100.0, 300.0]);
        assert_eq!(widths(&[1, 23, 176], 352.0, 44.0), [44.0, 44.0, 264.0]);
    }
}
