//! What stands under a maze in a book: its number, its stars, its recipe and a code to play it.

use qrcodegen::{QrCode, QrCodeEcc};
use tiny_skia::{Point, Rect};

use super::sheet::{Page, Slot};
use crate::export::drawing::{Colour, Drawing, Figure, Shape, polygon};
use crate::export::symbols;
use crate::generate::{Difficulty, lettering};

const LABEL: f32 = 12.0;
const SMALL_PRINT: f32 = 6.5;
const STAR_RADIUS: f32 = 6.5;
const BEFORE_CODE: f32 = 10.0;
const TEXT_HEIGHT: f32 = 28.0;
/// A square of a QR code, 0.42 mm, which an office printer and a phone both manage.
const MODULE: f32 = 1.2;
/// The clear squares that a scanner needs round a code.
const QUIET_MODULES: f32 = 4.0;
/// Smaller print than this goes on two lines.
const SMALLEST_PRINT: f32 = 5.5;

pub(crate) struct Caption<'a> {
    pub label: String,
    pub stars: Option<Difficulty>,
    pub small_print: &'a str,
    /// With the words that go under it.
    pub code: Option<(&'a QrCode, String)>,
}

/// `None` if the code would crowd the maze, on a page with so many.
pub(crate) fn qr_code(link: &str, per_page: u8) -> Option<QrCode> {
    // These hold 1273 and 425 characters.
    let most_modules = if per_page == 1 { 117 } else { 69 };
    QrCode::encode_text(link, QrCodeEcc::Low).ok().filter(|code| code.size() <= most_modules)
}

fn side_of(code: &QrCode) -> f32 {
    (code.size() as f32 + 2.0 * QUIET_MODULES) * MODULE
}

impl Slot {
    /// What a caption leaves of it for a figure of this size. A code stands beside the words or, if
    /// that leaves the figure larger, beside the figure too.
    fn less_caption(self, size: [f32; 2], code: Option<&QrCode>) -> (Slot, f32) {
        let Some(code) = code else { return (self, TEXT_HEIGHT) };
        let narrowed = Slot { width: self.width - side_of(code) - BEFORE_CODE, ..self };
        let tall = TEXT_HEIGHT.max(side_of(code) + SMALL_PRINT);
        match narrowed.scale_for(size, TEXT_HEIGHT) > self.scale_for(size, tall) {
            true => (narrowed, TEXT_HEIGHT),
            false => (self, tall),
        }
    }

    /// The part that a caption with no code leaves for its figure.
    pub fn above_caption(self) -> Slot {
        Slot { height: self.height - TEXT_HEIGHT, ..self }
    }

    /// The clear width in millimetres that a figure's corridors have in it, with a caption.
    pub fn corridor_with_caption(self, figure: &Figure, code: Option<&QrCode>) -> f32 {
        let (slot, below) = self.less_caption(figure.size(), code);
        slot.corridor_of(figure, below)
    }
}

impl Page {
    pub fn place_with_caption(&mut self, figure: Drawing, slot: Slot, caption: Caption) {
        let (code, size) = (caption.code.as_ref().map(|it| it.0), [figure.width, figure.height]);
        let (code_side, gap) = code.map_or((0.0, 0.0), |code| (side_of(code), BEFORE_CODE));
        let tall = TEXT_HEIGHT.max(code_side + SMALL_PRINT);
        let (own, below) = slot.less_caption(size, code);
        let is_beside_code = own.width < slot.width;
        let figure_width = if is_beside_code { own.scale_for(size, below) * size[0] } else { 0.0 };
        let room = Slot { width: slot.width - code_side - gap, ..self.place(figure, own, below) };
        let taken = self.write_caption(&caption, room).max(figure_width);
        if let Some((code, words)) = &caption.code {
            let (left, top) =
                (room.left + (room.width + taken) / 2.0 + gap, room.top + room.height - tall);
            self.drawing.place(drawn(code), MODULE, Point::from_xy(left, top));
            let under = Point::from_xy(left + code_side / 2.0, top + code_side + 4.5);
            self.write_small(words, under, SMALL_PRINT);
        }
    }

    /// Writes the label, the stars and the small print in the middle of `room`, and gives their width.
    fn write_caption(&mut self, caption: &Caption, room: Slot) -> f32 {
        let stars_width = caption.stars.map_or(0.0, |_| 11.5 * STAR_RADIUS);
        let label_size = LABEL.min((room.width - stars_width) / lettering::width(&caption.label));
        let label_width = label_size * lettering::width(&caption.label);
        let middle = room.left + room.width / 2.0;
        let baseline = room.top + (room.height - TEXT_HEIGHT) / 2.0 + LABEL + 2.0;
        let left = middle - (label_width + stars_width) / 2.0;
        self.drawing.write_from(&caption.label, Point::from_xy(left, baseline), label_size);
        if let Some(difficulty) = caption.stars {
            let first = left + label_width + 2.0 * STAR_RADIUS;
            self.drawing.add(stars(difficulty, Point::from_xy(first, baseline - 0.33 * LABEL)));
        }

        let lines = wrapped(caption.small_print, room.width);
        let longest = lines.iter().map(|line| lettering::width(line)).fold(0.0, f32::max);
        let size = SMALL_PRINT.min(room.width / longest);
        for (line, below) in lines.iter().zip([11.0, 18.5]) {
            self.write_small(line, Point::from_xy(middle, baseline + below), size);
        }
        (size * longest).max(label_width + stars_width)
    }

    fn write_small(&mut self, text: &str, anchor: Point, size: f32) {
        let text = Shape::Text { text: text.into(), anchor, size };
        self.drawing.add(vec![(Colour::SMALL_PRINT, text)]);
    }
}

/// One line if that fits, and otherwise two, parted at the dot nearest to the middle.
fn wrapped(text: &str, width: f32) -> Vec<&str> {
    const DOT: &str = " · ";
    let dots = text.match_indices(DOT).map(|(at, _)| at);
    match dots.min_by_key(|at| at.abs_diff(text.len() / 2)) {
        Some(at) if SMALLEST_PRINT * lettering::width(text) > width => {
            vec![&text[..at], &text[at + DOT.len()..]]
        }
        _ => vec![text],
    }
}

/// Five stars, of which as many are filled as the level.
fn stars(difficulty: Difficulty, first: Point) -> Vec<(Colour, Shape)> {
    let mut shapes = Vec::new();
    for (each, place) in Difficulty::all().zip(0_u8..) {
        let centre = first + Point::from_xy(2.1 * STAR_RADIUS * f32::from(place), 0.0);
        let corner = |[x, y]: [f32; 2]| centre + Point::from_xy(STAR_RADIUS * x, STAR_RADIUS * y);
        let star = polygon(symbols::star().map(corner));
        if each <= difficulty {
            shapes.extend(star.clone().map(Shape::Fill));
        }
        shapes.extend(star.map(|star| Shape::Stroke(star, 0.6)));
    }
    shapes.into_iter().map(|shape| (Colour::BLACK, shape)).collect()
}

fn drawn(code: &QrCode) -> Drawing {
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark = modules.filter(|&(x, y)| code.get_module(x, y)).filter_map(|(x, y)| {
        Rect::from_xywh(x as f32 + QUIET_MODULES, y as f32 + QUIET_MODULES, 1.0, 1.0)
    });
    let mut drawing = Drawing::blank(side_of(code) / MODULE, side_of(code) / MODULE);
    drawing.add(vec![(Colour::BLACK, Shape::Rectangles(dark.collect()))]);
    drawing
}
