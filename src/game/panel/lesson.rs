//! The list of lessons, and the card that teaches one.

use bevy_egui::egui::{Button, Label, RichText, Ui, vec2};

use super::Panel;
use super::theme::bold;
use super::widgets::{button, heading};
use crate::game::action::Action;
use crate::game::classroom::{LESSONS, Task};
use crate::game::words::t;

impl Panel<'_> {
    pub(super) fn lesson_list(&mut self, ui: &mut Ui) {
        heading(ui, t!("lessons"));
        let school = self.scene.school;
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            for (index, lesson) in LESSONS.iter().enumerate() {
                let label = format!("{}. {}", index + 1, t!(format!("lesson-{}", lesson.name)));
                let tick = if self.scene.records.progress.has_finished(&lesson.key()) {
                    "✓"
                } else {
                    ""
                };
                let entry =
                    Button::selectable(index == school.index, label).right_text(tick).truncate();
                let entry = ui.add(entry.min_size(vec2(ui.available_width(), 26.0)));
                self.send_if(entry, Action::OpenLesson(index));
            }
        });
    }

    pub(super) fn lesson_card(&mut self, ui: &mut Ui) {
        let school = self.scene.school;
        let Some(lesson) = school.lesson() else { return };
        let words = |part: &str| t!(format!("lesson-{}{part}", lesson.name));
        let paragraph = |ui: &mut Ui, text: RichText| ui.add(Label::new(text.size(13.5)).wrap());
        ui.label(RichText::new(format!("{}. {}", school.index + 1, words(""))).font(bold(15.0)));
        paragraph(ui, RichText::new(words(if school.task_is_done { "-moral" } else { "-text" })));
        let is_over = self.scene.searches.are_played_out();
        ui.horizontal_wrapped(|ui| {
            if school.task_is_done {
                ui.label(RichText::new(t!("lesson-done")).color(self.palette.start));
            }
            self.send_if(button(ui, t!("again"), "R", None, 0.0), Action::NewMaze);
            if !school.task_is_done {
                if lesson.task == Task::SwapEnds {
                    self.send_if(button(ui, t!("swap-ends"), "", None, 0.0), Action::SwapEnds);
                }
                let task = if school.is_predicting() && is_over {
                    t!("lesson-ran-out")
                } else {
                    words("-task")
                };
                paragraph(ui, RichText::new(task).color(self.palette.solvers[1]));
            } else if school.index + 1 < LESSONS.len() {
                let next = button(ui, t!("next-lesson"), "", Some(self.palette.accent), 0.0);
                self.send_if(next, Action::OpenLesson(school.index + 1));
            }
        });
    }
}
