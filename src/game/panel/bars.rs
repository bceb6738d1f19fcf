//! The two bars under the panes: the status with its legend, and the controls.

use bevy_egui::egui::{
    Align, Color32, Label, Layout, ProgressBar, Rect, Response, RichText, Sense, Shape, Slider,
    Stroke, Ui, pos2, vec2,
};

use super::canvas::star;
use super::widgets::{button, icon_button, rail, unless};
use super::{Panel, shows_search};
use crate::game::action::Action;
use crate::game::classroom::Task;
use crate::game::generation::Carving;
use crate::game::mode::Screen;
use crate::game::pathfinding::{Run, is_watched};
use crate::game::words::{Status, amount, t};

/// A bar narrower than this leaves out what can be done without.
const ROOMY: f32 = 640.0;

/// A triangle that points right (1) or left (-1), with a bar before it for "all the way".
fn transport(ui: &mut Ui, label: String, way: f32, all_the_way: bool) -> Response {
    icon_button(ui, label, |ui, face, ink| {
        let x = |along: f32| face.center().x + way * along;
        let mut corners = vec![
            pos2(x(-4.0), face.top()),
            pos2(x(4.0), face.center().y),
            pos2(x(-4.0), face.bottom()),
        ];
        if way < 0.0 {
            corners.reverse();
        }
        ui.painter().add(Shape::convex_polygon(corners, ink, Stroke::NONE));
        if all_the_way {
            ui.painter().vline(x(5.5), face.y_range(), (1.5, ink));
        }
    })
}

impl Panel<'_> {
    pub(super) fn status(&mut self, ui: &mut Ui) {
        let Status { text, offers } = Status::of(self.scene);
        let is_roomy = ui.available_width() > ROOMY;
        // Room for a verdict from the first, so that the panes do not jump when it comes.
        let lines = match self.scene.mode.screen {
            Screen::Compare | Screen::Learn => 2.0,
            _ => 1.0,
        } * if is_roomy { 1.0 } else { 2.0 };
        ui.scope(|ui| {
            ui.set_min_height(lines * 17.0);
            ui.add(Label::new(RichText::new(text).size(14.0)).wrap());
        });
        if self.scene.mode.screen == Screen::Study || (!is_roomy && offers.is_empty()) {
            return;
        }
        ui.horizontal_wrapped(|ui| {
            let has_offers = !offers.is_empty();
            for (label, action) in offers {
                let offer =
                    bevy_egui::egui::Button::new(RichText::new(label).color(Color32::WHITE));
                self.send_if(ui.add(offer.fill(self.palette.accent)), action);
            }
            if is_roomy {
                self.legend(ui);
            }
            if !has_offers && ui.available_size_before_wrap().x > 330.0 {
                let hint = match self.scene.mode.screen {
                    Screen::Edit => t!("hint-edit"),
                    _ if self.scene.board.challenge().is_some() => t!("hint-challenge"),
                    _ if self.scene.quiz.is_on => t!("hint-predict"),
                    Screen::Learn
                        if self.scene.school.lesson().is_some_and(|l| l.task == Task::MoveGoal) =>
                    {
                        t!("hint-goal")
                    }
                    Screen::Learn => t!("hint-zoom"),
                    _ => t!("hint-clicks"),
                };
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    ui.label(RichText::new(hint).size(12.0).weak())
                });
            }
        });
    }

    fn legend(&self, ui: &mut Ui) {
        let (scene, palette) = (self.scene, self.palette);
        let mut entry = |label: String, shape: &dyn Fn(Rect) -> Shape| {
            let text = ui.painter().layout_no_wrap(label, super::theme::plain(12.0), palette.muted);
            let (rect, _) =
                ui.allocate_exact_size(vec2(text.size().x + 24.0, 24.0), Sense::hover());
            ui.painter().add(shape(Rect::from_center_size(
                rect.left_center() + vec2(7.0, 0.0),
                vec2(11.0, 11.0),
            )));
            ui.painter().galley(
                pos2(rect.left() + 18.0, rect.center().y - text.size().y / 2.0),
                text,
                palette.muted,
            );
        };
        let square = |colour: Color32| move |rect| Shape::rect_filled(rect, 1, colour);
        let line =
            |colour: Color32| move |r: Rect| Shape::hline(r.x_range(), r.center().y, (3.0, colour));
        let solver = palette.solver(&self.pane_solvers(), self.pane_solvers().len().min(2) - 1);
        if scene.board.carving.is_some() {
            entry(t!("legend-working"), &square(palette.text));
            entry(t!("legend-active"), &square(palette.tint(palette.accent, 0.6)));
            return entry(t!("legend-unreached"), &square(palette.tint(palette.wall, 0.3)));
        }
        entry(t!("legend-start"), &|rect| Shape::circle_filled(rect.center(), 4.5, palette.start));
        entry(t!("legend-goal"), &|rect| star(rect.center(), 6.5, palette.goal, Stroke::NONE));
        if scene.player.is_out {
            entry(t!("legend-trail"), &line(palette.accent));
            if scene.race.rival.is_some() {
                let corners = |r: Rect| vec![r.center_top(), r.right_bottom(), r.left_bottom()];
                entry(t!("rival").to_lowercase(), &|rect| {
                    Shape::convex_polygon(corners(rect), palette.problem, Stroke::NONE)
                });
            }
        }
        if shows_search(scene.mode, scene.school) {
            entry(t!("legend-expanded"), &square(palette.tint(solver, 0.45)));
            entry(t!("legend-open"), &|rect| {
                Shape::circle_stroke(rect.center(), 4.0, (1.2, solver))
            });
        }
        if shows_search(scene.mode, scene.school) || scene.mode.screen == Screen::Edit {
            entry(t!("legend-route"), &line(palette.text));
        }
        if !scene.board.maze.has_equal_costs() && !scene.player.is_in_fog {
            entry(t!("legend-mud"), &square(palette.mud));
        }
        if let Some(map) = scene.heat.map.as_ref().filter(|_| !scene.player.is_in_fog) {
            let label = t!("legend-heat", farthest = amount(map.farthest.into()));
            entry(label, &square(Color32::from_rgb(217, 77, 102)));
        }
    }

    pub(super) fn controls(&mut self, ui: &mut Ui) {
        let scene = self.scene;
        let is_roomy = ui.available_width() > ROOMY;
        let has_timeline = is_watched(scene.mode)
            && !scene.school.is_walking()
            && !scene.school.is_predicting()
            && !scene.player.is_in_fog;
        ui.spacing_mut().interact_size.y = 28.0;
        ui.horizontal_wrapped(|ui| {
            match (&scene.board.carving, scene.mode.screen) {
                (_, Screen::Study) => return self.study_controls(ui),
                (Some(carving), _) => return self.carving_controls(ui, carving, is_roomy),
                (_, Screen::Edit) => self.edit_controls(ui),
                _ if scene.player.is_out => self.play_controls(ui),
                _ if scene.school.is_predicting() => {
                    _ = ui.label(RichText::new(t!("notice-lesson-predicts")).weak())
                }
                _ => self.compare_controls(ui),
            }
            if scene.board.can_reset_ends() && scene.school.lesson().is_none() {
                self.send_if(button(ui, t!("reset-ends"), "", None, 0.0), Action::ResetEnds);
            }
            if scene.camera.is_zoomed() {
                self.send_if(button(ui, t!("fit"), "F", None, 0.0), Action::Fit);
            }
            if has_timeline {
                if ui.available_size_before_wrap().x < if is_roomy { 400.0 } else { 290.0 } {
                    ui.end_row();
                }
                self.timeline(ui, is_roomy);
            }
        });
    }

    fn run_button(&mut self, ui: &mut Ui, is_running: bool) {
        let label = if is_running { t!("pause") } else { t!("run") };
        self.send_if(button(ui, label, "P", Some(self.palette.accent), 76.0), Action::TogglePause);
    }

    fn carving_controls(&mut self, ui: &mut Ui, carving: &Carving, is_roomy: bool) {
        self.run_button(ui, !carving.paused);
        self.send_if(transport(ui, t!("step-on"), 1.0, false), Action::StepOn);
        self.send_if(button(ui, t!("finish"), &t!("key-enter"), None, 0.0), Action::Finish);
        let stage = t!(format!("generator-{}", carving.builder.stage_name()));
        let progress = if carving.hurried || !is_roomy {
            stage
        } else {
            t!("carving-step", stage = stage, step = carving.steps)
        };
        ui.add(Label::new(RichText::new(progress).weak()).truncate());
    }

    fn play_controls(&mut self, ui: &mut Ui) {
        let scene = self.scene;
        if scene.board.maze.has_portal(scene.player.walker.bound_for()) {
            self.send_if(
                button(ui, t!("take-portal"), "E", Some(self.palette.accent), 0.0),
                Action::TakePortal,
            );
        }
        self.send_if(button(ui, t!("restart"), "", None, 0.0), Action::Restart);
        if scene.mode.screen != Screen::Play {
            return;
        }
        if !scene.mode.solution_shown {
            self.send_if(button(ui, t!("hint"), "H", None, 0.0), Action::Hint);
            if scene.player.has_set_off() && !scene.player.has_won && !is_watched(scene.mode) {
                let label = if scene.player.is_paused { t!("resume") } else { t!("pause") };
                self.send_if(button(ui, label, "P", None, 0.0), Action::TogglePause);
            }
        }
        let label =
            if scene.mode.solution_shown { t!("hide-solution") } else { t!("show-solution") };
        self.send_if(button(ui, label, &t!("key-space"), None, 0.0), Action::ToggleSolution);
        let has_none =
            |run: &Run| run.end.is_some() && run.route().is_none() && !scene.player.is_in_fog;
        let obstacle =
            scene.searches.runs.first().is_some_and(has_none).then(|| t!("no-route-to-walk"));
        self.send_if(
            unless(ui, obstacle, |ui| button(ui, t!("walk-for-me"), "", None, 0.0)),
            Action::WalkForMe,
        );
    }

    fn compare_controls(&mut self, ui: &mut Ui) {
        let fill = self.scene.quiz.is_on.then_some(self.palette.accent);
        let predict = button(ui, t!("predict"), "", fill, 0.0).on_hover_text(t!("predict-about"));
        self.send_if(predict, Action::TogglePredict);
        let obstacle = self.scene.searches.first_difference.is_none().then(|| t!("no-difference"));
        let difference =
            unless(ui, obstacle, |ui| button(ui, t!("first-difference"), "", None, 0.0));
        self.send_if(difference, Action::SeekDifference);
    }

    fn edit_controls(&mut self, ui: &mut Ui) {
        let history = &self.scene.board.history;
        for (name, is_possible, action) in
            [("undo", history.can_undo(), Action::Undo), ("redo", history.can_redo(), Action::Redo)]
        {
            let obstacle = (!is_possible).then(|| t!(format!("nothing-to-{name}")));
            let key = t!(format!("key-{name}"));
            self.send_if(unless(ui, obstacle, |ui| button(ui, t!(name), &key, None, 0.0)), action);
        }
        self.send_if(button(ui, t!("empty-grid"), "", None, 0.0), Action::ClearGrid);
    }

    fn study_controls(&mut self, ui: &mut Ui) {
        let study = self.scene.study;
        let (label, action) = match study.is_running() {
            true => (t!("cancel"), Action::CancelStudy),
            false => (t!("run-study"), Action::RunStudy),
        };
        self.send_if(button(ui, label, "", Some(self.palette.accent), 110.0), action);
        let obstacle = study.trials.is_empty().then(|| t!("no-study-yet"));
        let save = unless(ui, obstacle, |ui| button(ui, t!("save-csv"), "", None, 0.0));
        self.send_if(save, Action::SaveStudy);
        if let Some(question) = &study.question {
            let (done, seeds) = (study.trials.len(), question.seeds);
            ui.label(RichText::new(t!("study-progress", done = done, count = seeds)).weak());
            let bar = ProgressBar::new(done as f32 / seeds as f32).desired_height(6.0);
            ui.add(bar.fill(self.palette.accent));
        }
    }

    fn timeline(&mut self, ui: &mut Ui, is_roomy: bool) {
        let (timeline, searches) = (self.scene.timeline, self.scene.searches);
        let (mut step, length) = (timeline.step(), searches.length());
        if is_roomy {
            ui.separator();
            self.send_if(transport(ui, t!("to-beginning"), -1.0, true), Action::Seek(0));
        }
        self.send_if(transport(ui, t!("step-back"), -1.0, false), Action::StepBack);
        self.run_button(ui, !timeline.paused && !searches.are_played_out());
        self.send_if(transport(ui, t!("step-on"), 1.0, false), Action::StepOn);
        self.send_if(transport(ui, t!("to-end"), 1.0, true), Action::Finish);
        // Measured at its longest, so that the slider keeps still.
        let counter = |step| t!("step-of", step = step, length = length);
        let longest =
            ui.painter().layout_no_wrap(counter(length), super::theme::plain(13.0), Color32::WHITE);
        let room = ui.available_size_before_wrap().x - 10.0;
        let counter_width = Some(longest.size().x + 16.0).filter(|width| room > width + 90.0);
        ui.add_space(4.0);
        let slider = rail(
            ui,
            room - counter_width.unwrap_or(0.0),
            Slider::new(&mut step, 0..=length.max(1)).smart_aim(false),
        );
        slider
            .widget_info(|| bevy_egui::egui::WidgetInfo::slider(true, step.into(), t!("timeline")));
        self.actions.extend((slider.dragged() || slider.changed()).then_some(Action::Seek(step)));
        if counter_width.is_some() {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.label(RichText::new(counter(step)).weak())
            });
        }
    }
}
