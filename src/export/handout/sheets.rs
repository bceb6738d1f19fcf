//! Text, figures and tables that flow down pages. Lengths are in points.

use tiny_skia::{Point, Rect};

use super::block::{Block, Figure, Table};
use crate::export::drawing::{Colour, Drawing, Shape};
use crate::export::page::MARGIN;
use crate::export::writer::Paper;
use crate::generate::lettering::{self, is_chinese};

const TITLE: f32 = 18.0;
const HEADING: f32 = 13.0;
const TEXT: f32 = 9.5;
const LINE: f32 = 12.5;
const PADDING: f32 = 4.0;
/// A column of numbers or short names. The last column has the rest of the page.
const COLUMN: f32 = 38.0;
const WIDEST_COLUMN: f32 = 130.0;
/// A row with more goes on in another, so that it can cross to the next page.
const MOST_LINES_IN_A_ROW: usize = 20;
/// What must fit below a heading.
const UNDER_A_HEADING: f32 = 90.0;
/// Room for handwriting.
const EMPTY_ROW: f32 = 21.0;

struct Columns {
    header: Vec<String>,
    /// Where each column begins.
    lefts: Vec<f32>,
    empty_row: f32,
}

impl Columns {
    fn of(Table { header, column_of_names: column, names, .. }: Table) -> Self {
        let widths = names.iter().map(|name| TEXT * lettering::width(name) + 2.0 * PADDING);
        let extra = widths.fold(COLUMN, f32::max).min(WIDEST_COLUMN) - COLUMN;
        let left =
            |index| MARGIN + index as f32 * COLUMN + if index > column { extra } else { 0.0 };
        // A list of long names takes two lines of handwriting.
        let empty_row = if extra > 0.0 { 1.6 * EMPTY_ROW } else { EMPTY_ROW };
        Self { lefts: (0..header.len()).map(left).collect(), header, empty_row }
    }
}

pub(super) struct Sheets {
    paper: Paper,
    done: Vec<Drawing>,
    page: Drawing,
    /// How far down the page is filled.
    y: f32,
    /// That of the figure which had to shrink most.
    pub least_scale: f32,
}

impl Sheets {
    fn new(paper: Paper) -> Self {
        let (width, height) = paper.points();
        let page = Drawing::blank(width, height);
        Self { paper, done: Vec::new(), page, y: MARGIN, least_scale: 1.0 }
    }

    /// A `title` is repeated wherever the blocks ask for a new page.
    pub fn of(blocks: Vec<Block>, paper: Paper, title: Option<&str>) -> Self {
        let mut sheets = Self::new(paper);
        for block in blocks {
            match block {
                Block::NewPage => {
                    sheets.turn_page();
                    title.iter().for_each(|title| sheets.heading(title, TITLE));
                }
                Block::Heading(text) => sheets.heading(&text, HEADING),
                Block::Paragraph(text) => sheets.paragraph(&text),
                Block::Question(text) => sheets.question(&text),
                Block::Figure(figure) => sheets.figure(figure),
                Block::InWords(..) => {}
                Block::EmptyTable(table, rows) => sheets.empty_table(&Columns::of(table), rows),
                Block::FilledTable(table, rows) => sheets.table(&Columns::of(table), &rows),
            }
        }
        sheets
    }

    pub fn finish(mut self) -> Vec<Drawing> {
        self.turn_page();
        self.done
    }

    /// Does nothing on a blank page.
    fn turn_page(&mut self) {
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

    fn heading(&mut self, text: &str, size: f32) {
        if self.room() < UNDER_A_HEADING {
            self.turn_page();
        }
        let fitting = size.min(self.width() / lettering::width(text));
        self.page.write_from(text, Point::from_xy(MARGIN, self.y + size), fitting);
        self.y += 1.6 * size;
    }

    fn paragraph(&mut self, text: &str) {
        for line in wrapped(text, self.width()) {
            if self.room() < LINE {
                self.turn_page();
            }
            self.page.write_from(&line, Point::from_xy(MARGIN, self.y + TEXT), TEXT);
            self.y += LINE;
        }
        self.y += PADDING;
    }

    /// With room below it for an answer.
    fn question(&mut self, text: &str) {
        self.paragraph(text);
        self.y += 1.5 * EMPTY_ROW;
    }

    fn figure(&mut self, Figure { drawing, scale, .. }: Figure) {
        let (width, height) = (drawing.width, drawing.height);
        let scale = (self.width() / width).min(scale);
        self.least_scale = self.least_scale.min(scale);
        let left = (self.page.width - scale * width) / 2.0;
        self.page.place(drawing, scale, Point::from_xy(left, self.y));
        self.y += scale * height + PADDING;
    }

    /// The header comes again on each new page.
    fn table(&mut self, table: &Columns, rows: &[Vec<String>]) {
        let mut is_first = true;
        for (list, cells) in rows.iter().filter_map(|row| row.split_last()) {
            let lines = self.last_lines(table, list);
            for (part, lines) in lines.chunks(MOST_LINES_IN_A_ROW).enumerate() {
                let height = height_of(lines);
                let has_room = self.room() >= height + 2.0 * EMPTY_ROW * f32::from(is_first);
                if !has_room {
                    self.turn_page();
                }
                if std::mem::take(&mut is_first) || !has_room {
                    self.header(table);
                }
                self.row(table, if part == 0 { cells } else { &[] }, lines, height);
            }
        }
        self.y += 2.0 * PADDING;
    }

    /// At least so many numbered rows, and then more to the end of the page, so that their number
    /// does not give the answer away.
    fn empty_table(&mut self, table: &Columns, rows: usize) {
        let mut step = 1;
        while step <= rows {
            if step > 1 || self.room() < 3.0 * table.empty_row {
                self.turn_page();
            }
            self.header(table);
            while self.room() >= table.empty_row {
                self.row(table, &[step.to_string()], &[], table.empty_row);
                step += 1;
            }
        }
    }

    fn last_lines(&self, table: &Columns, text: &str) -> Vec<String> {
        let left = table.lefts[table.lefts.len() - 1];
        wrapped(text, MARGIN + self.width() - left - 2.0 * PADDING)
    }

    fn header(&mut self, table: &Columns) {
        let Some((last, cells)) = table.header.split_last() else { return };
        let lines = self.last_lines(table, last);
        let whole = Rect::from_xywh(MARGIN, self.y, self.width(), height_of(&lines));
        let shade = Colour::RULE.mixed(Colour::WHITE, 0.7);
        self.page.add(vec![(shade, Shape::Rectangles(whole.into_iter().collect()))]);
        self.row(table, cells, &lines, height_of(&lines));
    }

    /// The `cells` fill the first columns, and the `lines` the last.
    fn row(&mut self, table: &Columns, cells: &[String], lines: &[String], height: f32) {
        let (top, width) = (self.y, self.width());
        let upright = table.lefts.iter().copied().chain([MARGIN + width]);
        let upright = upright.map(|x| Rect::from_xywh(x, top, 0.5, height));
        let level = [top, top + height].map(|y| Rect::from_xywh(MARGIN, y, width + 0.5, 0.5));
        let rules = Shape::Rectangles(upright.chain(level).flatten().collect());
        self.page.add(vec![(Colour::RULE, rules)]);
        let baseline = top + PADDING / 2.0 + TEXT;
        for (text, sides) in cells.iter().zip(table.lefts.windows(2)) {
            let middle = Point::from_xy((sides[0] + sides[1]) / 2.0, baseline);
            self.page.write(text, middle, TEXT, sides[1] - sides[0] - PADDING);
        }
        let left = table.lefts[table.lefts.len() - 1] + PADDING;
        for (number, line) in lines.iter().enumerate() {
            self.page.write_from(line, Point::from_xy(left, baseline + number as f32 * LINE), TEXT);
        }
        self.y += height;
    }
}

fn height_of(lines: &[String]) -> f32 {
    lines.len().max(1) as f32 * LINE + PADDING
}

/// Breaks at plain spaces, between Chinese characters, and within a word that no line can hold.
fn wrapped(text: &str, width: f32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    let parts = words(text).into_iter().flat_map(|word| {
        let is_too_long = TEXT * lettering::width(word) > width;
        word.split_inclusive(move |_| is_too_long)
    });
    for word in parts {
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
