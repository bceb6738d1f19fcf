//! The notices. In the laboratory they are in the bar, where they cover nothing.

use crate::game::prelude::*;
use crate::game::widgets::{Controls, finger_size, floating, paragraph};

/// The height of a notice of one line, inside its edge.
const LINE: f32 = 18.0;
/// In a narrower notice, the buttons go below the text.
const LEAST_FOR_A_ROW: f32 = 440.0;

pub(super) fn notices_in_bar(
    InMut(ui): InMut<Ui>,
    mut controls: Controls,
    notices: Res<Notices>,
    dialog: Res<State<Dialog>>,
) {
    if !notices.is_empty() && *dialog != Dialog::Drawer {
        let most_height = (0.25 * ui.ctx().content_rect().height()).round();
        list(ui, &mut controls, &notices, most_height, 0);
    }
}

/// At the bottom of the room, over whatever is there.
pub(super) fn floating_notices(
    InMut(ui): InMut<Ui>,
    mut controls: Controls,
    notices: Res<Notices>,
) {
    if !notices.is_empty() {
        let room = ui.max_rect();
        floating(ui, "notices", room, Align2::CENTER_BOTTOM, |ui| {
            ui.ctx().move_to_top(ui.layer_id());
            list(ui, &mut controls, &notices, (room.height() / 2.0).max(20.0), 6);
        });
    }
}

fn list(ui: &mut Ui, controls: &mut Controls, notices: &Notices, most_height: f32, margin: i8) {
    let scrolled = ScrollArea::vertical().max_height(most_height).min_scrolled_height(most_height);
    scrolled.id_salt("notices").stick_to_bottom(true).show(ui, |ui| {
        notices.iter().for_each(|notice| card(ui, controls, notice, margin));
    });
}

fn card(ui: &mut Ui, controls: &mut Controls, notice: &Notice, margin: i8) {
    let edge = if notice.is_problem() { controls.palette.problem } else { controls.palette.accent };
    let fill = controls.palette.wash(edge);
    let frame = Frame::new().fill(fill).stroke((1.0, fill)).corner_radius(4);
    let has_buttons = notice.is_problem() || notice.offer.is_some();
    let right = if has_buttons { margin } else { 8 };
    frame.inner_margin(egui::Margin { left: 8, right, top: margin, bottom: margin }).show(
        ui,
        |ui| {
            let height = if has_buttons { LINE.max(finger_size(ui)) } else { LINE };
            (ui.spacing_mut().interact_size.y, ui.spacing_mut().button_padding.y) = (height, 0.0);
            let text = |ui: &mut Ui, height: f32| {
                ui.add_space(((height - 15.0) / 2.0).floor());
                paragraph(ui, &notice.text);
            };
            let is_a_row = ui.available_width() >= LEAST_FOR_A_ROW;
            if !is_a_row {
                text(ui, LINE);
            }
            if is_a_row || has_buttons {
                let row = vec2(ui.available_width(), height);
                ui.allocate_ui_with_layout(row, egui::Layout::right_to_left(Align::Center), |ui| {
                    if has_buttons {
                        buttons(ui, controls, notice);
                    }
                    if is_a_row {
                        ui.vertical(|ui| text(ui, height));
                    }
                });
            }
        },
    );
}

/// From right to left.
fn buttons(ui: &mut Ui, controls: &mut Controls, notice: &Notice) {
    let mut is_answered = ui.button(t!("dismiss")).clicked();
    if let Some((label, action)) = &notice.offer
        && ui.button(label).clicked()
    {
        controls.queue.send(action.clone());
        is_answered = true;
    }
    controls.queue.extend(is_answered.then(|| CloseNotice(notice.text.clone()).into()));
}
