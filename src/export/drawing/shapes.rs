//! Layers of coloured shapes, which is all that a picture format sees of a maze.

use tiny_skia::{Path, PathBuilder, Point, Rect};

use super::Colour;
use crate::generate::lettering;

/// Shapes on white, with y running down.
pub(crate) struct Drawing {
    pub width: f32,
    pub height: f32,
    pub layers: Vec<Layer>,
}

/// Shapes that are scaled and then moved together. Later ones cover earlier ones.
pub(crate) struct Layer {
    pub scale: f32,
    pub offset: Point,
    pub shapes: Vec<(Colour, Shape)>,
}

/// No shape has more than a few thousand parts, so that work can pause between shapes.
pub(crate) enum Shape {
    Rectangles(Vec<Rect>),
    Fill(Path),
    /// A line of the given width, with round ends and corners.
    Stroke(Path, f32),
    /// `anchor` is the middle of the baseline.
    Text {
        text: String,
        anchor: Point,
        size: f32,
    },
}

/// The most rectangles or corners in one shape.
pub(super) const BATCH: usize = 4096;

impl Drawing {
    pub fn blank(width: f32, height: f32) -> Self {
        Self { width, height, layers: Vec::new() }
    }

    pub fn add(&mut self, shapes: Vec<(Colour, Shape)>) {
        self.layers.push(Layer { scale: 1.0, offset: Point::zero(), shapes });
    }

    pub fn place(&mut self, other: Self, scale: f32, offset: Point) {
        self.layers.extend(other.layers.into_iter().map(|layer| Layer {
            scale: layer.scale * scale,
            offset: offset + Point::from_xy(layer.offset.x * scale, layer.offset.y * scale),
            shapes: layer.shapes,
        }));
    }

    /// Writes a line of text, smaller than `size` if it would be wider than `room`.
    pub fn write(&mut self, text: &str, anchor: Point, size: f32, room: f32) {
        let size = size.min(room / lettering::width(text));
        self.add(vec![(Colour::BLACK, Shape::Text { text: text.into(), anchor, size })]);
    }

    /// The same, where `anchor` is the left end of the baseline.
    pub fn write_from(&mut self, text: &str, anchor: Point, size: f32) {
        let middle = anchor + Point::from_xy(size * lettering::width(text) / 2.0, 0.0);
        self.write(text, middle, size, f32::INFINITY);
    }

    /// Each piece of its text, on a line of its own.
    #[cfg(all(test, feature = "cli"))]
    pub fn words(&self) -> String {
        let shapes = self.layers.iter().flat_map(|layer| &layer.shapes);
        let texts = shapes.filter_map(|(_, shape)| match shape {
            Shape::Text { text, .. } => Some(text.as_str()),
            _ => None,
        });
        texts.collect::<Vec<_>>().join("\n")
    }

    /// The drawing with a title above it, if there is one. All its lengths stay whole numbers.
    pub fn titled(self, title: Option<&str>) -> Self {
        const WIDEST_FOR_A_TITLE: f32 = 640.0;
        let Some(title) = title else { return self };
        let size = (self.width / 30.0).max(20.0).round();
        let wanted = ((lettering::width(title) + 2.0) * size).min(WIDEST_FOR_A_TITLE);
        let widening = ((wanted - self.width) / 2.0).ceil().max(0.0);
        let mut titled = Self::blank(self.width + 2.0 * widening, self.height + 2.0 * size);
        let anchor = Point::from_xy(titled.width / 2.0, 1.6 * size);
        titled.write(title, anchor, size, titled.width - 2.0 * size);
        titled.place(self, 1.0, Point::from_xy(widening, 2.0 * size));
        titled
    }
}

pub(crate) fn polyline(corners: impl IntoIterator<Item = Point>) -> PathBuilder {
    let mut path = PathBuilder::new();
    for Point { x, y } in corners {
        if path.is_empty() { path.move_to(x, y) } else { path.line_to(x, y) }
    }
    path
}

pub(crate) fn polygon(corners: impl IntoIterator<Item = Point>) -> Option<Path> {
    let mut path = polyline(corners);
    path.close();
    path.finish()
}
