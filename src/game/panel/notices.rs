//! The notices, which float at the bottom of the panes, below every title.

use super::arrangement::PaneCard;
use crate::game::prelude::*;
use crate::game::widgets::{Controls, floating, paragraph};

pub(super) fn notice_cards(
    InMut(ui): InMut<Ui>,
    mut controls: Controls,
    notices: Res<Notices>,
    cards: Query<&PaneCard>,
) {
    if notices.is_empty() {
        return;
    }
    // A screen without panes may have a title halfway down.
    let lowest_title = cards.iter().map(|card| card.header.bottom()).reduce(f32::max);
    let room = ui.max_rect().with_min_y(lowest_title.unwrap_or(ui.max_rect().center().y + 32.0));
    floating(ui, "notices", room, Align2::CENTER_BOTTOM, |ui| {
        let height = (room.height() - 12.0).max(20.0);
        ui.set_max_height(height);
        ScrollArea::vertical().min_scrolled_height(0.0).stick_to_bottom(true).show(ui, |ui| {
            notices.iter().for_each(|notice| card(ui, &mut controls, notice));
        });
    });
}

fn card(ui: &mut Ui, controls: &mut Controls, notice: &Notice) {
    let edge = if notice.is_problem() { controls.palette.problem } else { controls.palette.accent };
    let frame = Frame::window(ui.style()).shadow(egui::Shadow::NONE).stroke((1.0, edge));
    frame.inner_margin(8).show(ui, |ui| {
        paragraph(ui, &notice.text);
        if notice.is_problem() || notice.offer.is_some() {
            ui.horizontal(|ui| {
                if let Some((label, action)) = &notice.offer {
                    controls.send_if(ui.button(label), action.clone());
                }
                controls.send_if(ui.button(t!("dismiss")), Dismiss);
            });
        }
    });
}
