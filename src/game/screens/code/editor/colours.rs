//! Python's colours, for the desktop's editor.

use bevy_egui::egui::TextFormat;
use bevy_egui::egui::text::LayoutJob;

use crate::game::prelude::*;

const KEYWORDS: &str = "False None True and as assert async await break class continue def del elif \
    else except finally for from global if import in is lambda nonlocal not or pass raise return try \
    while with yield";

#[derive(Clone, Copy, Debug, PartialEq)]
enum Token {
    Keyword,
    /// The name that `def` or `class` gives.
    Defined,
    Text,
    Number,
    Comment,
    Other,
}

pub(super) fn coloured(code: &str, font: &FontId, palette: &Palette) -> LayoutJob {
    let mut job = LayoutJob::default();
    // An empty text needs its font too, for the cursor's height.
    for (token, text) in tokens(code).chain(code.is_empty().then_some((Token::Other, ""))) {
        let ink = match token {
            Token::Keyword => palette.solver(Solver::BFS),
            Token::Defined => palette.highlight,
            Token::Text => palette.start,
            Token::Number => palette.solver(Solver::DFS),
            Token::Comment => palette.muted,
            Token::Other => palette.text,
        };
        job.append(text, 0.0, TextFormat::simple(font.clone(), ink));
    }
    job
}

fn tokens(mut rest: &str) -> impl Iterator<Item = (Token, &str)> {
    let is_in_word = |c: char| c.is_alphanumeric() || c == '_';
    let mut last_word = "";
    std::iter::from_fn(move || {
        let until = |ends: &dyn Fn(char) -> bool| rest.find(ends).unwrap_or(rest.len());
        let (token, length) = match rest.chars().next()? {
            '#' => (Token::Comment, until(&|c| c == '\n')),
            '"' | '\'' => (Token::Text, length_of_string(rest)),
            '0'..='9' => (Token::Number, until(&|c| !is_in_word(c) && c != '.')),
            first if is_in_word(first) => {
                let word = &rest[..until(&|c| !is_in_word(c))];
                match std::mem::replace(&mut last_word, word) {
                    "def" | "class" => (Token::Defined, word.len()),
                    _ if KEYWORDS.split(' ').any(|it| it == word) => (Token::Keyword, word.len()),
                    _ => (Token::Other, word.len()),
                }
            }
            _ => (Token::Other, until(&|c| is_in_word(c) || "#\"'".contains(c))),
        };
        let text;
        (text, rest) = rest.split_at(length);
        Some((token, text))
    })
}

/// One that is not closed ends with its line or, if it has three quotes, with the code.
fn length_of_string(code: &str) -> usize {
    let is_long = code.starts_with("\"\"\"") || code.starts_with("'''");
    let quote = &code[..if is_long { 3 } else { 1 }];
    let mut characters = code.char_indices().skip(quote.len());
    while let Some((at, character)) = characters.next() {
        match character {
            '\\' => _ = characters.next(),
            '\n' if !is_long => return at,
            _ if code[at..].starts_with(quote) => return at + quote.len(),
            _ => {}
        }
    }
    code.len()
}

#[cfg(test)]
mod tests {
    use super::Token::{Comment, Defined, Keyword, Number, Other, Text};
    use super::tokens;

    #[test]
    fn nothing_in_a_string_or_a_comment_is_code() {
        let code = "def é1():\n \"\"\"if\n\" #\"\"\" 'a\\'b' 1.5 # 'or\n'open\nin";
        assert_eq!(tokens(code).map(|it| it.1).collect::<String>(), code);
        let marked: Vec<_> = tokens(code).filter(|it| it.0 != Other).collect();
        let texts = [(Text, "\"\"\"if\n\" #\"\"\""), (Text, "'a\\'b'")];
        let end = [(Number, "1.5"), (Comment, "# 'or"), (Text, "'open"), (Keyword, "in")];
        assert_eq!(marked, [&[(Keyword, "def"), (Defined, "é1")][..], &texts, &end].concat());
    }
}
