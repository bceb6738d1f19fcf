//! A text in block capitals, on as many lines as suit the cells that there is room for.
//!
//! A page has too few corridors for a font's curves, so these letters are drawn on the cells
//! themselves. On a square grid a block is one cell.

mod alphabet;
mod joining;
mod letter;
mod wrapping;

use std::cell::OnceCell;
use std::cmp::Reverse;
use std::collections::BTreeMap;

use alphabet::Width;
use joining::{Line, ROWS_BETWEEN_LINES};
use letter::Style;
use wrapping::{Break, Hyphens};

use super::block_picture::{PIXELS_A_BLOCK, picture};
use super::ink::{Pixel, bounds};
use super::text_mask::spellable;
use super::{Mask, MaskError};
use crate::maze::{Grid, MAX_SIDE, Shape};

/// How thick upright and level strokes can be.
const PENS: [[i32; 2]; 7] = [[1, 1], [2, 1], [2, 2], [3, 3], [4, 4], [6, 6], [8, 8]];
/// A text that does not fit gets this much more room at each try.
const GROWTH: f32 = 1.03;
/// More than the longest text needs, in blocks.
const MOST_ROOM: f32 = 1000.0;

/// A corner of a letter may strand so many cells that are not squares, and nobody misses them.
const SPECK: u32 = 1;

/// A text as a mask, with the size of maze that it was drawn for.
pub(crate) struct BlockText {
    pub mask: Mask,
    pub size: (u32, u32),
    pub lines: Vec<String>,
    /// Whether its strokes are one cell wide, which leaves a maze few choices.
    pub is_thin: bool,
}

/// A way to set the text.
struct Setting {
    style: Style,
    hyphens: Hyphens,
    lines: Vec<Vec<char>>,
}

/// The letters of a text in one style.
struct Alphabet {
    style: Style,
    letters: BTreeMap<char, (Vec<Pixel>, Pixel, Pixel)>,
}

impl BlockText {
    /// The boldest letters that fit one of the `rooms`, each a width and a height in cells. If
    /// none do, the maze is larger than that.
    pub fn new(text: &str, shape: Shape, rooms: &[[f32; 2]]) -> Result<Self, MaskError> {
        let text = spellable(text)?;
        let capitals = text.to_uppercase().split_whitespace().collect::<Vec<_>>().join(" ");
        let capitals: Vec<char> = capitals.chars().collect();
        if capitals.is_empty() {
            return Err(MaskError::BlankText);
        }
        let breaks = Hyphens::ALL.map(|hyphens| (hyphens, wrapping::breaks(&capitals, hyphens)));
        let letters = capitals.iter().filter(|&&capital| capital != ' ').count() as i32;
        // Most styles are far too large, and are never drawn.
        let alphabets: Vec<_> = styles().map(|style| (style, OnceCell::new())).collect();
        let settings_in = |room| {
            let likely = alphabets.iter().filter(move |(style, _)| may_fit(*style, letters, room));
            let drawn =
                likely.flat_map(|(style, it)| it.get_or_init(|| Alphabet::new(&capitals, *style)));
            drawn.filter_map(|it| Some((it, it.set(&capitals, &breaks, room)?))).collect::<Vec<_>>()
        };
        let growths = std::iter::successors(Some(1.0), |growth| Some(growth * GROWTH));
        let best = growths.take_while(|&growth| growth < MOST_ROOM).find_map(|growth| {
            let grown = |&room| in_blocks(room, shape).map(|side| (side * growth) as i32);
            rooms.iter().map(grown).flat_map(settings_in).max_by_key(|(_, it)| it.merit())
        });
        let (alphabet, setting) = best.ok_or(MaskError::BlankText)?;
        let lines = alphabet.place(&setting.lines);
        let bitmap = picture(&lines.concat().concat(), &joining::bars(&lines));
        let bitmap = bitmap.ok_or(MaskError::BlankText)?;
        let [columns, rows] = bitmap.size().map(|pixels| pixels / PIXELS_A_BLOCK);
        let mask = Mask::spelling(&text, bitmap);
        let size = match shape {
            Shape::Square => (columns, rows),
            _ => mask.whole_size(shape, rows_of_cells(rows, shape), SPECK),
        };
        let lines = setting.lines.iter().map(String::from_iter).collect();
        Ok(Self { mask, size, lines, is_thin: shape == Shape::Square && setting.is_thin() })
    }
}

/// Other cells than squares do not line up with blocks, so a block must hold more than one.
fn cells_a_block(shape: Shape) -> f32 {
    match shape {
        Shape::Square => 1.0,
        Shape::Hex => 1.4,
        Shape::Triangle => 1.7,
        Shape::Polar => 2.0,
    }
}

fn in_blocks([width, height]: [f32; 2], shape: Shape) -> [f32; 2] {
    // Most texts are wider than high, and this box has its corners on the circle.
    const IN_A_CIRCLE: [f32; 2] = [0.8, 0.6];
    let room = match shape {
        Shape::Polar => IN_A_CIRCLE.map(|share| share * width.min(height)),
        _ => [width, height],
    };
    room.map(|cells| (cells / cells_a_block(shape)).clamp(1.0, MOST_ROOM))
}

fn rows_of_cells(rows_of_blocks: u32, shape: Shape) -> u32 {
    let height = |rows| Grid::shaped(shape, 2, rows, MAX_SIDE).map_or(1.0, |it| it.extent()[1]);
    let row = if shape == Shape::Polar { 1.0 } else { height(3) - height(2) };
    (rows_of_blocks as f32 * cells_a_block(shape) / row) as u32
}

fn styles() -> impl Iterator<Item = Style> {
    PENS.into_iter().flat_map(|pen @ [across, down]| {
        // Thick strokes need wide holes, or a letter is a blot.
        let least = [(2 * across + 1) / 3, (down + 1) / 2];
        let holes = (least[0]..=least[0] + 2)
            .flat_map(move |wide| (least[1]..=wide + 2).map(move |high| [wide, high]));
        holes.flat_map(move |hole| {
            let least_gap = (across + 1) / 2;
            (least_gap..=least_gap + 1).map(move |gap| Style { pen, hole, gap })
        })
    })
}

fn most_lines(style: Style, rows: i32) -> i32 {
    (rows + ROWS_BETWEEN_LINES) / (style.height() + ROWS_BETWEEN_LINES)
}

/// Whether so many letters would fit if each were a single stroke.
fn may_fit(style: Style, letters: i32, [columns, rows]: [i32; 2]) -> bool {
    let lines = most_lines(style, rows);
    letters * (style.pen[0] + style.gap) <= lines * (columns + style.gap)
}

impl Setting {
    fn is_thin(&self) -> bool {
        self.style.pen[0] == 1
    }

    /// The greater, the better. Whole words matter most, but a long name gets a hyphen if that makes
    /// its strokes wide enough for a maze.
    fn merit(&self) -> impl Ord + use<> {
        let Style { pen, gap, .. } = self.style;
        let is_readable = self.hyphens == Hyphens::Nowhere
            || self.hyphens == Hyphens::BetweenSyllablesOfLongWords && self.lines.len() == 2;
        let is_good = is_readable && !self.is_thin();
        let (width, height) = (self.style.span(Width::Normal) + pen[0], self.style.height());
        // Letters three blocks wide are the last resort: a D is then much like an O.
        let size = (width > 3, pen[0] + pen[1], width + height + 3 * gap);
        (is_good, Reverse(self.hyphens), size, Reverse(self.lines.len()))
    }
}

impl Alphabet {
    /// `None` if some letter cannot be read in this style.
    fn new(text: &[char], style: Style) -> Option<Self> {
        let mut letters = BTreeMap::new();
        for &capital in text.iter().chain(&['-']).filter(|&&capital| capital != ' ') {
            let blocks = letter::draw(capital, style)?;
            let (low, high) = bounds(&blocks)?;
            letters.insert(capital, (blocks, low, high));
        }
        Some(Self { style, letters })
    }

    /// How far a letter or a space moves the next one on.
    fn advance(&self, capital: &char) -> i32 {
        let space = self.style.pen[0] + 1;
        self.letters.get(capital).map_or(space, |(_, _, [right, _])| right + 1) + self.style.gap
    }

    fn width(&self, line: &[char]) -> i32 {
        line.iter().map(|capital| self.advance(capital)).sum::<i32>() - self.style.gap
    }

    /// The first and the last row of a line, with its accents.
    fn rows(&self, line: &[char]) -> [i32; 2] {
        let letters = || line.iter().filter_map(|capital| self.letters.get(capital));
        let top = letters().map(|(_, [_, top], _)| *top).min();
        [top, letters().map(|(_, _, [_, bottom])| *bottom).max()].map(|row| row.unwrap_or(0))
    }

    fn indents(&self, lines: &[Vec<char>]) -> Vec<i32> {
        joining::indents(&lines.iter().map(|line| self.width(line)).collect::<Vec<_>>())
    }

    fn fits(&self, lines: &[Vec<char>], [columns, rows]: [i32; 2]) -> bool {
        let heights = lines.iter().map(|line| self.rows(line)).map(|[top, end]| end - top + 1);
        let height = heights.sum::<i32>() + ROWS_BETWEEN_LINES * (lines.len() as i32 - 1);
        let mut ends = self.indents(lines).into_iter().zip(lines);
        height <= rows && ends.all(|(indent, line)| indent + self.width(line) <= columns)
    }

    /// The setting with the fewest hyphens that fits.
    fn set(
        &self,
        text: &[char],
        breaks: &[(Hyphens, Vec<Break>)],
        room @ [columns, rows]: [i32; 2],
    ) -> Option<Setting> {
        let style = self.style;
        // Wrapping takes time, and most styles are plainly too wide.
        if self.width(text) > most_lines(style, rows) * (columns + self.advance(&' ') + style.gap) {
            return None;
        }
        breaks.iter().find_map(|(hyphens, breaks)| {
            // Indents take up to two columns, and the last letter needs no gap.
            let widest = |indents| columns - indents + style.gap;
            let wrapped =
                |indents| wrapping::wrap(text, breaks, widest(indents), |it| self.advance(&it));
            let lines = (0..=2).filter_map(wrapped).find(|lines| self.fits(lines, room))?;
            Some(Setting { style, hyphens: *hyphens, lines })
        })
    }

    fn place(&self, lines: &[Vec<char>]) -> Vec<Line> {
        let (mut placed, mut next_row) = (Vec::new(), 0);
        for (line, mut left) in lines.iter().zip(self.indents(lines)) {
            let ([top, bottom], mut letters) = (self.rows(line), Vec::new());
            for capital in line {
                if let Some((blocks, ..)) = self.letters.get(capital) {
                    letters
                        .push(blocks.iter().map(|[x, y]| [left + x, next_row - top + y]).collect());
                }
                left += self.advance(capital);
            }
            placed.push(letters);
            next_row += bottom - top + 1 + ROWS_BETWEEN_LINES;
        }
        placed
    }
}
