//! Text, figures and tables that flow down pages. Lengths are in points.

use tiny_skia::{Point, Rect};

use crate::export::drawing::{Colour, Drawing, Shape};
use crate::export::page::MARGIN;
use crate::export::writer::Paper;
use crate::generate::lettering::{self, is_chinese};

const TEXT: f32 = 9.5;
const LINE: f32 = 12.5;
const PADDING: f32 = 4.0;
/// Every column but the last, which has the rest.
const COLUMN: f32 = 38.0;
/// Room for handwriting.
const EMPTY_ROW: f32 = 21.0;

pub(super) struct Sheets {
    paper: Paper,
    done: Vec<Drawing>,
    page: Drawing,
    /// How far down the page is filled.
    y: f32,
}

impl Sheets {
    pub fn new(paper: Paper) -> Self {
        let (width, height) = paper.points();
        Self { paper, done: Vec::new(), page: Drawing::blank(width, height), y: MARGIN }
    }

    pub fn finish(mut self) -> Vec<Drawing> {
        self.turn_page();
        self.done
    }

    /// Does nothing on a blank page.
    pub fn turn_page(&mut self) {
        if self.y > MARGIN {
            self.done.push(std::mem::replace(&mut self.page, Self::new(self.paper).page));
            self.y = MARGIN;
        }
    }

    fn width(&self) -> f32 {
        self.page.width - 2.0 * MARGIN
    }

    fn room(&self) -> f32 {
        self.page.height - MARGIN - self.y
    }

    pub fn heading(&mut self, text: &str, size: f32) {
        let fitting = size.min(self.width() / lettering::width(text));
        self.page.write_from(text, Point::from_xy(MARGIN, self.y + size), fitting);
        self.y += 1.6 * size;
    }

    pub fn paragraph(&mut self, text: &str) {
        for line in wrapped(text, self.width()) {
            if self.room() < LINE {
                self.turn_page();
            }
            self.page.write_from(&line, Point::from_xy(MARGIN, self.y + TEXT), TEXT);
            self.y += LINE;
        }
        self.y += PADDING;
    }

    pub fn figure(&mut self, figure: Drawing, most_height: f32) {
        const MOST_ENLARGEMENT: f32 = 2.3;
        let (width, height) = (figure.width, figure.height);
        let scale = (self.width() / width).min(most_height / height).min(MOST_ENLARGEMENT);
        let left = (self.page.width - scale * width) / 2.0;
        self.page.place(figure, scale, Point::from_xy(left, self.y));
        self.y += scale * height + PADDING;
    }

    /// The header comes again on each new page.
    pub fn table(&mut self, header: &[String], rows: &[Vec<String>]) {
        for (index, cells) in rows.iter().enumerate() {
            let has_room =
                self.room() >= self.height_of(cells) + 2.0 * EMPTY_ROW * f32::from(index == 0);
            if !has_room {
                self.turn_page();
            }
            if index == 0 || !has_room {
                self.row(header, self.height_of(header), true);
            }
            self.row(cells, self.height_of(cells), false);
        }
        self.y += 2.0 * PADDING;
    }

    /// At least so many numbered rows, and then more to the end of the page, so that their number
    /// does not give the answer away.
    pub fn empty_table(&mut self, header: &[String], rows: usize) {
        let mut step = 1;
        while step <= rows {
            if step > 1 || self.room() < 3.0 * EMPTY_ROW {
                self.turn_page();
            }
            self.row(header, self.height_of(header), true);
            while self.room() >= EMPTY_ROW {
                let mut cells = vec![String::new(); header.len()];
                cells[0] = step.to_string();
                self.row(&cells, EMPTY_ROW, false);
                step += 1;
            }
        }
    }

    fn last_lines(&self, cells: &[String]) -> Vec<String> {
        let width = self.width() - COLUMN * (cells.len() - 1) as f32 - 2.0 * PADDING;
        cells.last().map_or(Vec::new(), |text| wrapped(text, width))
    }

    fn height_of(&self, cells: &[String]) -> f32 {
        self.last_lines(cells).len().max(1) as f32 * LINE + PADDING
    }

    fn row(&mut self, cells: &[String], height: f32, is_header: bool) {
        let (top, width) = (self.y, self.width());
        let left = |column: usize| MARGIN + column as f32 * COLUMN;
        let whole = if is_header { Rect::from_xywh(MARGIN, top, width, height) } else { None };
        let shade = Colour::RULE.mixed(Colour::WHITE, 0.7);
        let upright = (0..cells.len()).map(left).chain([MARGIN + width]);
        let upright = upright.map(|x| Rect::from_xywh(x, top, 0.5, height));
        let level = [top, top + height].map(|y| Rect::from_xywh(MARGIN, y, width + 0.5, 0.5));
        let rules = Shape::Rectangles(upright.chain(level).flatten().collect());
        let shade = whole.map(|whole| (shade, Shape::Rectangles(vec![whole])));
        self.page.add(shade.into_iter().chain([(Colour::RULE, rules)]).collect());
        let (last, baseline) = (cells.len() - 1, top + PADDING / 2.0 + TEXT);
        for (column, text) in cells[..last].iter().enumerate().filter(|(_, text)| !text.is_empty())
        {
            let middle = Point::from_xy(left(column) + COLUMN / 2.0, baseline);
            self.page.write(text, middle, TEXT, COLUMN - PADDING);
        }
        for (number, line) in self.last_lines(cells).iter().enumerate() {
            let start = Point::from_xy(left(last) + PADDING, baseline + number as f32 * LINE);
            self.page.write_from(line, start, TEXT);
        }
        self.y += height;
    }
}

/// Breaks at plain spaces, and between Chinese characters.
fn wrapped(text: &str, width: f32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in words(text) {
        match lines.last_mut() {
            Some(line) if TEXT * lettering::width(format!("{line}{word}").trim_end()) <= width => {
                line.push_str(word);
            }
            _ => lines.push(word.into()),
        }
    }
    lines.iter().map(|line| line.trim_end().into()).collect()
}

/// The parts of a text that no line may end within, each with the spaces that follow it.
fn words(text: &str) -> Vec<&str> {
    let (mut words, mut start) = (Vec::new(), 0);
    for (last, (at, next)) in text.chars().zip(text.char_indices().skip(1)) {
        // No line begins with a Chinese comma or full stop, or ends with an opening bracket.
        let is_between_characters = is_chinese(last) && last != '（' && next.is_alphabetic();
        if last == ' ' && next != ' ' || is_between_characters {
            words.push(&text[start..at]);
            start = at;
        }
    }
    words.extend(Some(&text[start..]).filter(|last| !last.is_empty()));
    words
}
