//! The side panel, which can be hidden, and is a drawer when the window is small.

use bevy_egui::egui::Rect;
use bevy_egui::egui::accesskit::Role;

use super::display_settings::{options, overlay_settings, speed_settings};
use super::graph_settings::{graph_settings, graphs};
use super::heuristic_settings::{heuristic_settings, own_heuristic};
use super::maze_settings::maze_settings;
use super::notices::floating_notices;
use super::places::has_drawer;
use super::slots::show_slot;
use super::solver_settings::{compared_solvers, one_solver};
use super::teaching::teaching;
use crate::game::board::Board;
use crate::game::prelude::*;
use crate::game::saving::Export;
use crate::game::widgets::{
    Controls, Describe, ICON_BUTTON, Slot, bold, button, describe_part, finger_size, icon_button,
    plain, show_section, text_width, within,
};

const WIDTH: f32 = 228.0;
/// Wider, since controls for a finger are.
const DRAWER_WIDTH: f32 = 290.0;
pub(super) const MARGIN: f32 = 10.0;

/// Gives what is left of `room` beside it.
pub(super) fn show(ui: &mut Ui, world: &mut World, room: Rect) -> Rect {
    let has_drawer = has_drawer(ui, world.resource());
    let is_drawer_open = *world.resource::<State<Dialog>>() == Dialog::Drawer;
    if is_drawer_open && !has_drawer {
        // The window has grown.
        world.resource_mut::<NextState<Dialog>>().set(Dialog::None);
    }
    let layout = world.resource::<Layout>();
    match has_drawer {
        _ if layout.is_presenting => room,
        true => {
            if is_drawer_open {
                drawer(ui, world, room);
            }
            room
        }
        false if layout.hides_side => room,
        false => {
            let (side, rest) = room.split_left_right_at_x(room.left() + WIDTH);
            let ui = &mut within(ui, side, "settings");
            describe_part(ui, Role::Region, || t!(world.resource::<Presentation>().side_label));
            contents(ui, world, side);
            rest
        }
    }
}

fn drawer(ui: &Ui, world: &mut World, room: Rect) {
    let side = room.with_max_x(room.right().min(room.left() + DRAWER_WIDTH));
    let drawer = Area::new("drawer".into()).order(Order::Middle).fixed_pos(room.min);
    drawer.constrain(false).show(ui.ctx(), |ui| {
        // Tab must not go to what it hides.
        ui.memory_mut(|memory| memory.set_modal_layer(ui.layer_id()));
        describe_part(ui, Role::Dialog, || t!(world.resource::<Presentation>().side_label));
        let outside = ui.allocate_rect(room, Sense::CLICK);
        ui.painter().rect_filled(room, 0, ui.visuals().extreme_bg_color.gamma_multiply(0.7));
        ui.painter().rect_filled(side, 0, ui.visuals().panel_fill);
        ui.interact(side, "drawer's face".into(), Sense::CLICK);
        if outside.clicked() {
            world.resource_mut::<ActionQueue>().send(Dismiss);
        }
        contents(ui, world, side);
        // The bar, which has them otherwise, is behind the drawer.
        let above_footer = room.with_max_y(room.bottom() - footer_height(ui) - MARGIN);
        show_section(&mut within(ui, above_footer, "notices"), world, floating_notices);
    });
}

pub(super) fn footer_height(ui: &Ui) -> f32 {
    finger_size(ui).max(ICON_BUTTON.y)
}

fn contents(ui: &mut Ui, world: &mut World, side: Rect) {
    let inner = side.shrink(MARGIN);
    let (top, bottom) = inner.split_top_bottom_at_y(inner.bottom() - footer_height(ui));
    // The scroll bar floats in the margin.
    let scrolled = Rect::from_min_max(top.min, pos2(side.right() - 1.0, top.bottom() - 6.0));
    let scrolled = &mut within(ui, scrolled, "side");
    ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(scrolled, |ui| {
        ui.set_max_width(inner.width());
        show_section(ui, world, title);
        show_slot(ui, world, Slot::Side);
        for settings in world.resource::<Presentation>().settings {
            match settings {
                SharedSettings::Maze if world.resource::<Board>().graph.is_some() => {
                    show_section(ui, world, graph_settings)
                }
                SharedSettings::Maze => show_section(ui, world, maze_settings),
                SharedSettings::OneSolver => show_section(ui, world, one_solver),
                SharedSettings::ComparedSolvers => show_section(ui, world, compared_solvers),
                SharedSettings::Heuristic => show_section(ui, world, heuristic_settings),
                SharedSettings::OwnHeuristic => show_section(ui, world, own_heuristic),
                SharedSettings::Graphs => show_section(ui, world, graphs),
                SharedSettings::Speed => {
                    show_section(ui, world, speed_settings);
                    show_slot(ui, world, Slot::BelowSpeed);
                }
                SharedSettings::Overlays => show_section(ui, world, overlay_settings),
                SharedSettings::Teaching => show_section(ui, world, teaching),
            }
        }
        show_section(ui, world, options);
    });
    within(ui, bottom, "footer").horizontal(|ui| show_section(ui, world, footer));
}

fn title(InMut(ui): InMut<Ui>, mut controls: Controls, layout: Res<Layout>) {
    let (label, close): (_, Action) = match has_drawer(ui, &layout) {
        true => (t!("close"), Dismiss.into()),
        false => (t!("hide-side"), ToggleSidePanel.into()),
    };
    ui.horizontal(|ui| {
        ui.label(RichText::new(t!("name")).font(bold(17.0)));
        ui.with_layout(egui::Layout::right_to_left(Align::Center), |ui| {
            let button = icon_button(ui, vec2(22.0, 22.0), label, |ui, face, ink| {
                let corners = [vec2(2.0, -4.5), vec2(-2.5, 0.0), vec2(2.0, 4.5)];
                ui.painter().line(corners.map(|corner| face.center() + corner).into(), (1.5, ink));
            });
            controls.send_if(button, close);
        });
    });
}

pub(super) fn footer(InMut(ui): InMut<Ui>, mut controls: Controls) {
    let labels = [t!("open"), t!("save"), t!("link")];
    let widths = labels.clone().map(|label| text_width(ui.painter(), label, plain(13.0)));
    let taken = finger_size(ui).max(ICON_BUTTON.x) + 3.0 * ui.spacing().item_spacing.x;
    let padding = ((ui.available_width() - taken - widths.iter().sum::<f32>()) / 3.0).floor();
    let [open, save, link] =
        [0, 1, 2].map(|index| button(ui, labels[index].clone(), "", None, widths[index] + padding));
    controls.send_if(open, ToggleDialog(Dialog::Open));
    controls.send_if(save, ToggleDialog(Dialog::Save));
    controls.send_if(link.explained(t!("link-about")), Export::LINK);
    let help = icon_button(ui, ICON_BUTTON, t!("help"), |ui, face, ink| {
        ui.painter().text(face.center(), Align2::CENTER_CENTER, "?", plain(13.0), ink);
    });
    controls.send_if(help, ToggleDialog(Dialog::Help));
}
