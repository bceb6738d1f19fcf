//! Splits lines into cells of one symbol each, however the cells are set apart.

use crate::formats::Fault;
use crate::formats::error::excerpt;
use crate::formats::lines::Line;
use crate::slices;

pub(super) const WALL: u8 = b'#';
pub(super) const FLOOR: u8 = b'.';
pub(super) const BLANK: u8 = b' ';
pub(super) const START: u8 = b'S';
pub(super) const GOAL: u8 = b'G';

/// How far a table may pass the limit on a side, since blank margins are dropped later.
const MARGIN: usize = 16;

/// Rows of the symbols above and of digits. They may differ in length.
pub(super) struct Table {
    pub rows: Vec<Row>,
    /// The column of the file that the first cell of a row is in, and how far apart cells are.
    pub first_column: usize,
    stride: usize,
    counts: Box<[usize; 128]>,
    max_side: u32,
}

pub(super) struct Row {
    pub line: usize,
    pub cells: Vec<u8>,
}

#[derive(Clone, Copy)]
enum Layout {
    /// As a spreadsheet saves it.
    Separated(char),
    /// Numbers with any amount of space between them.
    Words,
    /// A character a cell, in every column or every second one.
    Columns { indent: usize, stride: usize },
}

/// Whether a line has nothing in any cell.
pub(super) fn is_empty(line: &Line) -> bool {
    line.text.chars().all(|c| c.is_whitespace() || ",;\"".contains(c))
}

/// What stands between the cells, if the lines are a spreadsheet's.
pub(super) async fn separator(lines: &[Line<'_>]) -> Option<char> {
    match Layout::of(lines).await {
        Layout::Separated(separator) => Some(separator),
        _ => None,
    }
}

impl Table {
    pub fn new(max_side: u32) -> Self {
        Self { rows: Vec::new(), first_column: 1, stride: 1, counts: Box::new([0; 128]), max_side }
    }

    pub async fn split(lines: &[Line<'_>], max_side: u32) -> Result<Self, Fault> {
        let (layout, mut table) = (Layout::of(lines).await, Self::new(max_side));
        for line in lines {
            match layout {
                Layout::Separated(separator)
                    if line.is_blank() && !line.text.contains(separator) => {}
                Layout::Separated(separator) => {
                    table.add_words(line, line.text.split(separator))?
                }
                Layout::Words => table.add_words(line, line.text.split_whitespace())?,
                Layout::Columns { indent, stride } => {
                    (table.first_column, table.stride) = (indent + 1, stride);
                    table.begin_row(line.number)?;
                    for c in line.text.trim_end().chars().skip(indent).step_by(stride) {
                        let symbol = symbol(c)
                            .ok_or_else(|| table.unexpected(line.number, &format!("{c:?}")))?;
                        table.push(symbol)?;
                    }
                }
            }
            slices::pause().await;
        }
        Ok(table)
    }

    fn add_words<'a>(
        &mut self,
        line: &Line,
        mut words: impl Iterator<Item = &'a str>,
    ) -> Result<(), Fault> {
        self.begin_row(line.number)?;
        words.try_for_each(|word| self.add_word(line.number, word))
    }

    pub fn begin_row(&mut self, line: usize) -> Result<(), Fault> {
        // Blank rows may yet be dropped, so they do not count.
        if self.rows.last().is_some_and(|row| !row.cells.is_empty()) {
            self.counts[usize::from(b'\n')] += 1;
        }
        if self.count(b'\n') > self.max_side as usize + MARGIN {
            return Err(Fault::too_big(line, self.max_side));
        }
        self.rows.push(Row { line, cells: Vec::new() });
        Ok(())
    }

    /// Adds a cell that may be padded, quoted, or written as `1.0`.
    pub fn add_word(&mut self, line: usize, word: &str) -> Result<(), Fault> {
        let word = word.trim().trim_matches(['"', '\'']).trim();
        let mut chars = word.chars();
        let symbol = match (chars.next(), chars.next()) {
            (None, _) => Some(BLANK),
            (Some(only), None) => symbol(only),
            _ => word.parse::<f64>().ok().filter(|_| word.contains(['.', 'e', 'E'])).and_then(
                |number| {
                    (0..=9).find(|&digit| f64::from(digit) == number).map(|digit: u8| b'0' + digit)
                },
            ),
        };
        self.push(symbol.ok_or_else(|| self.unexpected(line, &excerpt(word)))?)
    }

    fn push(&mut self, symbol: u8) -> Result<(), Fault> {
        self.counts[usize::from(symbol)] += 1;
        if let Some(row) = self.rows.last_mut() {
            if row.cells.len() >= self.max_side as usize + MARGIN {
                return Err(Fault::too_big(row.line, self.max_side));
            }
            row.cells.push(symbol);
        }
        Ok(())
    }

    fn unexpected(&self, line: usize, quoted: &str) -> Fault {
        let column = self.column(self.rows.last().map_or(0, |row| row.cells.len()));
        let known = "# or X is a wall, . or a space floor, 1 to 9 a cost, S the start, G a goal";
        Fault::at(line, column, format!("{quoted} is not a cell: {known}"))
    }

    pub fn column(&self, x: usize) -> usize {
        self.first_column + x * self.stride
    }

    /// Whether spaces that could have been floor were read as separators.
    pub fn is_spaced(&self) -> bool {
        self.stride == 2 && self.width() > 1
    }

    /// How often a symbol was read.
    pub fn count(&self, symbol: u8) -> usize {
        self.counts[usize::from(symbol)]
    }

    pub fn width(&self) -> usize {
        self.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)
    }

    /// The line, column and symbol of the first cell that is `wanted`.
    pub fn find(&self, wanted: impl Fn(u8) -> bool) -> Option<(usize, usize, char)> {
        self.rows.iter().find_map(|row| {
            let x = row.cells.iter().position(|&symbol| wanted(symbol))?;
            Some((row.line, self.column(x), row.cells[x].into()))
        })
    }
}

fn symbol(c: char) -> Option<u8> {
    match c.to_ascii_uppercase() {
        '#' | 'X' | '█' => Some(WALL),
        '.' => Some(FLOOR),
        ' ' | '\u{a0}' => Some(BLANK),
        'S' | 'A' => Some(START),
        'G' | 'E' | 'B' => Some(GOAL),
        digit @ '0'..='9' => Some(digit as u8),
        _ => None,
    }
}

impl Layout {
    async fn of(lines: &[Line<'_>]) -> Self {
        let filled: Vec<&Line> = lines.iter().filter(|line| !line.is_blank()).collect();
        // The top rows are enough to decide. A single stray comma is an error, not a sign of CSV.
        let sample: Vec<&str> = filled.iter().take(16).map(|line| line.text.trim()).collect();
        let is_parted_by = |parts: fn(char) -> bool| {
            let with = sample.iter().filter(|text| text.contains(parts)).count();
            let without =
                sample.iter().filter(|t| !t.contains(parts) && t.chars().nth(1).is_some());
            with > without.count()
        };
        if is_parted_by(|c| c == ',') {
            return Self::Separated(',');
        }
        if is_parted_by(|c| c == ';') {
            return Self::Separated(';');
        }
        // Only a matrix has a 0, and no space in it is floor.
        if is_parted_by(char::is_whitespace)
            && !sample.iter().any(|text| text.contains(['#', 'X', 'x', '█']))
            && filled.iter().any(|line| line.text.contains('0'))
        {
            return Self::Words;
        }
        let has_lone_marks = sample.iter().all(|text| text.chars().nth(1).is_none());
        if is_parted_by(|c| c == '\t')
            || has_lone_marks && filled.iter().any(|line| line.text.contains('\t'))
        {
            return Self::Separated('\t');
        }
        let indent_of = |line: &&Line| line.text.chars().take_while(|c| c.is_whitespace()).count();
        let indent = filled.iter().map(indent_of).min().unwrap_or(0);
        for line in filled {
            let mut between = line.text.trim_end().chars().skip(indent + 1).step_by(2);
            if between.any(|c| symbol(c) != Some(BLANK)) {
                return Self::Columns { indent, stride: 1 };
            }
            slices::pause().await;
        }
        Self::Columns { indent, stride: 2 }
    }
}
