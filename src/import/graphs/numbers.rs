//! A cost or an h, as people type it and spreadsheets save it.

use crate::document::excerpt;

/// Marks that only ever part thousands.
const SPACERS: [char; 5] = [' ', '\u{a0}', '\u{202f}', '\'', '’'];

/// What the rest of a file says of the mark in a number such as 1,500 or 1.500.
#[derive(Clone, Copy)]
pub(super) enum DecimalMark {
    /// A point is taken for decimal, and a comma only where it cannot part thousands.
    Point,
    /// The other way round.
    Comma,
}

/// Whether it is meant as a number, even if [`amount`] refuses it.
pub(super) fn is_number(text: &str) -> bool {
    number(text).is_some()
}

/// A number from 0 up. `what` it is goes into the refusal.
pub(super) fn amount(what: &str, text: &str, mark: DecimalMark) -> Result<f64, String> {
    let text = text.trim();
    let value = number(text).filter(|&value| value >= 0.0 && value.is_finite());
    let value =
        value.ok_or_else(|| format!("{what} is a number from 0 up, not {}", excerpt(text)))?;
    let other_mark = match mark {
        DecimalMark::Point => ',',
        DecimalMark::Comma => '.',
    };
    match text.split_once(other_mark) {
        Some((before, after)) if is_grouped([before, after].into_iter()) => Err(format!(
            "{text} may be {value} or {before}{after}; write it without a mark for thousands, and \
             with two or four decimals"
        )),
        _ => Ok(value.abs()),
    }
}

/// A last point or comma is decimal, unless there are several of it.
fn number(text: &str) -> Option<f64> {
    let text = text.trim().replace('−', "-");
    let is_decimal = |&at: &usize| text.matches(&text[at..=at]).count() == 1;
    let (whole, fraction) = match text.rfind(['.', ',']).filter(is_decimal) {
        Some(at) => (&text[..at], format!(".{}", &text[at + 1..])),
        None => (&*text, String::new()),
    };
    let groups = whole.split(|mark| SPACERS.contains(&mark) || matches!(mark, '.' | ','));
    let whole = if is_grouped(groups.clone()) { groups.collect() } else { whole.to_owned() };
    // Rust would also read "inf" and "nan".
    let has_digit = text.contains(|it: char| it.is_ascii_digit());
    (whole + &fraction).parse().ok().filter(|_| has_digit)
}

/// Whether these could be the thousands of one number.
fn is_grouped<'a>(mut groups: impl Iterator<Item = &'a str>) -> bool {
    let are_digits = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
    let first = groups.next().unwrap_or_default().trim_start_matches('-');
    let begins = (1..=3).contains(&first.len()) && are_digits(first) && !first.starts_with('0');
    begins && groups.all(|group| group.len() == 3 && are_digits(group))
}
