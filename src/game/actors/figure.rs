//! How an entity looks.

use bevy_egui::egui::Shape;

use crate::game::prelude::*;

/// Drawn in every pane. Its `Transform` holds a place in the maze, with a higher z in front.
#[derive(Component)]
#[require(Transform)]
pub(crate) struct Figure(Box<dyn Fn(&Pen) -> Shape + Send + Sync>);

/// The name of the message that explains a figure in the legend.
#[derive(Component)]
pub(crate) struct InLegend(pub &'static str);

/// Where and how large a figure is drawn, in points.
pub(crate) struct Pen<'a> {
    pub at: Pos2,
    pub cell_size: f32,
    /// From its `Transform`.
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
    pub fn new(draw: impl Fn(&Pen) -> Shape + Send + Sync + 'static) -> Self {
        Self(Box::new(draw))
    }

    pub fn draw(&self, pen: &Pen) -> Shape {
        self.0(pen)
    }
}
