//! A matrix written as a nested array, as it is copied out of a program.

use super::blocks::check_one_grid;
use super::given_ends::{is_one_of, names_an_end};
use super::table::Table;
use crate::document::{Fault, Line, excerpt, filled_lines};
use crate::maze::slices;

const OPENERS: [char; 2] = ['[', '{'];
const CLOSERS: [char; 2] = [']', '}'];

/// How far down, and how far along its line, an array may begin.
const MOST_LINES_ABOVE: usize = 32;
const LONGEST_DECLARATION: usize = 400;
const MOST_BYTES_ABOVE: usize = 1 << 16;

/// What programs call a maze, and a list of cells or of moves.
const MAZES: [&str; 7] = ["maze", "grid", "map", "matrix", "board", "level", "lab"];
const LISTS: [&str; 6] = ["wall", "obstacle", "block", "move", "dir", "path"];

/// The place of the bracket that opens an array, if the text has one near its top. Of several, it
/// is the first that is named as a maze.
pub(super) fn find(text: &str) -> Option<usize> {
    let text = &text[..text.floor_char_boundary(MOST_BYTES_ABOVE)];
    let mut all = filled_lines(text).take(MOST_LINES_ABOVE).flat_map(|line| {
        let offset = line.text.as_ptr().addr() - text.as_ptr().addr();
        let head = &line.text[..line.text.floor_char_boundary(LONGEST_DECLARATION)];
        // The brackets of a type, as in `int maze[7][7] =`, come before the equals sign.
        let value = if head.starts_with(OPENERS) { 0 } else { head.find('=').unwrap_or(0) };
        let brackets = head[value..].match_indices(OPENERS).map(move |(at, _)| offset + value + at);
        brackets.filter(move |&at| {
            let inside = skip_filler(&text[at + 1..]);
            let is_bare_row = at == offset && inside.starts_with(['0', '1']) && !line.is_title();
            (inside.starts_with(OPENERS) || is_bare_row) && !names_an_end(name_before(text, at))
        })
    });
    all.clone().find(|&at| is_one_of(name_before(text, at), &MAZES)).or_else(|| all.next())
}

/// The last word of the key or the variable whose value has a bracket at `at`.
fn name_before(text: &str, at: usize) -> &str {
    let is_in_value = |c: char| c.is_whitespace() || c.is_ascii_digit() || "[],".contains(c);
    let key = text[..at].trim_end_matches(is_in_value).strip_suffix([':', '=']).unwrap_or_default();
    key.rsplit(|c: char| !c.is_alphabetic()).find(|word| !word.is_empty()).unwrap_or_default()
}

/// The rows of a matrix as MATLAB has it, `[0 1; 1 0]`, if the text has one near its top.
pub(super) fn matlab_rows(text: &str, max_side: u32) -> Option<Vec<Line<'_>>> {
    let (head, rest) = text.split_once('[').filter(|(head, _)| head.len() < MOST_BYTES_ABOVE)?;
    if !head.trim_end().ends_with('=') {
        return None;
    }
    let (body, _) = rest.split_once(']')?;
    let above = head.matches('\n').count();
    let rows = filled_lines(body).flat_map(|line| {
        line.text
            .split(';')
            .map(move |text| Line { number: above + line.number, text: text.trim() })
    });
    let rows: Vec<_> = rows.filter(|row| !row.is_blank()).take(max_side as usize + 64).collect();
    let is_numeric =
        |row: &Line| row.text.chars().all(|c| c.is_ascii_digit() || " \t,.-".contains(c));
    (rows.len() > 1 && rows.iter().all(is_numeric)).then_some(rows)
}

/// The rows of an array of strings, such as `["#S#", "#G#"]`, if the text has one near its top.
pub(super) fn quoted_rows(text: &str, max_side: u32) -> Option<Vec<Line<'_>>> {
    let head = &text[..text.floor_char_boundary(MOST_BYTES_ABOVE)];
    head.match_indices(OPENERS).take(MOST_LINES_ABOVE).find_map(|(at, _)| {
        let (mut cursor, mut rows) = (Cursor { rest: text, line: 1 }, Vec::new());
        cursor.take(at + 1);
        // A lattice has two lines a row. One more than that is enough to be refused.
        while !cursor.eat(&CLOSERS) && rows.len() < 2 * max_side as usize + 64 {
            let row = cursor.value().strip_prefix(['"', '\''])?.strip_suffix(['"', '\''])?;
            rows.push(Line { number: cursor.line, text: row });
            cursor.eat(&[',']);
        }
        let width = rows.first()?.text.chars().count();
        let is_even = rows.iter().all(|row| row.text.chars().count() == width);
        (is_even && width > 1 && rows.len() > 1).then_some(rows)
    })
}

/// Skips spaces, comments, and the `vec!` before a row in Rust.
fn skip_filler(mut text: &str) -> &str {
    loop {
        text = text.trim_start();
        text = if text.starts_with("//") || text.starts_with('#') {
            text.trim_start_matches(|c| c != '\n' && c != '\r')
        } else if let Some((_, rest)) = text.strip_prefix("/*").and_then(|t| t.split_once("*/")) {
            rest
        } else if let Some(rest) = text.strip_prefix("vec!") {
            rest
        } else {
            return text;
        };
    }
}

/// The unread text, and the line that it begins on.
struct Cursor<'a> {
    rest: &'a str,
    line: usize,
}

impl<'a> Cursor<'a> {
    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.line += taken.bytes().filter(|&byte| byte == b'\n').count();
        self.rest = rest;
        taken
    }

    fn skip_filler(&mut self) {
        self.take(self.rest.len() - skip_filler(self.rest).len());
    }

    /// Passes the next character if it is one of `wanted`.
    fn eat(&mut self, wanted: &[char]) -> bool {
        self.skip_filler();
        self.rest.starts_with(wanted) && !self.take(1).is_empty()
    }

    /// The next value, with its quotes if it has any. It is empty if none comes next.
    fn value(&mut self) -> &'a str {
        let ends = |c: char| c.is_whitespace() || ",[]{}/#".contains(c);
        let length = match self.rest.chars().next() {
            Some(quote @ ('"' | '\'')) => self.rest[1..].find(quote).map(|inside| inside + 2),
            _ => self.rest.find(ends),
        };
        self.take(length.unwrap_or(self.rest.len()))
    }

    fn lacking(&self, what: &str) -> Fault {
        let cause = if self.rest.is_empty() {
            "the array is cut short"
        } else {
            "the array is not well formed"
        };
        Fault::on_line(self.line, format!("{cause}: {what} should come here"))
    }
}

pub(super) async fn read(
    text: &str,
    start: usize,
    max_side: u32,
    notes: &mut Vec<String>,
) -> Result<Table, Fault> {
    let (mut cursor, mut table) = (Cursor { rest: text, line: 1 }, Table::new(max_side));
    let above = cursor.take(start).rsplit_once(['\n', '\r']).map_or("", |(above, _)| above);
    let is_object =
        text.trim_start().strip_prefix('{').is_some_and(|it| it.trim_start().starts_with('"'));
    let titles = if is_object { "" } else { above };
    for line in filled_lines(titles) {
        if !line.is_title() && line.numbers().is_none() && !line.text.contains(['=', '{', '/']) {
            return Err(Fault::on_line(line.number, "this is not part of the array below it"));
        }
        notes.push(line.skipped_as("a title"));
    }
    // A program that prints a row at a time puts no brackets round the whole.
    let is_nested = skip_filler(&cursor.rest[1..]).starts_with(OPENERS) && cursor.eat(&OPENERS);
    if !is_nested {
        let rows = filled_lines(text).skip_while(|line| line.number < cursor.line);
        check_one_grid(&rows.take(2 * max_side as usize).collect::<Vec<_>>())?;
    }
    while cursor.eat(&OPENERS) {
        table.begin_row(cursor.line)?;
        loop {
            cursor.skip_filler();
            match cursor.value() {
                "" => return Err(cursor.lacking("a value")),
                value => table.add_word(value)?,
            }
            cursor.eat(&[',']);
            if cursor.eat(&CLOSERS) {
                break;
            }
        }
        cursor.eat(&[',']);
        slices::pause().await;
    }
    if is_nested && !cursor.eat(&CLOSERS) || !is_nested && !cursor.rest.is_empty() {
        return Err(cursor.lacking("a bracket"));
    }
    if cursor.rest.contains(char::is_alphanumeric) {
        let rest = cursor.rest.trim_start_matches(|c: char| !c.is_alphanumeric());
        cursor.take(cursor.rest.len() - rest.len());
        let first = excerpt(rest.lines().next().unwrap_or_default());
        notes.push(format!(
            "the text after the array, from line {}, has no cells: {first}",
            cursor.line
        ));
    }
    let name = name_before(text, start);
    if table.width() == 2 && is_one_of(name, &LISTS) {
        let cause = format!("{} is a list of pairs; a maze is rows of cells", excerpt(name));
        return Err(Fault::on_line(table.rows[0].line, cause));
    }
    Ok(table)
}
