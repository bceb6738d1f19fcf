//! The frame of every dialog.

use bevy_egui::egui::Modal;
use bevy_egui::egui::accesskit::Role;

use crate::game::prelude::*;
use crate::game::widgets::{
    Describe, DialogParts, Dialogs, button, describe_part, run_section, scroll_by_keys,
};

/// Says whether a dialog is open.
pub(super) fn show(ctx: &Context, world: &mut World) -> bool {
    let dialog = world.resource::<State<Dialog>>().get();
    let Some(&DialogParts { title, width, contents, buttons }) =
        world.resource::<Dialogs>().get(dialog)
    else {
        return false;
    };
    let title = t!(title);
    let window = ctx.content_rect();
    let frame = Frame::window(&ctx.global_style()).inner_margin(16);
    let modal = Modal::new(title.clone().into()).frame(frame).show(ctx, |ui| {
        ui.set_width(width.min(window.width() - 48.0).max(40.0));
        describe_part(ui, Role::Dialog, || title.clone());
        ui.heading(&title).into_heading(&title);
        ui.add_space(4.0);
        let height = (window.height() - 140.0).max(20.0);
        let scrolled = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
        scroll_by_keys(ui, scrolled, title, |ui| run_section(ui, world, contents));
        ui.add_space(6.0);
        let Some(buttons) = buttons else {
            return button(ui, t!("close"), &t!("key-escape"), None, 0.0).clicked();
        };
        run_section(ui, world, buttons);
        false
    });
    if modal.inner || modal.backdrop_response.clicked() {
        world.resource_mut::<ActionQueue>().send(Dismiss);
    }
    true
}
