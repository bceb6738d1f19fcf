//! The text over and round a pane's cells, and what it says about the cell under the pointer.

use super::graph_labels::GraphLabels;
use super::rulers::rulers;
use crate::game::actors::{Figure, Pose, Walker};
use crate::game::pathfinding::{Contestant, HeuristicCheck, Judged, Pane, Searches, Trace};
use crate::game::player::Lead;
use crate::game::prelude::*;
use crate::game::view::laboratory::{Canvas, Canvases, FOR_THREE_NUMBERS, GraphParts, Mark};
use crate::game::widgets::{bold, ink_on, plain};

/// In logical pixels: the smallest cells that have room for their cost.
const FOR_A_COST: f32 = 15.0;

pub(super) fn annotate(
    InMut(ui): InMut<Ui>,
    panes: Query<(&Pane, &Contestant)>,
    check: Res<HeuristicCheck>,
    parts: GraphParts,
    canvases: Canvases,
    searches: Res<Searches>,
    shown: Res<Presentation>,
    palette: Res<Palette>,
    marks: Query<(&Mark, &Pose)>,
    walkers: Query<(&Pose, Option<&Lead>), (With<Walker>, With<Figure>)>,
) {
    let is_leading = walkers.iter().any(|(_, lead)| lead.is_some_and(|lead| lead.is_leading));
    let is_uncovered = |mark: Vec2| walkers.iter().all(|(it, _)| it.place.distance(mark) > 0.5);
    for (pane, contestant) in &panes {
        let Some(canvas) = canvases.get(pane.0) else { continue };
        let painter = ui.painter().with_clip_rect(canvas.rect);
        let over = Annotator { painter, canvas, palette: &palette };
        for (mark, pose) in &marks {
            match (*mark, pose.place) {
                (Mark::Portal(pair), at) if is_uncovered(at) => over.portal_letters(pair, at),
                _ => {}
            }
        }
        let trace =
            if shown.search { searches.runs.get(pane.0).map(|run| &run.trace) } else { None };
        let judged =
            check.judged.as_ref().filter(|_| contestant.goes_by_own_h() || shown.editing_grid);
        let Annotator { painter, canvas, palette } = &over;
        if let Some(graph) = canvas.graph {
            GraphLabels { painter, canvas, graph, palette, trace, judged, shown: &shown }
                .paint(&parts);
        } else {
            rulers(ui, canvas, canvases.pointed_cell(), palette);
            match (judged.filter(|_| shown.has_h_in_cells()), trace) {
                _ if !canvas.has_numbers => {}
                (Some(judged), _) => over.guesses(judged),
                (None, Some(trace)) if shown.numbers => over.numbers(trace),
                (None, _) => {}
            }
            if shown.search || shown.editing_grid {
                over.costs();
            }
        }
        trace.into_iter().for_each(|trace| over.collected(trace));
        let inspected = canvases.pointed.inspected;
        over.painter
            .extend(inspected.map(|it| over.canvas.outline(it, Stroke::new(2.5, palette.goal))));
        if let Some(cell) = canvases.pointed_cell().filter(|_| canvases.pointed.carried.is_none()) {
            // The keyboard's cursor has no arrow to show where it is.
            let stroke = match canvases.pointed.is_cursor {
                true => Stroke::new(5.0, palette.highlight),
                false => Stroke::new(1.5, palette.text.gamma_multiply(0.8)),
            };
            over.painter.add(over.canvas.outline(cell, stroke));
            if !is_leading && let Some(trace) = trace {
                over.way_back(trace, cell);
                // A click asks even about a cell that has not been reached. On a phone, the status
                // line answers.
                let is_told = match inspected == Some(cell) {
                    true => !canvases.viewports.layout.is_phone(),
                    false => trace.facts(cell).is_some(),
                };
                if is_told {
                    over.facts(trace, cell);
                }
            }
        }
    }
}

struct Annotator<'a> {
    painter: Painter,
    canvas: Canvas<'a>,
    palette: &'a Palette,
}

impl Annotator<'_> {
    fn portal_letters(&self, pair: usize, place: Vec2) {
        let letters = symbols::portal_letters(pair);
        let size =
            Mark::portal_radius(self.canvas.cell_size()) * symbols::portal_font_size(&letters);
        let (at, font) = (self.canvas.point(place), bold(size.round()));
        self.painter.text(
            at,
            Align2::CENTER_CENTER,
            letters,
            font,
            ink_on(self.palette.portal(pair)),
        );
    }

    /// In type that is a `share` of a cell high, or less where it would be wider than its `room`.
    fn write(&self, at: Pos2, anchor: Align2, text: String, [share, room]: [f32; 2], ink: Color32) {
        let (size, length) = (self.canvas.cell_size(), text.chars().count() as f32);
        let points = (share * size).min(1.7 * room * size / length).round().clamp(4.0, 26.0);
        self.painter.text(at, anchor, text, plain(points), ink);
    }

    /// Each cell's h, and the true cost in a corner, which a route keeps clear of.
    fn guesses(&self, judged: &Judged) {
        let Self { canvas, palette, .. } = self;
        for cell in canvas.visible_cells().into_iter().filter(|&cell| canvas.maze.is_open(cell)) {
            let ink = if judged.is_too_high(cell) { palette.problem } else { palette.text };
            let square =
                canvas.square(cell, if canvas.maze.grid().is_square() { 0.9 } else { 0.62 }, 0.0);
            self.write(
                square.center(),
                Align2::CENTER_CENTER,
                judged.h_in_words(cell),
                [0.32, 0.6],
                ink,
            );
            self.write(
                square.right_bottom(),
                Align2::RIGHT_BOTTOM,
                judged.true_cost_in_words(cell),
                [0.24, 0.36],
                palette.muted,
            );
        }
    }

    /// A tick on each goal that the current state has collected.
    fn collected(&self, trace: &Trace) {
        let Self { painter, canvas, palette } = self;
        let Some(left) = trace.current_state().and_then(|state| trace.goals_left(state)) else {
            return;
        };
        let left: Vec<Id> = left.collect();
        for &goal in trace.problem.map.goals().iter().filter(|goal| !left.contains(goal)) {
            let (radius, is_node) = (canvas.size(0.17, 4.0), canvas.graph.is_some());
            let at = canvas.centre(goal)
                + vec2(0.27, if is_node { -0.45 } else { 0.27 }) * canvas.cell_size();
            painter.circle_filled(at, radius, palette.start);
            let tick = [vec2(-0.5, 0.0), vec2(-0.1, 0.4), vec2(0.5, -0.35)];
            painter.line(
                tick.map(|corner| at + radius * corner).into(),
                (0.3 * radius, palette.floor),
            );
        }
    }

    fn numbers(&self, trace: &Trace) {
        let (canvas, ink) = (&self.canvas, self.palette.text);
        let write = |at, anchor, cost: Cost, [share, room]: [f32; 2], ink| {
            self.write(at, anchor, trace.short_cost(cost), [share, room], ink);
        };
        let has_three = canvas.logical_cell_size >= FOR_THREE_NUMBERS;
        let inside = if canvas.maze.grid().is_square() { 0.86 } else { 0.62 };
        for facts in canvas.visible_cells().into_iter().filter_map(|cell| trace.facts(cell)) {
            let square = canvas.square(facts.place, inside, 0.0);
            if let Some(count) = trace.visits_to(facts.place) {
                if count > 0 {
                    self.write(
                        square.center(),
                        Align2::CENTER_CENTER,
                        format!("×{count}"),
                        [0.34, 0.8],
                        ink,
                    );
                }
                continue;
            }
            let (f, share) = (facts.f.unwrap_or(facts.g), if has_three { 0.28 } else { 0.42 });
            write(square.center(), Align2::CENTER_CENTER, f, [share, 0.6], ink);
            if has_three && let Some(h) = facts.h {
                let faint = ink.gamma_multiply(0.75);
                write(square.left_bottom(), Align2::LEFT_BOTTOM, facts.g, [0.2, 0.3], faint);
                write(square.right_bottom(), Align2::RIGHT_BOTTOM, h, [0.2, 0.3], faint);
            }
        }
    }

    /// What mud costs, in the corner of its cell.
    fn costs(&self) {
        let (canvas, maze) = (&self.canvas, self.canvas.maze);
        let has_room = canvas.logical_cell_size
            >= if canvas.has_numbers { FOR_THREE_NUMBERS } else { FOR_A_COST };
        if !has_room || maze.has_equal_costs() && maze.entry_cost(maze.start_id()) == 1 {
            return;
        }
        let least = 8.0 * canvas.cell_size() / canvas.logical_cell_size;
        let font = bold(canvas.size(if canvas.has_numbers { 0.2 } else { 0.3 }, least).round());
        let share = if maze.grid().is_square() { 0.84 } else { 0.6 };
        // Not as bright as a wall or the route.
        let ink = self.palette.mud.lerp_to_gamma(self.palette.text, 0.5);
        for cell in canvas.visible_cells().into_iter().filter(|&cell| maze.entry_cost(cell) > 1) {
            let corner = canvas.square(cell, share, 0.0).left_top();
            self.painter.text(corner, Align2::LEFT_TOP, maze.entry_cost(cell), font.clone(), ink);
        }
    }

    fn way_back(&self, trace: &Trace, cell: Id) {
        let Self { painter, canvas, palette } = self;
        let stroke = Stroke::new(canvas.size(0.1, 1.5).min(4.0), palette.goal);
        // In a graph, its edges are lit.
        let is_drawn = canvas.graph.is_none() && trace.facts(cell).is_some();
        painter.extend(is_drawn.then(|| canvas.line(&trace.way_back(cell), stroke, 0.0)));
    }

    fn facts(&self, trace: &Trace, cell: Id) {
        let Self { painter, canvas, palette } = self;
        let text = trace.facts_in_words(cell).join("\n");
        let text = painter.layout(text, plain(11.5), palette.text, canvas.rect.width() - 22.0);
        let (pane, at) = (canvas.rect, canvas.centre(cell));
        // In the corner furthest from the pointer, where it hides nothing that is being looked at.
        let away =
            |axis: usize| if at[axis] < pane.center()[axis] { Align::Max } else { Align::Min };
        let corner = Align2([away(0), away(1)]);
        let card = corner.align_size_within_rect(text.size() + vec2(14.0, 10.0), pane.shrink(4.0));
        painter.rect(card, 4, palette.raised, (1.0, palette.wall), StrokeKind::Inside);
        painter.galley(card.min + vec2(7.0, 5.0), text, palette.text);
    }
}
