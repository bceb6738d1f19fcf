//! The panel plugin: all that egui draws. It reads a [`Scene`] and answers with actions.

mod bars;
mod canvas;
mod dialogs;
mod figures;
mod floating;
mod game_settings;
mod inspector;
mod lesson;
mod maze_settings;
mod my_mazes;
mod overlay;
mod pane;
mod plots;
mod rulers;
mod side;
mod solver_settings;
mod stage;
mod text_fields;
mod theme;
mod walkers;
mod widgets;
mod workarounds;

use bevy::prelude::*;
use bevy_egui::egui::{self, LayerId, Ui, UiBuilder};
use bevy_egui::{EguiContext, EguiPlugin, EguiPrimaryContextPass, PrimaryEguiContext};

#[cfg(test)]
pub(super) use inspector::step_tags;
pub(super) use overlay::shows_numbers;
pub(super) use theme::Palette;
#[cfg(target_arch = "wasm32")]
pub(super) use {
    text_fields::TextFields, theme::add_common_chinese, workarounds::InputCorrections,
};

use super::action::{Action, ActionQueue};
use super::classroom::School;
use super::mode::Mode;
use super::preferences::Preferences;
use super::scene::Scene;
use super::view::Layout;
use crate::game::mode::Screen;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((EguiPlugin::default(), workarounds::plugin))
        .add_systems(EguiPrimaryContextPass, draw);
}

/// Whether the panes show what the search has expanded, and not just its route.
pub(super) fn shows_search(mode: &Mode, school: &School) -> bool {
    match mode.screen {
        Screen::Play => mode.solution_shown,
        Screen::Compare => true,
        Screen::Learn => !school.is_walking(),
        Screen::Edit | Screen::Study => false,
    }
}

/// What every part of the interface reads from and reports to.
struct Panel<'a> {
    scene: &'a Scene<'a>,
    palette: &'static Palette,
    /// A copy for widgets to change. It becomes an action if they do.
    preferences: Preferences,
    actions: Vec<Action>,
    panes: Vec<egui::Rect>,
    covers: Vec<egui::Rect>,
    layout: Layout,
}

impl Panel<'_> {
    fn send_if(&mut self, response: egui::Response, action: Action) {
        self.actions.extend(response.clicked().then_some(action));
    }
}

/// Draws the whole interface, and gives what the user did and where things ended up.
fn show(ui: &mut Ui, scene: &Scene) -> (Vec<Action>, Layout) {
    let ctx = ui.ctx().clone();
    let point_scale = ctx.pixels_per_point();
    let layout = Layout {
        window: to_pixels(ctx.viewport_rect(), point_scale).size().max(Vec2::ONE),
        window_scale: point_scale / ctx.zoom_factor(),
        point_scale,
        has_menu: ctx.any_popup_open(),
        ..default()
    };
    let window = layout.window / layout.window_scale;
    if !theme::apply(&ctx, scene.preferences, egui::vec2(window.x, window.y)) {
        return (Vec::new(), layout);
    }
    let mut panel = Panel {
        scene,
        palette: Palette::of(scene.preferences),
        preferences: scene.preferences.clone(),
        actions: Vec::new(),
        panes: Vec::new(),
        covers: Vec::new(),
        layout,
    };
    text_fields::TextFields::forget(&ctx);
    let rest = panel.side(ui);
    panel.stage(ui, rest);
    panel.dialogs(&ctx);

    let Panel { preferences, mut actions, panes, covers, layout, .. } = panel;
    if preferences != *scene.preferences {
        actions.insert(0, Action::Prefer(Box::new(preferences)));
    }
    let in_pixels = |rects: Vec<_>| rects.into_iter().map(|r| to_pixels(r, point_scale)).collect();
    let layout = Layout {
        panes: in_pixels(panes),
        covers: in_pixels(covers),
        has_focus: ctx.egui_wants_keyboard_input() && !layout.maze_has_focus,
        is_typing: ctx.text_edit_focused(),
        ..layout
    };
    (actions, layout)
}

fn to_pixels(rect: egui::Rect, point_scale: f32) -> Rect {
    let corner = |point: egui::Pos2| (Vec2::new(point.x, point.y) * point_scale).round();
    Rect::from_corners(corner(rect.min), corner(rect.max))
}

/// Shows the interface for the game in `world`, and hands its answers back.
pub(super) fn show_world(ui: &mut Ui, world: &mut World) {
    let (actions, layout) = show(ui, &Scene::of(world));
    world.resource_mut::<ActionQueue>().extend(actions);
    world.insert_resource(layout);
}

fn draw(world: &mut World) {
    let mut contexts = world.query_filtered::<&mut EguiContext, With<PrimaryEguiContext>>();
    let Ok(ctx) = contexts.single_mut(world).map(|mut context| context.get_mut().clone()) else {
        return;
    };
    let root = UiBuilder::new().layer_id(LayerId::background()).max_rect(ctx.viewport_rect());
    show_world(&mut Ui::new(ctx, "root".into(), root), world);
}
