//! The side panel, which can be hidden, and is a drawer when the window is narrow.

use bevy_egui::egui::Rect;

use super::display_settings::{options, overlay_settings, speed_settings};
use super::maze_settings::maze_settings;
use super::slots::show_slot;
use super::solver_settings::{compared_solvers, one_solver};
use super::teaching::teaching;
use crate::game::prelude::*;
use crate::game::saving::Export;
use crate::game::widgets::{
    Controls, ICON_BUTTON, Slot, bold, button, fold, icon_button, plain, reveal_focus,
    share_of_row, show_section, text_width, within,
};

const WIDTH: f32 = 268.0;
const MARGIN: f32 = 14.0;
/// A window narrower than this has the drawer.
const NARROW: f32 = 720.0;
const TOP_BAR: f32 = 44.0;
/// What is left of the panel when it is hidden.
const RAIL: f32 = 28.0;

/// Gives the room that is left beside it.
pub(super) fn show(ui: &mut Ui, world: &mut World) -> Rect {
    let window = ui.max_rect();
    let (side, rest) = window.split_left_right_at_x(window.left() + WIDTH.min(window.width()));
    if world.resource::<Layout>().is_presenting {
        return window;
    } else if window.width() >= NARROW && world.resource::<Layout>().hides_side {
        let (rail, rest) = window.split_left_right_at_x(window.left() + RAIL);
        show_section(&mut within(ui, rail.shrink2(vec2(4.0, MARGIN)), "rail"), world, hide_button);
        return rest;
    } else if window.width() >= NARROW {
        contents(ui, world, side);
        return rest;
    }
    let (bar, rest) = window.split_top_bottom_at_y(window.top() + TOP_BAR);
    within(ui, bar.shrink2(vec2(8.0, 6.0)), "top bar").horizontal_centered(|ui| {
        show_section(ui, world, menu_button);
        show_section(ui, world, tabs);
    });
    if *world.resource::<State<Dialog>>() == Dialog::Drawer {
        let drawer = Area::new("drawer".into()).order(Order::Middle).fixed_pos(window.min);
        drawer.show(ui.ctx(), |ui| {
            let outside = ui.allocate_rect(window, Sense::CLICK);
            let shade = ui.visuals().extreme_bg_color.gamma_multiply(0.7);
            ui.painter().rect_filled(window, 0, shade);
            ui.painter().rect_filled(side, 0, ui.visuals().panel_fill);
            ui.interact(side, "drawer's face".into(), Sense::CLICK);
            if outside.clicked() {
                world.resource_mut::<ActionQueue>().send(Dismiss);
            }
            contents(ui, world, side);
        });
    }
    rest
}

fn contents(ui: &mut Ui, world: &mut World, side: Rect) {
    let palette = world.resource::<Palette>();
    ui.painter().vline(side.right() - 0.5, side.y_range(), (1.0, palette.raised));
    let inner = side.shrink(MARGIN);
    let (top, bottom) = inner.split_top_bottom_at_y(inner.bottom() - 28.0);
    within(ui, bottom, "footer").horizontal(|ui| show_section(ui, world, footer));

    // The scroll bar floats in the margin.
    let scrolled = Rect::from_min_max(top.min, pos2(side.right() - 2.0, top.bottom() - 10.0));
    let ui = &mut within(ui, scrolled, "side");
    ui.scope(|ui| {
        ui.set_max_width(inner.width());
        title(ui, world);
        show_section(ui, world, tabs);
    });
    ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
        ui.set_max_width(inner.width());
        show_slot(ui, world, Slot::Side);
        for settings in world.resource::<Presentation>().settings {
            match settings {
                SharedSettings::Maze => show_section(ui, world, maze_settings),
                SharedSettings::OneSolver => show_section(ui, world, one_solver),
                SharedSettings::ComparedSolvers => show_section(ui, world, compared_solvers),
                SharedSettings::Speed => show_section(ui, world, speed_settings),
                SharedSettings::Overlays => show_section(ui, world, overlay_settings),
                SharedSettings::Teaching => show_section(ui, world, teaching),
            }
        }
        fold(ui, t!("options"), |ui| show_section(ui, world, options));
        reveal_focus(ui);
    });
}

fn title(ui: &mut Ui, world: &mut World) {
    let row = vec2(ui.available_width(), 23.0);
    ui.allocate_ui_with_layout(row, egui::Layout::left_to_right(Align::Center), |ui| {
        ui.label(RichText::new(t!("name")).font(bold(17.0)));
        ui.with_layout(egui::Layout::right_to_left(Align::Center), |ui| {
            let spacing = ui.spacing_mut();
            (spacing.interact_size.y, spacing.button_padding, spacing.item_spacing.x) =
                (row.y, vec2(7.0, 2.0), 4.0);
            if ui.ctx().content_rect().width() >= NARROW {
                show_section(ui, world, hide_button);
            }
            if ui.add(Button::new(t!("my-mazes")).truncate()).clicked() {
                world.resource_mut::<ActionQueue>().send(ToggleDialog(Dialog::MyMazes));
            }
        });
    });
}

fn hide_button(InMut(ui): InMut<Ui>, mut controls: Controls, layout: Res<Layout>) {
    let (label, way) =
        if layout.hides_side { (t!("show-side"), 1.0) } else { (t!("hide-side"), -1.0) };
    let button = icon_button(ui, vec2(20.0, 23.0), label, |ui, face, ink| {
        let corners = [vec2(-2.0, -4.5), vec2(2.5, 0.0), vec2(-2.0, 4.5)];
        ui.painter().line(corners.map(|corner| face.center() + corner * way).into(), (1.5, ink));
    });
    controls.send_if(button, ToggleSidePanel);
}

fn menu_button(InMut(ui): InMut<Ui>, mut controls: Controls) {
    let menu = icon_button(ui, ICON_BUTTON, t!("menu"), |ui, face, ink| {
        for y in [face.top(), face.center().y, face.bottom()] {
            ui.painter().hline(face.x_range().expand(2.0), y, (1.5, ink));
        }
    });
    controls.send_if(menu, ToggleDialog(Dialog::Drawer));
}

fn tabs(InMut(ui): InMut<Ui>, mut controls: Controls, current: Res<State<Screen>>) {
    let frame = Frame::new().fill(controls.palette.background).corner_radius(6).inner_margin(3);
    frame.show(ui, |ui| {
        let screens: Vec<_> = Screen::iter().filter(|screen| !screen.is_adventure()).collect();
        let labels = screens.iter().map(|&screen| (screen, t!(format!("screen-{screen}"))));
        let padding_at = |size| {
            let widths =
                labels.clone().map(|(_, label)| text_width(ui.painter(), label, plain(size)));
            (ui.available_width() - widths.sum::<f32>()) / labels.len() as f32 / 2.0
        };
        let size =
            [13.0, 12.0, 11.0].into_iter().find(|&size| padding_at(size) >= 3.0).unwrap_or(10.5);
        let padding = padding_at(size);
        ui.spacing_mut().item_spacing.x = 0.0;
        ui.spacing_mut().button_padding.x = ((padding * 2.0).floor() / 2.0).max(1.0);
        ui.horizontal(|ui| {
            for (screen, label) in labels {
                let (is_current, label) = (*current == screen, RichText::new(label).size(size));
                let tab =
                    Button::selectable(is_current, if is_current { label } else { label.weak() });
                controls.send_if(ui.add(tab.min_size(vec2(0.0, 26.0))), ShowScreen(screen));
            }
        });
    });
}

fn footer(InMut(ui): InMut<Ui>, mut controls: Controls) {
    let width = share_of_row(ui, 3) - 13.0;
    controls.send_if(button(ui, t!("open"), "", None, width), ToggleDialog(Dialog::Open));
    controls.send_if(button(ui, t!("save"), "", None, width), ToggleDialog(Dialog::Save));
    let link = button(ui, t!("link"), "", None, width);
    controls.send_if(link.on_hover_text(t!("link-about")), Export::LINK);
    let help = icon_button(ui, ICON_BUTTON, t!("help"), |ui, face, ink| {
        ui.painter().text(face.center(), Align2::CENTER_CENTER, "?", plain(13.0), ink);
    });
    controls.send_if(help, ToggleDialog(Dialog::Help));
}
