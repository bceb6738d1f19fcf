//! One pane's card: its header, the numbers along its edges, and its live counts.

use bevy::math::Vec2;
use bevy_egui::egui::emath::GuiRounding;
use bevy_egui::egui::{Align, Align2, Label, Layout, Rect, RichText, Ui, pos2};

use super::canvas::Canvas;
use super::stage::Parts;
use super::theme::{CARD_RADIUS, bold, plain};
use super::widgets::within;
use super::{Panel, shows_search, to_pixels};
use crate::formats::Screen;
use crate::game::board::Source;
use crate::game::pathfinding::Run;
use crate::game::view::cell_under;
use crate::game::words::{amount, number, pane_result, solver_name, solver_subtitle, t};
use crate::solve::Solver;

/// In points: the least room between two numbers along an edge.
const RULER_SPACING: f32 = 44.0;

impl Panel<'_> {
    /// A solver for each pane, known even while the maze is still being carved.
    pub(super) fn pane_solvers(&self) -> Vec<Solver> {
        match (self.scene.school.lesson(), self.scene.mode.screen) {
            (Some(lesson), _) if self.scene.school.is_walking() => lesson.solvers[..1].to_vec(),
            (Some(lesson), _) => lesson.solvers.clone(),
            (_, Screen::Compare | Screen::Study) => self.scene.preferences.compared.clone(),
            _ => vec![self.scene.preferences.solver],
        }
    }

    pub(super) fn pane(&mut self, ui: &mut Ui, parts: &Parts, solvers: &[Solver], index: usize) {
        let (scene, scale) = (self.scene, self.layout.point_scale);
        let hole = Rect::from_min_size(
            parts.maze.min.round_to_pixels(scale),
            parts.maze.size().round_to_pixels(scale),
        );
        // The shader's quad is under egui, so the card is painted round it.
        let card = parts.card.expand(1.0);
        for beside in [
            card.with_max_y(hole.top()),
            card.with_min_y(hole.bottom()),
            card.with_max_x(hole.left()),
            card.with_min_x(hole.right()),
        ] {
            ui.painter().with_clip_rect(beside).rect_filled(
                parts.card,
                CARD_RADIUS,
                self.palette.surface,
            );
        }
        self.panes.push(hole);

        let maze = &scene.board.maze;
        let lens = scene.camera.lens(maze, to_pixels(hole, scale), &self.layout);
        let canvas = Canvas { painter: ui.painter().with_clip_rect(hole), lens, scale, maze };
        let (run, colour) = (scene.searches.runs.get(index), self.palette.solver(solvers, index));
        self.rulers(ui, &canvas, hole);
        self.overlay(&canvas, run, colour);
        within(ui, parts.header, ("header", index)).horizontal_centered(|ui| {
            let (title, subtitle, result) = self.titles(solvers[index], run);
            let is_solver =
                shows_search(scene.mode, scene.school) && scene.mode.screen != Screen::Play;
            ui.label(RichText::new(title).font(bold(15.0)).color(if is_solver {
                colour
            } else {
                self.palette.text
            }));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.add(Label::new(result).truncate());
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    if ui.available_width() > 50.0 {
                        ui.add(Label::new(RichText::new(subtitle).weak()).truncate());
                    }
                });
            });
        });
        if let Some(rect) = parts.figures {
            self.counts(ui, rect, run);
        }
        if let Some(rect) = parts.inspector {
            self.inspector(ui, rect, run);
        }
    }

    /// A name, what stands beside it, and what stands at the right.
    fn titles(&self, solver: Solver, run: Option<&Run>) -> (String, String, String) {
        let (scene, board) = (self.scene, self.scene.board);
        if shows_search(scene.mode, scene.school) && scene.mode.screen != Screen::Play {
            let result = run.map(|run| pane_result(run, scene.searches.survey.as_ref()));
            return (
                solver_name(solver),
                solver_subtitle(solver, &board.maze),
                result.unwrap_or_default(),
            );
        }
        let title = match &board.source {
            Source::Opened { name, .. } => name.clone(),
            Source::Generated => t!(format!("generator-{}", board.recipe.generator)),
            Source::Lesson => t!("maze"),
        };
        let (width, height) = (board.maze.width(), board.maze.height());
        let size = if board.edited {
            t!("size-edited", width = width, height = height)
        } else {
            format!("{width}×{height}")
        };
        let seconds = scene.player.seconds as u32;
        let clock = format!("{}:{:02}", seconds / 60, seconds % 60);
        let score = scene
            .player
            .is_out
            .then(|| t!("score", moves = scene.player.walker.moves(), clock = clock));
        (title, size, score.unwrap_or_default())
    }

    fn rulers(&self, ui: &Ui, canvas: &Canvas, hole: Rect) {
        let grid = canvas.maze.grid();
        let steps = (0..4).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u32.pow(power)));
        let mut steps = steps.skip_while(|&step| step as f32 * canvas.cell_size() < RULER_SPACING);
        let step = steps.next().unwrap_or(u32::MAX);
        let pointed = self
            .scene
            .camera
            .pointer
            .and_then(|place| cell_under(grid, place))
            .map(|id| grid.cell(id));
        let corner = canvas.point(Vec2::ZERO).max(hole.min);
        for (axis, visible) in canvas.lens.visible(grid).into_iter().enumerate() {
            let pointed = pointed.map(|cell| [cell.x, cell.y][axis]);
            let along = |number: u32| canvas.point(Vec2::splat(number as f32 + 0.5))[axis];
            let is_crowded = |number| {
                pointed.is_some_and(|p| (along(p) - along(number)).abs() < [24.0, 12.0][axis])
            };
            let regular = visible.filter(|&number| number % step == 0 && !is_crowded(number));
            for number in regular
                .chain(pointed)
                .filter(|&n| (hole.min[axis]..hole.max[axis]).contains(&along(n)))
            {
                let (at, anchor) = match axis {
                    0 => (pos2(along(number), corner.y - 4.0), Align2::CENTER_BOTTOM),
                    _ => (pos2(corner.x - 5.0, along(number)), Align2::RIGHT_CENTER),
                };
                let ink =
                    if Some(number) == pointed { self.palette.text } else { self.palette.muted };
                ui.painter().text(at, anchor, number, plain(10.0), ink);
            }
        }
    }

    fn counts(&self, ui: &Ui, rect: Rect, run: Option<&Run>) {
        let Some(run) = run else { return };
        let (trace, route, dash) = (&run.trace, run.route_shown(), || "–".to_owned());
        let waiting = match trace.walks() {
            true => t!("count-stack"),
            false if trace.is_queue() => t!("count-queue"),
            false => t!("count-open"),
        };
        let counts = [
            (number(trace.step()), t!("count-expanded")),
            (number(trace.waiting()), waiting),
            (route.map_or_else(dash, |route| number(route.moves())), t!("count-moves")),
            (route.map_or_else(dash, |route| amount(route.cost())), t!("count-cost")),
        ];
        let (painter, is_narrow) = (ui.painter().with_clip_rect(rect), rect.width() < 330.0);
        let mut left = rect.left();
        for (value, label) in counts {
            let font = plain(if is_narrow { 15.0 } else { 19.0 });
            let value = painter.text(
                pos2(left, rect.top() + 28.0),
                Align2::LEFT_BOTTOM,
                value,
                font,
                self.palette.text,
            );
            let font = plain(if is_narrow { 10.0 } else { 11.0 });
            let label = painter.text(
                pos2(left, rect.top() + 28.0),
                Align2::LEFT_TOP,
                label,
                font,
                self.palette.muted,
            );
            left = value.right().max(label.right()) + if is_narrow { 10.0 } else { 26.0 };
        }
    }
}
