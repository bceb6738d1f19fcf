//! The lines of text round the mazes of a book: a line for a name, and a footer.

use tiny_skia::{Point, Rect};

use super::sheet::{Page, Slot, TEXT_SIZE};
use crate::export::drawing::{Colour, Shape};
use crate::generate::lettering;

/// With room above the line for a child's letters.
const NAME_HEIGHT: f32 = 30.0;
const LONGEST_NAME_LINE: f32 = 240.0;

impl Page {
    /// A label and a line to write on, at the top of the page.
    pub fn name_line(&mut self, label: &str) {
        self.top = self.name_line_in(self.slot(0, [1, 1]), label).top;
    }

    /// The same at the top of a slot. Gives what is left of it.
    pub fn name_line_in(&mut self, slot: Slot, label: &str) -> Slot {
        let (baseline, indent) = (slot.top + 16.0, TEXT_SIZE * lettering::width(label) + 6.0);
        self.drawing.write_from(label, Point::from_xy(slot.left, baseline), TEXT_SIZE);
        let length = LONGEST_NAME_LINE.min(slot.width - indent - TEXT_SIZE);
        let line = Rect::from_xywh(slot.left + indent, baseline + 1.0, length, 0.7);
        self.drawing.add(vec![(Colour::BLACK, Shape::Rectangles(Vec::from_iter(line)))]);
        Slot { top: slot.top + NAME_HEIGHT, height: slot.height - NAME_HEIGHT, ..slot }
    }

    pub fn footer(&mut self, text: &str) {
        self.write_centred(text, self.bottom + 8.0, 9.0);
        self.bottom -= 8.0;
    }
}
