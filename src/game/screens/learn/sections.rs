//! The list of lessons, the card that teaches one, and the buttons for its task.

use bevy_egui::egui::accesskit::Role;

use super::lesson::LESSONS;
use super::task::{CurrentLesson, OpenLesson};
use crate::game::board::{Board, ChangeMaze, ChangeProblem};
use crate::game::generation::MakeMaze;
use crate::game::pathfinding::Searches;
use crate::game::prelude::*;
use crate::game::screens::compare::compare_controls;
use crate::game::screens::play::walk_controls;
use crate::game::storage::Progress;
use crate::game::widgets::{
    Controls, Describe, bold, button, describe_part, heading, is_low, own_paragraph, paragraph,
    plain, scroll_by_keys, show_section, steady_row,
};
use crate::teach::Task;

pub(super) fn lesson_list(
    InMut(ui): InMut<Ui>,
    mut controls: Controls,
    current: Res<CurrentLesson>,
    progress: Res<Progress>,
) {
    heading(ui, t!("lessons"));
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for (index, lesson) in current.all().enumerate() {
            let label = match lesson.document {
                Some(_) => t!("lesson-of-teacher"),
                None => format!("{}. {}", index + 1, lesson.text("")),
            };
            let tick = if progress.has_finished(&lesson.key()) { "✓" } else { "" };
            let entry = Button::selectable(index == current.index, &label).right_text(tick);
            let entry = ui.add(entry.wrap().min_size(vec2(ui.available_width(), 26.0)));
            let entry = entry.described(|node| {
                node.set_label(if tick.is_empty() { label } else { t!("lesson-finished", label) })
            });
            controls.send_if(entry, OpenLesson(index));
        }
    });
}

pub(super) fn lesson_card(
    InMut(ui): InMut<Ui>,
    mut controls: Controls,
    current: Res<CurrentLesson>,
    searches: Res<Searches>,
    board: Res<Board>,
    mut put_away: Local<Option<(usize, bool)>>,
) {
    let (lesson, next) = (current.lesson(), current.index + 1);
    describe_part(ui, Role::Region, || lesson.text(""));
    let large = |text: String| RichText::new(text).size(13.5);
    let number = if lesson.document.is_some() { String::new() } else { format!("{next}. ") };
    let text = lesson.text(if current.is_done { "-moral" } else { "-text" });
    // A teacher's text may be long, and must leave room for the maze.
    let most_height = (0.33 * ui.ctx().content_rect().height()).round();
    let scrolled = ScrollArea::vertical().max_height(most_height).min_scrolled_height(most_height);
    let this_text = (current.index, current.is_done);
    let has_text = !is_low(ui) || *put_away != Some(this_text);
    if has_text {
        let scrolled = scrolled.id_salt(this_text).auto_shrink([false, true]);
        scroll_by_keys(ui, scrolled, lesson.text(""), |ui| {
            own_paragraph(ui, &(number + &lesson.text("")), bold(15.0));
            own_paragraph(ui, &text, plain(13.5));
        });
    }
    steady_row(ui, "task", |ui| {
        if is_low(ui) {
            let label = if has_text { t!("hide-text") } else { t!("show-text") };
            if button(ui, label, "", None, 0.0).clicked() {
                *put_away = has_text.then_some(this_text);
            }
        }
        if current.is_done {
            ui.label(RichText::new(t!("lesson-done")).color(controls.palette.start));
        }
        controls.button(ui, t!("again"), "R", MakeMaze::New);
        if !current.is_done {
            if lesson.task == Task::SwapEnds {
                controls.button(ui, t!("swap-ends"), "", ChangeMaze::SwapEnds);
            }
            if lesson.task == Task::ShowGraph && board.graph.is_none() {
                controls.main_button(ui, t!("show-as-graph"), "", ChangeProblem::ShowAsGraph);
            }
            let has_run_out = current.is_predicting() && searches.are_played_out();
            let task = if has_run_out { t!("lesson-ran-out") } else { lesson.text("-task") };
            paragraph(ui, large(task).color(controls.palette.highlight));
        } else if next < LESSONS.len() {
            controls.main_button(ui, t!("next-lesson"), "", OpenLesson(next));
        }
    });
}

pub(super) fn task_controls(InMut(ui): InMut<Ui>, world: &mut World) {
    match world.resource::<CurrentLesson>() {
        current if current.is_walking() => show_section(ui, world, walk_controls),
        current if current.is_predicting() => _ = ui.weak(t!("notice-lesson-predicts")),
        _ => show_section(ui, world, compare_controls),
    }
}
