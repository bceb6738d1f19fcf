//! One capital in blocks, at a given size and weight. Its top left block is 0,0, accents apart.

use tiny_skia::Transform;

use super::alphabet::{LAST_LINE, Side, Width, shape_of, strokes_of};
use crate::generate::ink::{Pixel, bounds, painted, sorted, within};
use crate::generate::{accents, lettering};

/// The fewest rows in which a sign or a Chinese character from the font can be read.
const ROWS_OF_A_SIGN: i32 = 9;
const ROWS_OF_A_CHARACTER: i32 = 17;
/// In ems: a capital of the plain font, and a Chinese character and how far it hangs below the line.
const CAPITAL_HEIGHT: f32 = 0.73;
const CHARACTER_HEIGHT: f32 = 0.92;
const CHARACTER_DEPTH: f32 = 0.08;
/// Added to the font's strokes, in blocks, so that none falls between two cells.
const EMBOLDENING: f32 = 0.25;

/// The measures of a set of letters, in blocks.
#[derive(Clone, Copy, Debug)]
pub(super) struct Style {
    /// How thick upright strokes are, and level ones.
    pub pen: [i32; 2],
    /// The space between two upright strokes of a letter, and between two level ones.
    pub hole: [i32; 2],
    /// Between two letters.
    pub gap: i32,
}

impl Style {
    pub fn height(self) -> i32 {
        3 * self.pen[1] + 2 * self.hole[1]
    }

    /// From the left edge of a letter's first stroke to that of its last.
    pub fn span(self, width: Width) -> i32 {
        let normal = self.pen[0] + self.hole[0];
        // An even span has a middle.
        let even = |span: i32| span - span % 2;
        match width {
            Width::Stem => 0,
            Width::Open => (normal - 1).max(2),
            Width::Centred => even(normal),
            Width::Normal => normal,
            Width::Legged => normal.max(2 * self.pen[0]),
            Width::Slanted => even(normal + 2).max(even(2 * self.pen[0] + 1)),
            Width::Wide => even(normal * 3 / 2 + 1).max(2 * self.pen[0] + 2),
        }
    }
}

/// `None` if it cannot be read in this style.
pub(super) fn draw(capital: char, style: Style) -> Option<Vec<Pixel>> {
    let (bare, accents) = accents::take_apart(capital);
    let mut blocks = match strokes_of(bare) {
        Some((width, strokes)) => stroked(strokes, style.span(width), style),
        None => from_font(bare, style.height())?,
    };
    let ([left, top], [right, bottom]) = bounds(&blocks)?;
    let (mut highest, mut aside) = (top, 0);
    for (side, rows) in accents.into_iter().filter_map(shape_of) {
        let accent = scaled(rows, (style.pen[1] + 1) / 2);
        let (_, [last_column, last_row]) = bounds(&accent)?;
        let centred = (left + right - last_column + 1).div_euclid(2);
        let [x, y] = match side {
            Side::Above => {
                highest -= last_row + 2;
                [centred - aside, highest]
            }
            Side::Below => [centred, bottom + 2],
            Side::Shoulder => {
                // An accent above keeps clear of it.
                aside = 1;
                [right, top - last_row]
            }
        };
        blocks.extend(accent.iter().map(|[across, down]| [x + across, y + down]));
    }
    let ([left, _], _) = bounds(&blocks)?;
    Some(sorted(&blocks.iter().map(|[x, y]| [x - left, *y]).collect::<Vec<_>>()))
}

fn scaled(rows: &str, size: i32) -> Vec<Pixel> {
    let mut blocks = Vec::new();
    for (row, y) in rows.split(' ').zip(0..) {
        for (_, x) in row.chars().zip(0..).filter(|&(block, _)| block == '#') {
            blocks.extend(within([size * x, size * y], [size * (x + 1) - 1, size * (y + 1) - 1]));
        }
    }
    blocks
}

fn from_font(character: char, rows: i32) -> Option<Vec<Pixel>> {
    let (least, height, depth) = match lettering::is_chinese(character) {
        true => (ROWS_OF_A_CHARACTER, CHARACTER_HEIGHT, CHARACTER_DEPTH),
        false => (ROWS_OF_A_SIGN, CAPITAL_HEIGHT, 0.0),
    };
    if rows < least {
        return None;
    }
    let em = rows as f32 / height;
    let placing = Transform::from_row(em, 0.0, 0.0, em, 0.0, rows as f32 - depth * em);
    painted(&lettering::outline(&character.to_string())?.transform(placing)?, EMBOLDENING)
}

fn stroked(strokes: &str, span: i32, style: Style) -> Vec<Pixel> {
    let [across, down] = style.pen;
    let spans = [span, style.height() - down];
    let rounding = (spans[0].min(spans[1] / 2) / 3).max(1);
    let mut blocks = Vec::new();
    for stroke in strokes.split(", ") {
        for pair in corners(stroke, spans, rounding, across == 1).windows(2) {
            for [x, y] in line(pair[0], pair[1]) {
                blocks.extend(within([x, y], [x + across - 1, y + down - 1]));
            }
        }
    }
    blocks
}

/// Where a stroke turns. A round corner is cut off, which makes two.
fn corners(stroke: &str, spans: [i32; 2], rounding: i32, is_thin: bool) -> Vec<Pixel> {
    let place = |point: &str| {
        [0, 1].map(|axis| {
            let line = i32::from(point.as_bytes()[axis] - b'0');
            let inside = (line.min(LAST_LINE) * spans[axis] + LAST_LINE / 2) / LAST_LINE;
            // A tail below the line must show even in the smallest letters.
            inside + (line - LAST_LINE).max(0) * rounding
        })
    };
    let points: Vec<&str> = stroke.split(' ').collect();
    let mut corners = Vec::new();
    for (index, point) in points.iter().enumerate() {
        let at = place(point);
        if point.ends_with('^') || point.ends_with('~') && !is_thin {
            let towards = |other: Pixel| {
                [0, 1].map(|axis| at[axis] + (other[axis] - at[axis]).clamp(-rounding, rounding))
            };
            corners.extend([points[index - 1], points[index + 1]].map(place).map(towards));
        } else {
            corners.push(at);
        }
    }
    corners
}

/// Always drawn downwards, so that a line and its mirror image have the same steps.
fn line(one: Pixel, other: Pixel) -> impl Iterator<Item = Pixel> {
    let (from, to) = if one[1] <= other[1] { (one, other) } else { (other, one) };
    let steps = (to[0] - from[0]).abs().max(to[1] - from[1]).max(1);
    (0..=steps).map(move |step| {
        [0, 1].map(|axis| {
            let whole = to[axis] - from[axis];
            from[axis] + whole.signum() * ((2 * step * whole.abs() + steps - 1) / (2 * steps))
        })
    })
}
