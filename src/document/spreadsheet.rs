//! Keeps a field of CSV from being run as a formula.

/// Where a spreadsheet's separator is not a comma, a cell can also begin in the middle of a field.
const BREAKS: [char; 4] = [';', '\t', '\r', '\n'];

/// Puts an apostrophe before each cell that begins with a sign.
pub(crate) fn as_text(field: &str) -> String {
    let cells = field.split_inclusive(BREAKS);
    cells.flat_map(|cell| [if is_formula(cell) { "'" } else { "" }, cell]).collect()
}

/// Undoes [`as_text`].
pub(crate) fn from_text(field: &str) -> String {
    let cells = field.split_inclusive(BREAKS);
    cells.map(|cell| cell.strip_prefix('\'').filter(|it| is_formula(it)).unwrap_or(cell)).collect()
}

fn is_formula(cell: &str) -> bool {
    let cell = cell.trim_start_matches(|c: char| c.is_whitespace() || matches!(c, '"' | '\''));
    cell.starts_with(['=', '+', '-', '@'])
}
