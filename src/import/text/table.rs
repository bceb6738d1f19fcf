//! Splits lines into cells of one symbol each.

use super::layout::Layout;
use crate::document::{Fault, Legend, Line, Symbol, SymbolUse, is_emoji_style};
use crate::import::tally::{BLANK, SymbolId, Tally};
use crate::maze::slices;

/// How far a table may pass the limit on a side, since blank margins are dropped later.
const MARGIN: usize = 16;

/// Rows of symbols, which may differ in length.
pub(super) struct Table {
    pub rows: Vec<Row>,
    /// The column of the file that the first cell of a row is in, and how far apart cells are.
    pub first_column: usize,
    stride: usize,
    /// How many blank columns were cut from the left and the right of rows that are equally long.
    pub margins: [usize; 2],
    pub tally: Tally,
    filled_rows: usize,
    max_side: u32,
}

pub(super) struct Row {
    pub line: usize,
    pub cells: Vec<SymbolId>,
}

/// Whether a line has nothing in any cell.
pub(super) fn is_empty(line: &Line) -> bool {
    line.text.chars().all(|c| c.is_whitespace() || ",;\"".contains(c))
}

impl Table {
    pub fn new(max_side: u32) -> Self {
        let (rows, tally) = (Vec::new(), Tally::new());
        Self { rows, first_column: 1, stride: 1, margins: [0; 2], tally, filled_rows: 0, max_side }
    }

    pub async fn split(lines: &[Line<'_>], legend: &Legend, max_side: u32) -> Result<Self, Fault> {
        let (layout, mut table) = (Layout::of(lines, legend).await, Self::new(max_side));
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
                    let chars = line.text.trim_end().chars().filter(|&c| !is_emoji_style(c));
                    for c in chars.skip(indent).step_by(stride) {
                        if c == '\t' {
                            let cause = "'\\t' has no certain width; write spaces instead";
                            return Err(Fault::at(line.number, table.next_column(), cause));
                        }
                        table.push(c.encode_utf8(&mut [0; 4]))?;
                    }
                }
            }
            slices::pause().await;
        }
        if let Layout::Columns { indent, stride } = layout {
            let rows = lines.iter().filter(|line| !line.is_blank());
            let mut lengths =
                rows.map(|row| row.text.chars().filter(|&c| !is_emoji_style(c)).count());
            if let Some(length) = lengths.next().filter(|&first| lengths.all(|it| it == first)) {
                let right =
                    length.saturating_sub(indent).div_ceil(stride).saturating_sub(table.width());
                table.margins = [indent / stride, right];
            }
        }
        Ok(table)
    }

    /// Puts blank columns back on the left and the right.
    pub fn widen(&mut self, [left, right]: [usize; 2]) -> Result<(), Fault> {
        let width = left + self.width() + right;
        for row in &mut self.rows {
            if width > self.max_side as usize {
                return Err(Fault::too_big(row.line, self.max_side));
            }
            row.cells.splice(..0, std::iter::repeat_n(BLANK, left));
            row.cells.resize(width, BLANK);
        }
        self.first_column -= left * self.stride;
        Ok(())
    }

    fn add_words<'a>(
        &mut self,
        line: &Line,
        mut words: impl Iterator<Item = &'a str>,
    ) -> Result<(), Fault> {
        self.begin_row(line.number)?;
        words.try_for_each(|word| self.add_word(word))
    }

    pub fn begin_row(&mut self, line: usize) -> Result<(), Fault> {
        // Blank rows may yet be dropped, so they do not count.
        self.filled_rows += usize::from(self.rows.last().is_some_and(|row| !row.cells.is_empty()));
        if self.filled_rows > self.max_side as usize + MARGIN {
            return Err(Fault::too_big(line, self.max_side));
        }
        self.rows.push(Row { line, cells: Vec::new() });
        Ok(())
    }

    /// Adds a cell that may be padded or quoted.
    pub fn add_word(&mut self, word: &str) -> Result<(), Fault> {
        self.push(word.trim().trim_matches(['"', '\'']).trim())
    }

    fn push(&mut self, word: &str) -> Result<(), Fault> {
        if let Some(row) = self.rows.last_mut() {
            if row.cells.len() >= self.max_side as usize + MARGIN {
                return Err(Fault::too_big(row.line, self.max_side));
            }
            row.cells.push(self.tally.add_word(word)?);
        }
        Ok(())
    }

    fn next_column(&self) -> usize {
        self.column(self.rows.last().map_or(0, |row| row.cells.len()))
    }

    pub fn column(&self, x: usize) -> usize {
        self.first_column + x * self.stride
    }

    /// Whether spaces that could have been floor were read as separators.
    pub fn is_spaced(&self) -> bool {
        self.stride == 2 && self.width() > 1
    }

    /// Every symbol but the blank.
    pub fn symbols(&self) -> &[SymbolUse] {
        &self.tally.symbols[usize::from(BLANK) + 1..]
    }

    pub fn has_zero(&self) -> bool {
        self.tally.count(&Symbol::Number(0)) > 0
    }

    pub fn has_only_numbers(&self) -> bool {
        self.symbols().iter().all(|it| matches!(it.symbol, Symbol::Number(_)))
    }

    pub fn width(&self) -> usize {
        self.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)
    }

    /// The line, column and symbol of the first cell that is `wanted`.
    pub fn find(&self, wanted: impl Fn(&SymbolUse) -> bool) -> Option<(usize, usize, &Symbol)> {
        let wanted: Vec<bool> =
            self.tally.symbols.iter().map(|it| it.count > 0 && wanted(it)).collect();
        self.rows.iter().take_while(|_| wanted.contains(&true)).find_map(|row| {
            let x = row.cells.iter().position(|&id| wanted[usize::from(id)])?;
            Some((row.line, self.column(x), &self.tally.get(row.cells[x]).symbol))
        })
    }
}
