//! The panel plugin: the frame of the interface, and the sections that the screens share. It reads
//! the game, and answers with actions.

mod annotations;
mod arrangement;
mod bar;
mod conventions;
mod counts;
mod dialogs;
mod difficulty;
mod display_settings;
mod graph_labels;
mod graph_settings;
mod help;
mod heuristic_settings;
mod inspector;
mod legend;
mod main_area;
mod mask_settings;
mod maze_fields;
mod maze_settings;
mod more_maze_settings;
mod notices;
mod pane;
mod place_icons;
mod places;
mod rulers;
mod search_tree;
mod sheet;
mod side;
mod slots;
mod solver_settings;
mod status_line;
mod tables;
mod teaching;
mod timeline;
mod tree_layout;
mod value_field;
mod workbench;

#[cfg(test)]
pub(crate) use arrangement::PaneCard;
#[cfg(test)]
pub(crate) use inspector::step_tags;
#[cfg(test)]
pub(crate) use tree_layout::tree_of;

use bevy_egui::EguiGlobalSettings;
use bevy_egui::egui::{LayerId, Popup, UiBuilder};
use bevy_egui::{EguiContext, EguiPlugin, EguiPrimaryContextPass, PrimaryEguiContext};

use crate::game::core::AllSettings;
use crate::game::prelude::*;
use crate::game::widgets::{
    apply_theme, control_has_arrows, look_after_focus, maze_stop, reveal_focus, with_cards, within,
    workarounds_plugin,
};

/// The part that needs no window.
pub(super) fn plugin(app: &mut App) {
    app.add_plugins(help::plugin);
}

pub(super) fn egui_plugin(app: &mut App) {
    // One texture at a time, as in a browser. The interface has too few to gain from more.
    #[allow(clippy::needless_update, reason = "it has more fields where a user turns on bevy_ui")]
    let egui = EguiPlugin { bindless_mode_array_size: None, ..default() };
    app.add_plugins((egui, workarounds_plugin))
        // The window's own camera has the interface, however many others there are.
        .insert_resource(EguiGlobalSettings { auto_create_primary_context: false, ..default() })
        .add_systems(EguiPrimaryContextPass, (draw, choose_clear_colour));
}

/// In the laboratory it is that of the side panel and the cards, which are not painted.
fn choose_clear_colour(
    shown: Res<Presentation>,
    palette: Res<Palette>,
    mut clear: ResMut<ClearColor>,
) {
    let colour = if shown.has_stage { palette.background } else { palette.surface };
    clear.0 = Color::srgb_u8(colour.r(), colour.g(), colour.b());
}

/// As far as the words can grow into the room that the side panel and the legend leave.
fn scale_for_a_class(window: egui::Vec2) -> f32 {
    let scale = 1.25 * (window / vec2(1280.0, 720.0)).min_elem();
    // In steps, because each size has its glyphs drawn anew.
    ((20.0 * scale).floor() / 20.0).clamp(1.0, 1.5)
}

/// Draws the whole interface, and reports where things ended up.
pub(crate) fn show_world(ui: &mut Ui, world: &mut World) {
    let ctx = ui.ctx().clone();
    let has_workbench = world.resource::<Presentation>().has_workbench;
    let mut layout = world.resource_mut::<Layout>();
    layout.has_workbench = has_workbench;
    layout.point_scale = ctx.pixels_per_point();
    layout.window_scale = layout.point_scale / ctx.zoom_factor();
    layout.window = layout.to_pixels(ctx.viewport_rect()).size().max(Vec2::ONE);
    layout.has_menu = Popup::is_any_open(&ctx);
    let (window, points) = (layout.window / layout.window_scale, ctx.viewport_rect().size());
    layout.has_sheet = places::is_narrow(ui) && points.y > points.x;
    layout.text_scale = if layout.is_presenting { scale_for_a_class(points) } else { 1.0 };
    if !apply_theme(&ctx, world, vec2(window.x, window.y)) {
        return;
    }
    AllSettings::begin_drafts(world);
    let queued_before = world.resource::<ActionQueue>().len();
    reveal_focus(&ctx);

    let rest = places::show(ui, world);
    if world.resource::<Presentation>().has_stage {
        main_area::show_stage(&mut within(ui, rest, "stage"), world);
    } else {
        let beside = side::show(ui, world, rest);
        let rest = if has_workbench { workbench::show(ui, world, rest) } else { beside };
        with_cards(ui, rest, |ui| main_area::show(ui, world, rest));
    }
    let has_dialog = dialogs::show(&ctx, world);
    look_after_focus(&ctx);

    // A button that was clicked in this frame must find the settings as they are shown.
    for change in AllSettings::end_drafts(world) {
        world.resource_mut::<ActionQueue>().insert(queued_before, change);
    }
    let floating = ctx.memory(|memory| memory.areas().visible_layer_ids()).into_iter();
    let floating = floating.filter(|layer| layer.order == Order::Middle);
    let covers = floating.filter_map(|layer| ctx.memory(|memory| memory.area_rect(layer.id)));
    let covers = covers.chain(has_dialog.then(|| ctx.viewport_rect()));
    let mut layout = world.resource_mut::<Layout>();
    layout.covers = covers.map(|cover| layout.to_pixels(cover)).collect();
    layout.has_focus = ctx.memory(|memory| memory.focused()).is_some_and(|id| id != maze_stop());
    layout.control_has_arrows = control_has_arrows(&ctx);
    layout.is_typing = ctx.text_edit_focused();
}

fn draw(world: &mut World) {
    let mut contexts = world.query_filtered::<&mut EguiContext, With<PrimaryEguiContext>>();
    let Ok(ctx) = contexts.single_mut(world).map(|mut it| it.get_mut().clone()) else { return };
    let root = UiBuilder::new().layer_id(LayerId::background()).max_rect(ctx.viewport_rect());
    show_world(&mut Ui::new(ctx, "root".into(), root), world);
}
