//! Splits a line at spaces and at the separators of a spreadsheet.

pub(super) fn is_gap(c: char) -> bool {
    c.is_whitespace() || ",;\"".contains(c)
}

pub(super) fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}

pub(super) fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(is_gap).filter(|word| !word.is_empty())
}
