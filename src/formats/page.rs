//! Lays figures out on a sheet of paper. Lengths are in points.

use tiny_skia::Point;

use super::Paper;
use super::drawing::Drawing;

pub(super) const MARGIN: f32 = 36.0;
const TITLE_SIZE: f32 = 18.0;
const CAPTION_SIZE: f32 = 10.0;

/// Keeps the cells of a small maze to about 17 mm.
const MOST_ENLARGEMENT: f32 = 2.0;

pub(super) struct Page {
    pub drawing: Drawing,
    /// Where the room for figures begins, below any title.
    top: f32,
    /// The page has so many figures across, and as many down.
    across: u32,
}

impl Page {
    /// A page, in landscape if figures of this `size` are clearly wider than tall.
    pub fn new(paper: Paper, size: [u32; 2], title: Option<&str>, across: u32) -> Self {
        let (short, long) = paper.points();
        let (width, height) = if 5 * size[0] > 6 * size[1] { (long, short) } else { (short, long) };
        let (mut drawing, mut top) = (Drawing::blank(width, height), MARGIN);
        if let Some(title) = title {
            let anchor = Point::from_xy(width / 2.0, top + TITLE_SIZE);
            drawing.write(title, anchor, TITLE_SIZE, width - 2.0 * MARGIN);
            top += 1.8 * TITLE_SIZE;
        }
        Self { drawing, top, across }
    }

    /// Puts a figure in the middle of a slot, counted in reading order, with a caption below it.
    pub fn place(&mut self, slot: u32, figure: Drawing, caption: Option<&str>) {
        let width = (self.drawing.width - 2.0 * MARGIN) / self.across as f32;
        let height = (self.drawing.height - MARGIN - self.top) / self.across as f32;
        let room = height - caption.map_or(0.0, |_| 2.0 * CAPTION_SIZE);
        let scale = (width / figure.width).min(room / figure.height).min(MOST_ENLARGEMENT);
        let x = MARGIN + ((slot % self.across) as f32 + 0.5) * width;
        let y = self.top + (slot / self.across) as f32 * height + room / 2.0;
        let (half_width, half_height) = (scale * figure.width / 2.0, scale * figure.height / 2.0);
        self.drawing.place(figure, scale, Point::from_xy(x - half_width, y - half_height));
        if let Some(caption) = caption {
            let anchor = Point::from_xy(x, y + half_height + CAPTION_SIZE);
            self.drawing.write(caption, anchor, CAPTION_SIZE, width);
        }
    }
}
