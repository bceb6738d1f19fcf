//! One pane's card: its header and its live counts.

use bevy_egui::egui::emath::GuiRounding;
use bevy_egui::egui::{Align, Align2, Label, Layout, Rect, RichText, Ui, pos2};

use super::canvas::Canvas;
use super::stage::Parts;
use super::theme::{CARD_RADIUS, bold, plain};
use super::widgets::within;
use super::{Panel, shows_search, to_pixels};
use crate::game::board::Source;
use crate::game::mode::Screen;
use crate::game::pathfinding::Run;
use crate::game::words::{
    amount, maze_name, number, pane_result, size_name, solver_name, solver_subtitle, t,
};
use crate::solve::{Memory, Solver};

impl Panel<'_> {
    /// A solver for each pane, known even while the maze is still being carved.
    pub(super) fn pane_solvers(&self) -> Vec<Solver> {
        match (self.scene.school.lesson(), self.scene.mode.screen) {
            (Some(lesson), _) if self.scene.school.is_walking() => lesson.solvers[..1].to_vec(),
            (Some(lesson), _) => lesson.solvers.clone(),
            _ if self.scene.searches.runs.iter().any(|run| run.solver.is_none()) => {
                self.scene.searches.solvers()
            }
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
        self.rulers(ui, &canvas);
        self.overlay(&canvas, run, colour);
        within(ui, parts.header, ("header", index)).horizontal_centered(|ui| {
            let (title, subtitle, result) = self.titles(solvers.get(index).copied(), run);
            let is_solver =
                shows_search(scene.mode, scene.school) && scene.mode.screen != Screen::Play;
            let ink = if is_solver { colour } else { self.palette.text };
            ui.add(Label::new(RichText::new(title).font(bold(15.0)).color(ink)).truncate());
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
    fn titles(&self, solver: Option<Solver>, run: Option<&Run>) -> (String, String, String) {
        let (scene, board) = (self.scene, self.scene.board);
        if shows_search(scene.mode, scene.school) && scene.mode.screen != Screen::Play {
            let result = run.map(|run| pane_result(run, scene.searches.survey.as_ref()));
            let names =
                solver.map(|solver| (solver_name(solver), solver_subtitle(solver, &board.maze)));
            let (name, subtitle) = names.unwrap_or((t!("you"), t!("you-long")));
            return (name, subtitle, result.unwrap_or_default());
        }
        // It may have been renamed since it came on the board.
        let kept =
            scene.kept().filter(|_| board.is_users_work && board.source != Source::Generated);
        let title = kept.map_or_else(|| maze_name(board), |entry| entry.kept.name.clone());
        let size = size_name(board.maze.grid());
        let size =
            if board.edited && kept.is_none() { t!("name-edited", name = size) } else { size };
        let seconds = scene.player.seconds as u32;
        let clock = format!("{}:{:02}", seconds / 60, seconds % 60);
        let score = scene
            .player
            .is_out
            .then(|| t!("score", moves = scene.player.walker.moves(), clock = clock));
        (title, size, score.unwrap_or_default())
    }

    fn counts(&self, ui: &Ui, rect: Rect, run: Option<&Run>) {
        let Some(run) = run else { return };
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
        let (painter, is_narrow) = (ui.painter().with_clip_rect(rect), rect.width() < 330.0);
        if rect.width() < 210.0 {
            let [steps, waiting, moves, cost] =
                counts.map(|(value, label)| format!("{value} {label}"));
            let text = format!("{steps}\n{waiting}\n{moves} · {cost}");
            painter.text(
                rect.left_bottom(),
                Align2::LEFT_BOTTOM,
                text,
                plain(11.0),
                self.palette.text,
            );
            return;
        }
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
