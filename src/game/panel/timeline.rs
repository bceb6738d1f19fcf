//! The controls that play a carving or the searches.

use bevy_egui::egui::Shape;

use crate::game::board::Board;
use crate::game::pathfinding::{Searches, StudentRun, Timeline};
use crate::game::prelude::*;
use crate::game::widgets::{
    Controls, ICON_BUTTON, button, finger_size, icon_button, plain, polygon, progress_bar, rail,
    text_width,
};

/// A bar narrower than this leaves out what can be done without.
const ROOMY: f32 = 640.0;

/// A triangle that points right (1) or left (-1), with a bar before it for "all the way".
fn transport(ui: &mut Ui, label: String, way: f32, all_the_way: bool) -> Response {
    icon_button(ui, ICON_BUTTON, label, |ui, face, ink| {
        let x = |along: f32| face.center().x + way * along;
        let tip = pos2(x(4.0), face.center().y);
        let mut corners = vec![pos2(x(-4.0), face.top()), tip, pos2(x(-4.0), face.bottom())];
        if way < 0.0 {
            corners.reverse();
        }
        ui.painter().add(Shape::convex_polygon(corners, ink, Stroke::NONE));
        if all_the_way {
            ui.painter().vline(x(5.5), face.y_range(), (1.5, ink));
        }
    })
}

fn run_button(ui: &mut Ui, controls: &mut Controls, is_running: bool) {
    let label = if is_running { t!("pause") } else { t!("run") };
    let run = button(ui, label, "P", Some(controls.palette.accent), 76.0);
    controls.send_if(run, Playback::TogglePause);
}

/// A line across a slider, under a small flag.
fn mark_on_rail(ui: &Ui, slider: &Response, share: f32, colour: Color32) {
    // The knob stays this far from each end.
    let (rect, knob) = (slider.rect, slider.rect.height() / 2.5);
    let top = pos2(rect.left() + knob + share * (rect.width() - 2.0 * knob), rect.center().y - 7.0);
    ui.painter().vline(top.x, top.y..=top.y + 14.0, (2.0, colour));
    ui.painter().add(polygon(top, 5.0, &[[0.0, 0.2], [-1.0, -1.2], [1.0, -1.2]], colour));
}

pub(super) fn carving_controls(InMut(ui): InMut<Ui>, mut controls: Controls, board: Res<Board>) {
    let Some(carving) = &board.carving else { return };
    if carving.finishing.is_some() {
        let share = carving.share_done();
        ui.allocate_ui(vec2(160.0, ui.spacing().interact_size.y), |ui| progress_bar(ui, share));
        let words = t!("carving-share", percent = (100.0 * share) as u32);
        ui.add(Label::new(RichText::new(words).weak()).truncate());
        return;
    }
    run_button(ui, &mut controls, !carving.paused);
    controls.send_if(transport(ui, t!("step-on"), 1.0, false), Playback::StepOn);
    controls.button(ui, t!("finish"), &t!("key-enter"), Playback::Finish);
    let stage = t!(format!("generator-{}", carving.builder.stage_name()));
    let progress = t!("carving-step", stage, step = carving.steps);
    ui.add(Label::new(RichText::new(progress).weak()).truncate());
}

pub(super) fn timeline_controls(
    InMut(ui): InMut<Ui>,
    mut controls: Controls,
    timeline: Res<Timeline>,
    searches: Res<Searches>,
    shown: Res<Presentation>,
) {
    if !shown.has_timeline_controls {
        return;
    }
    let (mut step, length) = (timeline.step(), searches.length());
    // Measured at its longest, so that the slider keeps still.
    let counter = |step| t!("step-of", step, length);
    let longest = text_width(ui.painter(), counter(length), plain(13.0)) + 16.0;
    let is_roomy = ui.max_rect().width() > ROOMY;
    let for_fingers = 4.0 * (finger_size(ui) - ICON_BUTTON.x).max(0.0);
    let needed = longest + for_fingers + if is_roomy { 360.0 } else { 310.0 };
    match ui.available_size_before_wrap().x {
        _ if ui.cursor().left() <= ui.max_rect().left() => {}
        left if left < needed => ui.end_row(),
        _ => _ = ui.separator(),
    }
    if is_roomy {
        controls.send_if(transport(ui, t!("to-beginning"), -1.0, true), Playback::Seek(0));
    }
    controls.send_if(transport(ui, t!("step-back"), -1.0, false), Playback::StepBack);
    run_button(ui, &mut controls, !timeline.paused && !searches.are_played_out());
    controls.send_if(transport(ui, t!("step-on"), 1.0, false), Playback::StepOn);
    controls.send_if(transport(ui, t!("to-end"), 1.0, true), Playback::Finish);
    let room = ui.available_size_before_wrap().x - 10.0;
    let counter_width = Some(longest).filter(|width| room > width + 90.0);
    ui.add_space(4.0);
    let slider = Slider::new(&mut step, 0..=length.max(1)).smart_aim(false);
    let slider = rail(ui, "timeline", room - counter_width.unwrap_or(0.0), slider);
    if let Some(fault) = searches.student().and_then(StudentRun::fault_step) {
        mark_on_rail(ui, &slider, fault as f32 / length.max(1) as f32, controls.palette.problem);
    }
    if slider.dragged() || slider.changed() {
        controls.queue.send(Playback::Seek(step));
    }
    if counter_width.is_some() {
        ui.with_layout(egui::Layout::right_to_left(Align::Center), |ui| ui.weak(counter(step)));
    }
}
