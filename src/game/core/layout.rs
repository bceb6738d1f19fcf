//! What the panel reports about the screen that it drew, for input and the renderer to go by.

use bevy::prelude::*;
use bevy_egui::egui::{self, Pos2, pos2};

use super::states::Dialog;

pub(super) fn plugin(app: &mut App) {
    let toggle = |_: On<ToggleSidePanel>, mut layout: ResMut<Layout>| layout.hides_side ^= true;
    let window = Vec2::new(1280.0, 720.0);
    let unmeasured =
        Layout { window, window_scale: 1.0, point_scale: 1.0, text_scale: 1.0, ..default() };
    let turn = |on: On<ShowPanes>, mut layout: ResMut<Layout>| layout.are_panes_in_front = on.0;
    app.insert_resource(unmeasured).add_observer(toggle).add_observer(turn).add_observer(present);
}

fn present(
    on: On<SetPresenting>,
    mut layout: ResMut<Layout>,
    mut dialog: ResMut<NextState<Dialog>>,
) {
    layout.is_presenting = on.0;
    if on.0 {
        dialog.set(Dialog::None);
    }
}

#[derive(Event, Clone, Debug)]
pub(crate) struct ToggleSidePanel;

#[derive(Event, Clone, Debug)]
pub(crate) struct SetPresenting(pub bool);

/// A narrow window has room for either a screen's workbench or its panes.
#[derive(Event, Clone, Debug)]
pub(crate) struct ShowPanes(pub bool);

/// Sizes and rectangles are in physical pixels.
#[derive(Resource, Default)]
pub(crate) struct Layout {
    pub hides_side: bool,
    pub has_workbench: bool,
    pub are_panes_in_front: bool,
    /// For a projector: full screen, no places or side panel, and large words.
    pub is_presenting: bool,
    /// Parts of the interface that lie over the panes.
    pub covers: Vec<Rect>,
    pub window: Vec2,
    /// Physical pixels to one logical pixel of the window.
    pub window_scale: f32,
    /// Physical pixels to one of egui's points, which grow with the text size.
    pub point_scale: f32,
    /// How much larger than usual the words that a class must read are. The frame round them stays
    /// as it is, so that the mazes lose no room.
    pub text_scale: f32,
    /// Whether the inspector is a sheet that slides up, and not part of each pane.
    pub has_sheet: bool,
    /// Whether a mouse or a keyboard is known to be in use, and not a finger.
    pub has_mouse: bool,
    pub has_menu: bool,
    /// Whether a control has the keyboard's focus.
    pub has_focus: bool,
    /// Whether that control has a use for the arrow keys.
    pub control_has_arrows: bool,
    pub is_typing: bool,
}

/// In logical pixels: no phone's shorter side is this long.
const BEYOND_A_PHONE: f32 = 450.0;

impl Layout {
    pub fn is_phone(&self) -> bool {
        self.window.min_element() / self.window_scale < BEYOND_A_PHONE
    }

    /// Bevy's camera measures in logical pixels, from the middle of the window and upwards.
    pub fn to_world(&self, pixel: Vec2) -> Vec2 {
        (pixel - self.window / 2.0) / self.window_scale * Vec2::new(1.0, -1.0)
    }

    /// Lays a square of side 1 over these pixels.
    pub fn stretch_over(&self, rect: Rect, depth: f32) -> Transform {
        let size = rect.size() / self.window_scale;
        Transform::from_translation(self.to_world(rect.center()).extend(depth))
            .with_scale(size.extend(1.0))
    }

    pub fn to_points(&self, Rect { min, max }: Rect) -> egui::Rect {
        egui::Rect { min: pos2(min.x, min.y), max: pos2(max.x, max.y) } / self.point_scale
    }

    pub fn to_pixels(&self, rect: egui::Rect) -> Rect {
        let corner = |point: Pos2| (Vec2::new(point.x, point.y) * self.point_scale).round();
        Rect::from_corners(corner(rect.min), corner(rect.max))
    }
}
