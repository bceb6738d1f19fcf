//! Lays figures out on a sheet of paper. Lengths are in points.

use tiny_skia::Point;

use crate::export::drawing::{Drawing, Figure};
use crate::export::writer::Paper;
use crate::maze::Maze;

pub(super) const POINTS_A_MILLIMETRE: f32 = 72.0 / 25.4;
pub(crate) const MARGIN: f32 = 36.0;
const TITLE_SIZE: f32 = 18.0;
pub(super) const TEXT_SIZE: f32 = 11.0;
/// Between two figures.
const GAP: f32 = 12.0;

/// Keeps the cells of a small maze to about 30 mm.
const MOST_ENLARGEMENT: f32 = 3.5;

/// What goes above the figures is added from the top down, and what goes below from the bottom up.
pub(crate) struct Page {
    pub drawing: Drawing,
    /// Where the room for figures begins and ends.
    pub(super) top: f32,
    pub(super) bottom: f32,
}

/// The room for one figure and its caption.
#[derive(Clone, Copy)]
pub(crate) struct Slot {
    pub left: f32,
    pub top: f32,
    pub width: f32,
    pub height: f32,
}

impl Slot {
    /// How much a figure is enlarged to fill it, less the room `below`.
    pub fn scale_for(self, [width, height]: [f32; 2], below: f32) -> f32 {
        (self.width / width).min((self.height - below) / height).min(MOST_ENLARGEMENT)
    }

    /// The clear width in millimetres that a figure's corridors have in it.
    pub fn corridor_of(self, figure: &Figure, below: f32) -> f32 {
        figure.corridor() * self.scale_for(figure.size(), below) / POINTS_A_MILLIMETRE
    }
}

impl Page {
    pub fn new(paper: Paper, is_landscape: bool) -> Self {
        let (short, long) = paper.points();
        let (width, height) = if is_landscape { (long, short) } else { (short, long) };
        Self { drawing: Drawing::blank(width, height), top: MARGIN, bottom: height - MARGIN }
    }

    /// Whether a maze is clearly wider than tall.
    pub fn is_wide(maze: &Maze) -> bool {
        let [width, height] = maze.extent();
        5.0 * (width + 2.5) > 6.0 * (height + 2.5)
    }

    pub(super) fn width(&self) -> f32 {
        self.drawing.width - 2.0 * MARGIN
    }

    pub(super) fn write_centred(&mut self, text: &str, baseline: f32, size: f32) {
        let anchor = Point::from_xy(self.drawing.width / 2.0, baseline);
        self.drawing.write(text, anchor, size, self.width());
    }

    pub fn title(&mut self, title: &str) {
        self.write_centred(title, self.top + TITLE_SIZE, TITLE_SIZE);
        self.top += 1.8 * TITLE_SIZE;
    }

    pub fn instruction(&mut self, text: &str) {
        self.write_centred(text, self.top + TEXT_SIZE, TEXT_SIZE);
        self.top += 1.8 * TEXT_SIZE;
    }

    /// One of the equal parts of the room that is left, counted in reading order.
    pub fn slot(&self, index: usize, [across, down]: [usize; 2]) -> Slot {
        let share = |whole: f32, parts: usize| (whole + GAP) / parts as f32;
        let (width, height) = (share(self.width(), across), share(self.bottom - self.top, down));
        let (column, row) = ((index % across) as f32, (index / across) as f32);
        let (left, top) = (MARGIN + column * width, self.top + row * height);
        Slot { left, top, width: width - GAP, height: height - GAP }
    }

    /// Puts a figure in the middle of a slot, less the room `below` it, and gives that room.
    pub fn place(&mut self, figure: Drawing, slot: Slot, below: f32) -> Slot {
        let (room, scale) =
            (slot.height - below, slot.scale_for([figure.width, figure.height], below));
        let (width, height) = (scale * figure.width, scale * figure.height);
        let (left, top) =
            (slot.left + (slot.width - width) / 2.0, slot.top + (room - height) / 2.0);
        self.drawing.place(figure, scale, Point::from_xy(left, top));
        Slot { top: top + height, height: below, ..slot }
    }
}
