//! How an entity looks in the laboratory.

use bevy_egui::egui::Shape;

use super::pose::Pose;
use crate::game::prelude::*;

/// Drawn in every pane.
#[derive(Component)]
#[require(Pose)]
pub(crate) struct Figure {
    pub depth: Depth,
    draw: Box<dyn Fn(&Pen) -> Shape + Send + Sync>,
}

/// From the back to the front.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Depth {
    Portal,
    Start,
    Goal,
    Hint,
    Actor,
    Player,
}

/// The name of the message that explains a figure in the legend.
#[derive(Component)]
pub(crate) struct InLegend(pub &'static str);

/// Where and how large a figure is drawn, in points.
pub(crate) struct Pen<'a> {
    pub at: Pos2,
    pub cell_size: f32,
    /// From its [`Pose`].
    pub scale: f32,
    /// Whether g, h and f are written in the cells.
    pub has_numbers: bool,
    pub palette: &'a Palette,
}

impl Pen<'_> {
    /// A share of a cell's size, but enough points to be seen.
    pub fn size(&self, share: f32, at_least: f32) -> f32 {
        (share * self.cell_size).max(at_least) * self.scale
    }
}

impl Figure {
    pub fn new(depth: Depth, draw: impl Fn(&Pen) -> Shape + Send + Sync + 'static) -> Self {
        Self { depth, draw: Box::new(draw) }
    }

    pub fn draw(&self, pen: &Pen) -> Shape {
        (self.draw)(pen)
    }
}
