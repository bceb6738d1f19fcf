//! What stands under a maze in a book: its number, its stars, its recipe and a code to play it.

use qrcodegen::{QrCode, QrCodeEcc};
use tiny_skia::{Point, Rect};

use super::{Page, Slot};
use crate::formats::drawing::{Colour, Drawing, Shape, lettering, polygon};
use crate::generate::Difficulty;
use crate::symbols;

const LABEL: f32 = 12.0;
const SMALL_PRINT: f32 = 6.5;
const STAR_RADIUS: f32 = 6.5;
const TEXT_HEIGHT: f32 = 28.0;
/// A square of a QR code, 0.42 mm, which an office printer and a phone both manage.
const MODULE: f32 = 1.2;
/// The clear squares that a scanner needs round a code.
const QUIET_MODULES: f32 = 4.0;
/// A larger code would crowd the maze. This one holds 425 characters.
const MOST_MODULES: i32 = 69;

pub(crate) struct Caption<'a> {
    pub label: String,
    pub stars: Option<Difficulty>,
    pub small_print: &'a str,
    /// With the words that go under it.
    pub code: Option<(&'a QrCode, String)>,
}

/// `None` if the link is too long for a code that fits under a maze.
pub(crate) fn qr_code(link: &str) -> Option<QrCode> {
    QrCode::encode_text(link, QrCodeEcc::Low).ok().filter(|code| code.size() <= MOST_MODULES)
}

fn side_of(code: &QrCode) -> f32 {
    (code.size() as f32 + 2.0 * QUIET_MODULES) * MODULE
}

impl Page {
    pub fn place_with_caption(&mut self, figure: Drawing, slot: Slot, caption: Caption) {
        let code_side = caption.code.as_ref().map_or(0.0, |(code, _)| side_of(code));
        let room = self.place(figure, slot, TEXT_HEIGHT.max(code_side + SMALL_PRINT));
        let stars_width = caption.stars.map_or(0.0, |_| 11.5 * STAR_RADIUS);
        let most_width = room.width - code_side;
        let label_size = LABEL.min((most_width - stars_width) / lettering::width(&caption.label));
        let label_width = label_size * lettering::width(&caption.label);
        let small_size = SMALL_PRINT.min(most_width / lettering::width(caption.small_print));
        let small_width = small_size * lettering::width(caption.small_print);
        let text_width = small_width.max(label_width + stars_width);
        let middle = room.left + (room.width - code_side) / 2.0;
        let baseline = room.top + (room.height - TEXT_HEIGHT) / 2.0 + LABEL + 2.0;

        let left = middle - (label_width + stars_width) / 2.0;
        self.drawing.write_from(&caption.label, Point::from_xy(left, baseline), label_size);
        if let Some(difficulty) = caption.stars {
            let first = left + label_width + 2.0 * STAR_RADIUS;
            self.drawing.add(stars(difficulty, Point::from_xy(first, baseline - 0.33 * LABEL)));
        }
        self.write_small(caption.small_print, Point::from_xy(middle, baseline + 11.0), small_size);
        if let Some((code, words)) = &caption.code {
            let left = middle + text_width / 2.0;
            self.drawing.place(drawn(code), MODULE, Point::from_xy(left, room.top));
            let under = Point::from_xy(left + code_side / 2.0, room.top + code_side + 4.5);
            self.write_small(words, under, SMALL_PRINT);
        }
    }

    fn write_small(&mut self, text: &str, anchor: Point, size: f32) {
        let text = Shape::Text { text: text.into(), anchor, size };
        self.drawing.add(vec![(Colour::SMALL_PRINT, text)]);
    }
}

/// Five stars, of which as many are filled as the level.
fn stars(difficulty: Difficulty, first: Point) -> Vec<(Colour, Shape)> {
    let mut shapes = Vec::new();
    for (each, place) in Difficulty::all().zip(0_u8..) {
        let centre = first + Point::from_xy(2.1 * STAR_RADIUS * f32::from(place), 0.0);
        let corner = |[x, y]: [f32; 2]| centre + Point::from_xy(STAR_RADIUS * x, STAR_RADIUS * y);
        let star = polygon(symbols::star().map(corner));
        shapes.extend(star.clone().filter(|_| each <= difficulty).map(Shape::Fill));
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
