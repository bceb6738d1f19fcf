//! What lies over the cells of one pane: lines, marks and numbers.

use bevy_egui::egui::{Align2, Color32, Shape, Stroke, StrokeKind, vec2};

use super::canvas::Canvas;
use super::theme::{bold, plain};
use super::{Panel, shows_search};
use crate::game::classroom::School;
use crate::game::editor::{Tool, wall_under};
use crate::game::generation::Carving;
use crate::game::mode::Screen;
use crate::game::pathfinding::{Run, Trace};
use crate::game::preferences::Preferences;
use crate::game::view::side_line;
use crate::game::words::{amount, cell_facts};
use crate::maze::Id;
use crate::solve::Memory;
use crate::solve::cost::{Cost, in_moves};

/// In points: the smallest cells that have room for a stack's line, for one number, and for three.
const FOR_A_LINE: f32 = 4.0;
const FOR_A_NUMBER: f32 = 20.0;
const FOR_THREE_NUMBERS: f32 = 34.0;
const MOST_LEAPS: usize = 3000;

/// Whether cells of this many points have g, h and f written in them.
pub(crate) fn shows_numbers(preferences: &Preferences, school: &School, cell_size: f32) -> bool {
    (preferences.numbers || school.lesson().is_some_and(|lesson| lesson.numbers))
        && cell_size >= FOR_A_NUMBER
}

impl Panel<'_> {
    pub(super) fn overlay(&self, canvas: &Canvas, run: Option<&Run>, colour: Color32) {
        let scene = self.scene;
        let searching = run.filter(|_| shows_search(scene.mode, scene.school));
        if let Some(carving) = &scene.board.carving {
            self.portals(canvas);
            if !scene.player.is_in_fog {
                self.carving(canvas, carving);
            }
            return self.pointer(canvas, None);
        }
        let numbered = searching
            .filter(|_| shows_numbers(scene.preferences, scene.school, canvas.cell_size()));
        // Lines step back where they would run through numbers.
        let fade = if numbered.is_some() { 0.3 } else { 1.0 };
        let stroke = |colour: Color32| {
            Stroke::new(canvas.size(0.18, 2.0).min(7.0), colour.gamma_multiply(fade))
        };

        if let Some(run) = searching {
            self.search(canvas, run, stroke(colour), numbered.is_some());
        }
        let route = searching
            .or(run.filter(|_| scene.mode.screen == Screen::Edit))
            .and_then(Run::route_shown);
        if let Some(route) = route {
            let survey = scene
                .searches
                .survey
                .as_ref()
                .filter(|_| scene.mode.best_shown && searching.is_some());
            let best = survey.filter(|survey| survey.excess(route.cost()).is_some());
            if let Some(best) = best.and_then(|survey| survey.cheapest.as_ref()) {
                canvas.line(
                    best.ids(),
                    Stroke { color: self.palette.start, ..stroke(colour) },
                    0.2,
                );
            }
            // A route that fills whole areas of tiny cells would be a white blot at full width.
            let is_dense =
                route.moves() > 4 * (canvas.maze.width() + canvas.maze.height()) as usize;
            let mut stroke = stroke(self.palette.text);
            stroke.width = stroke.width.min(canvas.size(0.4, if is_dense { 0.6 } else { 2.0 }));
            canvas.line(route.ids(), stroke, 0.0);
        }
        if scene.player.is_out {
            self.trail(canvas, if searching.is_some() { -0.22 } else { 0.0 });
        }
        self.portals(canvas);
        self.ends(canvas, numbered.is_some());
        if let Some(run) = numbered {
            self.numbers(canvas, &run.trace);
        } else if scene.mode.screen == Screen::Edit && canvas.cell_size() >= FOR_A_NUMBER {
            self.costs(canvas);
        }
        if scene.player.is_out {
            self.walkers(canvas);
        }
        self.quiz_marks(canvas, run);
        self.pointer(canvas, searching.filter(|_| !scene.lead.is_leading).map(|run| &run.trace));
    }

    fn carving(&self, canvas: &Canvas, carving: &Carving) {
        let colour = self.palette.solvers[1];
        canvas.line(
            carving.builder.trail(),
            Stroke::new(canvas.size(0.18, 1.0).min(7.0), colour),
            0.0,
        );
        if let Some(step) = carving.latest {
            canvas.painter.rect_filled(canvas.square(step.cell, 0.62, 5.0), 1, self.palette.text);
        }
    }

    fn search(&self, canvas: &Canvas, run: &Run, stroke: Stroke, is_numbered: bool) {
        let trace = &run.trace;
        let thin = Stroke::new(canvas.size(0.07, 1.0).min(3.0), stroke.color.gamma_multiply(0.8));
        let jumps =
            trace.leaps().rev().take(MOST_LEAPS).filter(|&[from, _]| !canvas.maze.has_portal(from));
        for ends in jumps {
            canvas.painter.line_segment(ends.map(|cell| canvas.centre(cell)), thin);
        }
        if run.end_shown().is_some() {
            return;
        }
        if canvas.cell_size() >= FOR_A_LINE && run.memory() != Some(Memory::Nothing) {
            canvas.line(trace.stack(), stroke, 0.0);
        }
        if let Some((_, current)) = trace.taken_at(trace.step()) {
            if is_numbered {
                self.outline(canvas, current, Stroke::new(2.0, self.palette.text));
            } else {
                canvas.painter.rect_filled(canvas.square(current, 0.55, 5.0), 1, self.palette.text);
            }
        }
    }

    fn numbers(&self, canvas: &Canvas, trace: &Trace) {
        let size = canvas.cell_size();
        let short = |cost: Cost| amount((in_moves(cost) * 10.0).round() / 10.0);
        let write = |at, anchor, text: String, share: f32, room: f32, ink| {
            let points =
                (share * size).min(1.7 * room * size / text.len() as f32).round().clamp(6.0, 26.0);
            canvas.painter.text(at, anchor, text, plain(points), ink);
        };
        for facts in canvas.visible_cells().into_iter().filter_map(|cell| trace.facts(cell)) {
            let (square, ink) = (
                canvas.square(
                    facts.cell,
                    if canvas.maze.grid().is_square() { 0.86 } else { 0.62 },
                    0.0,
                ),
                self.palette.text,
            );
            write(
                square.center(),
                Align2::CENTER_CENTER,
                short(facts.f.unwrap_or(facts.g)),
                if size >= FOR_THREE_NUMBERS { 0.28 } else { 0.42 },
                0.6,
                ink,
            );
            if let Some(h) = facts.h.filter(|_| size >= FOR_THREE_NUMBERS) {
                let faint = ink.gamma_multiply(0.75);
                write(square.left_bottom(), Align2::LEFT_BOTTOM, short(facts.g), 0.2, 0.3, faint);
                write(square.right_bottom(), Align2::RIGHT_BOTTOM, short(h), 0.2, 0.3, faint);
            }
        }
    }

    fn costs(&self, canvas: &Canvas) {
        for cell in
            canvas.visible_cells().into_iter().filter(|&cell| canvas.maze.entry_cost(cell) > 1)
        {
            let (corner, cost) =
                (canvas.square(cell, 0.8, 0.0).left_top(), canvas.maze.entry_cost(cell));
            canvas.painter.text(
                corner,
                Align2::LEFT_TOP,
                cost,
                bold(canvas.size(0.3, 9.0).round()),
                self.palette.text,
            );
        }
    }

    fn outline(&self, canvas: &Canvas, cell: Id, stroke: Stroke) {
        let (centre, size) = (canvas.centre(cell), canvas.cell_size());
        // Just inside the cell's walls, and large enough to be seen.
        let scale = (size - stroke.width).max(5.0) / size;
        let corners = canvas.maze.grid().outline(cell).into_iter();
        let corners = corners.map(|corner| centre + (canvas.point(corner.into()) - centre) * scale);
        canvas.painter.add(Shape::closed_line(corners.collect(), stroke));
    }

    /// The last guess and the cell that came next, in the pane that the quiz is about.
    fn quiz_marks(&self, canvas: &Canvas, run: Option<&Run>) {
        let scene = self.scene;
        let is_first =
            run.zip(scene.searches.runs.first()).is_some_and(|(a, b)| std::ptr::eq(a, b));
        let Some(answer) = scene.quiz.answer(scene.board, scene.timeline).filter(|_| is_first)
        else {
            return;
        };
        self.outline(canvas, answer.next, Stroke::new(2.5, self.palette.start));
        if !answer.is_right {
            let (cross, stroke) =
                (canvas.square(answer.guess, 0.6, 7.0), (2.5, self.palette.problem));
            canvas.painter.line_segment([cross.left_top(), cross.right_bottom()], stroke);
            canvas.painter.line_segment([cross.right_top(), cross.left_bottom()], stroke);
        }
    }

    fn pointer(&self, canvas: &Canvas, trace: Option<&Trace>) {
        let (Some(cell), Some(place)) = (self.pointed_cell(), self.scene.camera.pointer) else {
            return;
        };
        self.outline(canvas, cell, Stroke::new(1.5, self.palette.text.gamma_multiply(0.8)));
        let draws_walls =
            self.scene.mode.screen == Screen::Edit && self.scene.editor.tool == Tool::Wall;
        if let Some((cell, side)) = wall_under(canvas.maze, place).filter(|_| draws_walls) {
            let line = side_line(canvas.maze.grid(), cell, side)
                .into_iter()
                .map(|place| canvas.point(place));
            canvas
                .painter
                .line(line.collect(), (canvas.size(0.14, 2.5).min(7.0), self.palette.accent));
        }
        let Some((trace, facts)) = trace.and_then(|trace| Some((trace, trace.facts(cell)?))) else {
            return;
        };
        canvas.line(
            &trace.way_back(cell),
            Stroke::new(canvas.size(0.1, 1.5).min(4.0), self.palette.goal),
            0.0,
        );

        let text = cell_facts(canvas.maze, trace, &facts).join("\n");
        let text = canvas.painter.layout_no_wrap(text, plain(11.5), self.palette.text);
        let (pane, at) = (canvas.painter.clip_rect(), canvas.centre(cell));
        // In the corner furthest from the pointer, where it hides nothing that is being looked at.
        let corner = match (at.x < pane.center().x, at.y < pane.center().y) {
            (true, true) => Align2::RIGHT_BOTTOM,
            (true, false) => Align2::RIGHT_TOP,
            (false, true) => Align2::LEFT_BOTTOM,
            (false, false) => Align2::LEFT_TOP,
        };
        let card = corner.align_size_within_rect(text.size() + vec2(14.0, 10.0), pane.shrink(4.0));
        canvas.painter.rect(
            card,
            4,
            self.palette.raised,
            (1.0, self.palette.wall),
            StrokeKind::Inside,
        );
        canvas.painter.galley(card.min + vec2(7.0, 5.0), text, self.palette.text);
    }
}
