//! The lines of text round the mazes of a book: an instruction, a line for a name, and a footer.

use tiny_skia::{Point, Rect};

use super::sheet::{MARGIN, Page};
use crate::export::drawing::{Colour, Shape};
use crate::generate::lettering;

const TEXT_SIZE: f32 = 11.0;

impl Page {
    pub fn instruction(&mut self, text: &str) {
        self.write_centred(text, self.top + TEXT_SIZE, TEXT_SIZE);
        self.top += 1.8 * TEXT_SIZE;
    }

    /// A label, and a line to write on with room above it for a child's letters.
    pub fn name_line(&mut self, label: &str) {
        let (baseline, left) =
            (self.top + 16.0, MARGIN + TEXT_SIZE * lettering::width(label) + 6.0);
        self.drawing.write_from(label, Point::from_xy(MARGIN, baseline), TEXT_SIZE);
        let line = Rect::from_xywh(left, baseline + 1.0, 240.0, 0.7);
        self.drawing.add(vec![(Colour::BLACK, Shape::Rectangles(Vec::from_iter(line)))]);
        self.top += 30.0;
    }

    pub fn footer(&mut self, text: &str) {
        self.write_centred(text, self.bottom + 8.0, 9.0);
        self.bottom -= 8.0;
    }
}
