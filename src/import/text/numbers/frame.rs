//! The smallest box round the walls, dots and marks of tile text, and what its sides are made of.

use std::ops::Range;

use super::verdict::{Side, Verdict};
use super::words::{is_digit, is_gap, words};
use crate::document::Line;
use crate::import::text::layout;
use crate::maze::slices;

pub(super) const WALLS: [char; 8] = ['#', 'X', 'x', '█', '%', '*', '+', '@'];

fn is_symbol(c: char) -> bool {
    !is_gap(c) && !is_digit(c)
}

/// Whether a line has more on it than numbers, or a size such as `7x5`.
pub(super) fn has_symbol(line: &Line) -> bool {
    line.text.contains(is_symbol) && line.size().is_none()
}

/// The lines from the first that has a symbol to the last.
pub(super) fn lines_with_symbols(lines: &[Line]) -> Option<Range<usize>> {
    Some(lines.iter().position(has_symbol)?..lines.iter().rposition(has_symbol)? + 1)
}

/// Each column of a line, as its place in the text and its first character. A column is a cell if
/// there is a separator, and otherwise a character.
fn columns(text: &str, separator: Option<char>) -> Vec<(usize, char)> {
    let Some(separator) = separator else {
        return text
            .char_indices()
            .map(|(at, c)| (at, if c.is_whitespace() { ' ' } else { c }))
            .collect();
    };
    let first = |cell: &str| cell.chars().find(|&c| !is_gap(c)).unwrap_or(' ');
    text.split(separator)
        .map(|cell| (cell.as_ptr().addr() - text.as_ptr().addr(), first(cell)))
        .collect()
}

/// A row, cut at the left or right side of the frame.
#[derive(Clone, Copy)]
pub(super) struct Parts<'a> {
    pub inside: &'a str,
    pub outside: &'a str,
    /// Whether the cell just outside is a digit.
    pub touches: bool,
}

pub(super) struct Frame {
    pub lines: Range<usize>,
    separator: Option<char>,
    /// The first and last column, and how far apart cells are.
    left: usize,
    right: usize,
    stride: usize,
    /// For each side, which of its cells are walls.
    sides: [Vec<bool>; 4],
    /// Which ASCII characters the cells have.
    seen: [bool; 128],
}

impl Frame {
    pub async fn of(all: &[Line<'_>]) -> Option<Self> {
        let lines = lines_with_symbols(all)?;
        let rows: Vec<Line> =
            all[lines.clone()].iter().copied().filter(|row| !row.is_blank()).collect();
        let separator = layout::separator(&rows).await;
        let (mut left, mut right) = (usize::MAX, 0);
        for row in &rows {
            let columns = columns(row.text, separator).into_iter().enumerate();
            for (x, _) in columns.filter(|&(_, (_, c))| is_symbol(c)) {
                (left, right) = (left.min(x), right.max(x));
            }
            slices::pause().await;
        }
        let has_gaps = |row: &Line| {
            row.text.chars().take(right + 1).skip(left + 1).step_by(2).all(char::is_whitespace)
        };
        let is_spaced = separator.is_none() && left < right && rows.iter().all(has_gaps);
        let (stride, sides) = (if is_spaced { 2 } else { 1 }, Default::default());
        let mut frame = Self { lines, separator, left, right, stride, sides, seen: [false; 128] };
        for (y, row) in rows.iter().enumerate() {
            let cells = frame.cells(row);
            cells.iter().filter(|c| c.is_ascii()).for_each(|&c| frame.seen[c as usize] = true);
            let walls: Vec<bool> = cells.iter().map(|c| WALLS.contains(c)).collect();
            let [top, bottom, left, right] = &mut frame.sides;
            left.push(*walls.first()?);
            right.push(*walls.last()?);
            if y == 0 {
                top.clone_from(&walls);
            }
            *bottom = walls;
            slices::pause().await;
        }
        Some(frame)
    }

    /// What a line has in the columns of the frame.
    fn cells(&self, line: &Line) -> Vec<char> {
        let columns = columns(line.text, self.separator);
        let places = (self.left..=self.right).step_by(self.stride);
        places.map(|x| columns.get(x).map_or(' ', |&(_, c)| c)).collect()
    }

    pub fn split<'a>(&self, text: &'a str, side: Side) -> Parts<'a> {
        let columns = columns(text, self.separator);
        let place = |x: usize| columns.get(x).map_or(text.len(), |&(at, _)| at);
        let ((inside, outside), next) = if side == Side::Left {
            let (before, after) = text.split_at(place(self.left));
            ((after, before), self.left.checked_sub(self.stride))
        } else {
            let (before, after) = text.split_at(place(self.right + 1));
            let separator = if self.right + 1 < columns.len() { self.separator } else { None };
            let before = separator.and_then(|c| before.strip_suffix(c)).unwrap_or(before);
            ((before, after), Some(self.right + self.stride))
        };
        let touches = next.and_then(|x| columns.get(x)).is_some_and(|&(_, c)| is_digit(c));
        Parts { inside, outside, touches }
    }

    pub fn width(&self) -> usize {
        self.sides[Side::Top as usize].len()
    }

    pub fn is_packed(&self) -> bool {
        self.separator.is_none() && self.stride == 1 && self.width() > 1
    }

    /// A line of spaces is a row, unless floor is written as dots.
    fn height(&self) -> usize {
        if self.has(b'.') { self.sides[Side::Left as usize].len() } else { self.lines.len() }
    }

    fn has(&self, symbol: u8) -> bool {
        self.seen[usize::from(symbol)]
    }

    /// Whether a blank could mean floor in this grid.
    pub fn allows_blanks(&self) -> bool {
        self.has(b' ') || !self.has(b'.')
    }

    /// Whether floor has a symbol that is no digit.
    pub fn has_plain_floor(&self) -> bool {
        self.has(b' ') || self.has(b'.')
    }

    /// Whether a wall runs all round, with a few gaps at most.
    pub fn is_walled(&self) -> bool {
        self.sides.iter().all(|side| {
            let walls = side.iter().filter(|&&wall| wall).count();
            matches!(side[..], [true, _, .., true]) && 2 * walls > side.len()
        })
    }

    /// Whether that wall has no gap on one side, so that no route could lead there.
    pub fn is_sealed(&self, side: Side) -> bool {
        self.is_walled() && !self.sides[side as usize].contains(&false)
    }

    /// Whether some lines hold just the width and the height, in either order.
    pub fn has_size(&self, lines: &[&Line]) -> bool {
        let numbers = |line: &&Line| line.size().map(Vec::from).or_else(|| line.numbers());
        let (width, height) = (self.width(), self.height());
        let numbers: Option<Vec<_>> = lines.iter().map(numbers).collect();
        numbers
            .is_some_and(|all| all.concat() == [width, height] || all.concat() == [height, width])
    }

    /// Whether a line has a digit for every cell, set apart as the cells are.
    pub fn is_filled_by(&self, line: &Line) -> bool {
        self.cells(line).iter().all(char::is_ascii_alphanumeric)
            && (self.separator.is_none() || words(line.text).all(|word| word.len() == 1))
    }

    /// A full row or column is costs, unless a guessed start would land in it, behind the wall.
    pub fn judge_full(&self, side: Side) -> Verdict {
        let has_start = b"SsAa".iter().any(|&mark| self.has(mark));
        let is_doubtful = self.is_sealed(side) && self.has_plain_floor() && !has_start;
        if is_doubtful { Verdict::Unsure } else { Verdict::Costs }
    }

    pub fn has_costs(&self) -> bool {
        (b'1'..=b'9').any(|digit| self.has(digit))
    }

    /// Whether the digits can be costs: none is 0, and 1 appears only if the grid has other costs.
    pub fn could_be_costs(&self, text: &str) -> bool {
        !text.contains('0') && (self.has_costs() || !text.contains('1'))
    }

    /// Whether a line with gaps is unlike a size or coordinates. Those are one, two or four small
    /// numbers, which begin at the left and stand close together.
    pub fn could_be_row(&self, line: &Line) -> bool {
        let cells: String = columns(line.text, self.separator).iter().map(|&(_, c)| c).collect();
        let least_gap = match self.separator {
            Some(_) => " ".into(),
            None => " ".repeat(self.stride + 1),
        };
        let is_indented = cells.len() - cells.trim_start().len() > self.left;
        let is_scattered = is_indented || cells.trim().contains(&least_gap);
        let longest = self.width().max(self.height());
        let is_large = |word: &str| !word.parse::<usize>().is_ok_and(|number| number <= longest);
        let count = words(line.text).count();
        let is_unusual = !matches!(count, 1 | 2 | 4) || words(line.text).any(is_large);
        let uses_blanks = is_scattered || count > 1 && self.is_packed();
        (self.allows_blanks() || !uses_blanks) && (is_scattered || is_unusual && self.has_costs())
    }
}
