//! A cost or an h, as people type it and spreadsheets save it.

use crate::document::excerpt;

const MARKS: [char; 2] = ['.', ','];
/// Marks that only ever part thousands.
const SPACERS: [char; 5] = [' ', '\u{a0}', '\u{202f}', '\'', '’'];

/// What a file says of the mark in a number such as 1,500 or 1.500.
#[derive(Clone, Copy)]
pub(super) struct DecimalMark {
    pub mark: char,
    /// Whether another number proves it, so that the other mark must part thousands.
    pub is_proved: bool,
}

impl DecimalMark {
    pub const USUAL: Self = Self { mark: '.', is_proved: false };

    /// The mark that can only be decimal in this number, if there is one.
    pub fn proved_by(text: &str) -> Option<char> {
        let mark = text[decimal_place(text)?..].chars().next()?;
        (is_number(text) && !is_grouped(text.split(mark))).then_some(mark)
    }
}

/// Whether it is meant as a number, even if [`amount`] refuses it.
pub(super) fn is_number(text: &str) -> bool {
    number(text).is_some()
}

/// A number from 0 up. `what` it is goes into the refusal.
pub(super) fn amount(what: &str, text: &str, decimal: DecimalMark) -> Result<f64, String> {
    let value = number(text).filter(|&value| value >= 0.0 && value.is_finite()).map(f64::abs);
    let value =
        value.ok_or_else(|| format!("{what} is a number from 0 up, not {}", excerpt(text)))?;
    match text.split_once(|mark| MARKS.contains(&mark) && mark != decimal.mark) {
        Some((before, after)) if !is_grouped([before, after].into_iter()) => Ok(value),
        Some((before, after)) if decimal.is_proved => {
            amount(what, &format!("{before}{after}"), decimal)
        }
        Some((before, after)) => Err(format!(
            "{text} may be {value} or {before}{after}; write it as {before}{}{after} or {before}{after}",
            decimal.mark
        )),
        None => Ok(value),
    }
}

/// The last point or comma, unless there are several of it.
fn decimal_place(text: &str) -> Option<usize> {
    text.rfind(MARKS).filter(|&at| text.matches(&text[at..=at]).count() == 1)
}

fn number(text: &str) -> Option<f64> {
    let text = text.replace('−', "-");
    let (whole, fraction) = match decimal_place(&text) {
        Some(at) => (&text[..at], format!(".{}", &text[at + 1..])),
        None => (&*text, String::new()),
    };
    let groups = whole.split(|mark| SPACERS.contains(&mark) || MARKS.contains(&mark));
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
