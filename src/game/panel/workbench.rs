//! The wide panel of Code and Class. In a narrow window it takes turns with the panes.

use bevy_egui::egui::Rect;

use super::notices::notices_in_bar;
use super::places::is_narrow;
use super::side::{MARGIN, footer, footer_height};
use super::slots::show_slot;
use crate::game::prelude::*;
use crate::game::widgets::{Controls, Slot, finger_size, show_section, within};

const SHARE_OF_THE_ROOM: f32 = 0.42;
const FOOTER_WIDTH: f32 = 208.0;
const WIDTHS: std::ops::RangeInclusive<f32> = 340.0..=720.0;

/// Gives what is left of `room` beside it.
pub(super) fn show(ui: &mut Ui, world: &mut World, room: Rect) -> Rect {
    let (layout, is_alone) = (world.resource::<Layout>(), is_narrow(ui));
    if is_alone && layout.are_panes_in_front {
        return room;
    }
    let share = (SHARE_OF_THE_ROOM * room.width()).clamp(*WIDTHS.start(), *WIDTHS.end());
    let width = if is_alone { room.width() } else { share.round() };
    let (own, rest) = room.split_left_right_at_x(room.left() + width);
    let inner = own.shrink(MARGIN);
    let (top, bottom) = inner.split_top_bottom_at_y(inner.bottom() - footer_height(ui));
    let contents = &mut within(ui, top.with_max_y(top.bottom() - 6.0), "workbench");
    if is_alone {
        // The bar, which has them otherwise, is not shown.
        show_section(contents, world, notices_in_bar);
    }
    show_slot(contents, world, Slot::Workbench);
    let row = if is_alone {
        bottom
    } else {
        bottom.with_max_x(bottom.left() + FOOTER_WIDTH.max(5.0 * finger_size(ui)))
    };
    within(ui, row, "workbench's footer").horizontal(|ui| {
        show_section(ui, world, turn_button);
        show_section(ui, world, footer);
    });
    rest
}

/// Changes between the workbench and the panes, where they take turns.
pub(super) fn turn_button(
    InMut(ui): InMut<Ui>,
    mut controls: Controls,
    layout: Res<Layout>,
    screen: Res<State<Screen>>,
) {
    if layout.has_workbench && is_narrow(ui) {
        let is_back = layout.are_panes_in_front;
        let label = if is_back { t!(format!("screen-{}", **screen)) } else { t!("maze") };
        controls.button(ui, label, "", ShowPanes(!is_back));
    }
}
