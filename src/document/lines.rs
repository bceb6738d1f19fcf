//! Numbered lines of text, the titles that people put above a grid, and quotes for messages.

use std::borrow::Cow;

#[derive(Clone, Copy)]
pub(crate) struct Line<'a> {
    /// Counted from 1, as an editor does.
    pub number: usize,
    pub text: &'a str,
}

impl Line<'_> {
    /// The `text` that it is a line of, from where it begins.
    pub fn onwards<'t>(&self, text: &'t str) -> &'t str {
        &text[self.text.as_ptr().addr() - text.as_ptr().addr()..]
    }

    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }

    /// Whether it has two adjacent letters, one of which no grid uses.
    pub fn is_title(&self) -> bool {
        let is_foreign = |c: char| !"XSAGEBO".contains(c.to_ascii_uppercase());
        let mut pairs = self.text.chars().zip(self.text.chars().skip(1)).take(1 << 16);
        pairs.any(|(a, b)| {
            a.is_alphabetic() && b.is_alphabetic() && (is_foreign(a) || is_foreign(b))
        })
    }

    /// The numbers on a short line of nothing else, such as `7 7`, `7x7` or `7,7,,,`.
    pub fn numbers(&self) -> Option<Vec<usize>> {
        const MOST: usize = 8;
        let words = self.text.split(|c: char| c.is_whitespace() || ",;\"".contains(c));
        let number = |word: &str| {
            let is_plain = word.len() <= 4 && (word == "0" || !word.starts_with(['0', '+']));
            if is_plain { word.parse().ok() } else { None }
        };
        let words = words.filter(|word| !word.is_empty());
        let numbers: Vec<usize> = words.take(MOST + 1).map(number).collect::<Option<_>>()?;
        (1..=MOST).contains(&numbers.len()).then_some(numbers)
    }

    /// The two numbers of what may be a size line.
    pub fn size(&self) -> Option<[usize; 2]> {
        let numbers = |text| Line { text, ..*self }.numbers();
        let both = match self.text.split_once(['x', 'X', '×']) {
            Some((before, after)) => [numbers(before)?, numbers(after)?].concat(),
            None => self.numbers()?,
        };
        both.try_into().ok()
    }

    /// The note for a line that was skipped as `what`.
    pub fn skipped_as(&self, what: &str) -> String {
        format!("line {} was skipped as {what}: {}", self.number, excerpt(self.text))
    }
}

pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// Every line that is not empty, including those with only spaces.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    let texts = text.lines().flat_map(|line| line.split('\r'));
    texts.zip(1..).map(|(text, number)| Line { number, text }).filter(|line| !line.text.is_empty())
}

pub(crate) fn line_breaks(text: &str) -> usize {
    text.matches(['\n', '\r']).count() - text.matches("\r\n").count()
}

/// Every line with more than spaces on it, trimmed.
pub(crate) fn filled_lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    lines(text).filter(|line| !line.is_blank()).map(|line| Line { text: line.text.trim(), ..line })
}

/// What follows `word` on a line that begins with it, in any letter case.
pub(crate) fn after_word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let (first, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    first.eq_ignore_ascii_case(word).then(|| rest.trim())
}

/// The start of some input, made fit to quote in a one-line message.
pub(crate) fn excerpt(text: &str) -> String {
    let mut rest = text.trim().chars();
    let printable = |c: char| if c.is_control() { c.escape_debug().to_string() } else { c.into() };
    let start: String = rest.by_ref().take(40).map(printable).collect();
    format!("\"{start}{}\"", if rest.next().is_some() { "…" } else { "" })
}

/// The end of a path says more than its beginning.
pub(crate) fn excerpt_of_path(path: &str) -> String {
    excerpt(&path[path.ceil_char_boundary(path.len().saturating_sub(40))..])
}
