//! What the panel reports about the screen that it drew, for input and the shader to go by.

use bevy::prelude::*;

/// Rectangles are in physical pixels.
#[derive(Resource, Clone, PartialEq)]
pub(crate) struct Layout {
    /// Where each pane draws the maze. All are the same size.
    pub panes: Vec<Rect>,
    /// Parts of the interface that lie over the panes.
    pub covers: Vec<Rect>,
    pub window: Vec2,
    /// Physical pixels to one logical pixel of the window.
    pub window_scale: f32,
    /// Physical pixels to one of egui's points, which grow with the text size.
    pub point_scale: f32,
    pub has_menu: bool,
    /// Whether a control has the keyboard's focus.
    pub has_focus: bool,
    /// Whether Tab has come to its last stop.
    pub maze_has_focus: bool,
    pub is_typing: bool,
}

impl Default for Layout {
    fn default() -> Self {
        Self {
            panes: Vec::new(),
            covers: Vec::new(),
            window: Vec2::ONE,
            window_scale: 1.0,
            point_scale: 1.0,
            has_menu: false,
            has_focus: false,
            maze_has_focus: false,
            is_typing: false,
        }
    }
}

impl Layout {
    /// The pane that a pointer at this logical position would act on.
    pub fn pane_at(&self, position: Vec2) -> Option<usize> {
        let holds = |rect: &Rect| rect.contains(position * self.window_scale);
        self.panes
            .iter()
            .position(holds)
            .filter(|_| !self.has_menu && !self.covers.iter().any(holds))
    }
}
