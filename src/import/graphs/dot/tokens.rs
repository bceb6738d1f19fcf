//! The words and signs of DOT, without its comments.

use std::fmt;

use crate::document::{excerpt, line_breaks};
use crate::import::graphs::builder::Mistake;
use crate::import::graphs::surroundings::FENCE;

/// What a word processor makes of `->`, `--` and quotes. Graphviz would take them for letters.
const TYPOGRAPHY: [char; 9] = ['→', '←', '↔', '–', '—', '“', '”', '„', '‘'];

#[derive(Clone, Copy, Debug, PartialEq, strum::EnumString, strum::Display)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub(super) enum Keyword {
    Strict,
    Graph,
    Digraph,
    Subgraph,
    Node,
    Edge,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Token {
    Keyword(Keyword),
    /// A word, a number, or what stands in quotes or angle brackets.
    Name(String),
    /// `->` or `--`.
    Edge {
        is_arrow: bool,
    },
    Sign(char),
    End,
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Keyword(word) => write!(f, "the keyword {word}, which as a name needs quotes"),
            Self::Name(name) => f.write_str(&excerpt(name)),
            Self::Edge { is_arrow } => f.write_str(if *is_arrow { "\"->\"" } else { "\"--\"" }),
            Self::Sign(sign) if TYPOGRAPHY.contains(sign) => {
                write!(f, "\"{sign}\"; type ->, -- and quotes as plain characters")
            }
            Self::Sign(sign) => f.write_str(&excerpt(&sign.to_string())),
            Self::End => f.write_str("the end of the text"),
        }
    }
}

pub(super) struct Tokens<'a> {
    rest: &'a str,
    line: usize,
    /// The line of the latest token, which is also given for the end.
    last_line: usize,
    peeked: Option<(Token, usize)>,
}

impl<'a> Tokens<'a> {
    /// `line` is the number of the text's first.
    pub fn new(text: &'a str, line: usize) -> Self {
        Self { rest: text, line, last_line: line, peeked: None }
    }

    /// The next token, with the line on which it begins.
    pub fn next(&mut self) -> Result<(Token, usize), Mistake> {
        if let Some(peeked) = self.peeked.take() {
            return Ok(peeked);
        }
        self.skip_blanks()?;
        if !self.rest.is_empty() {
            self.last_line = self.line;
        }
        Ok((self.token()?, self.last_line))
    }

    pub fn peek(&mut self) -> Result<&Token, Mistake> {
        let next = self.next()?;
        Ok(&self.peeked.insert(next).0)
    }

    /// Passes the next token if it is this one.
    pub fn take(&mut self, wanted: &Token) -> Result<bool, Mistake> {
        self.peek()?;
        Ok(self.peeked.take_if(|(token, _)| token == wanted).is_some())
    }

    /// `what` is expected goes into the refusal.
    pub fn name(&mut self, what: &str) -> Result<(String, usize), Mistake> {
        match self.next()? {
            (Token::Name(name), line) => Ok((name, line)),
            other => Err(expected(what, other)),
        }
    }

    fn token(&mut self) -> Result<Token, Mistake> {
        let Some(first) = self.rest.chars().next() else { return Ok(Token::End) };
        Ok(match first {
            '"' => Token::Name(self.joined_strings()?),
            '<' if !self.rest.starts_with("<-") => Token::Name(self.html()?),
            _ if self.rest.starts_with("->") || self.rest.starts_with("--") => {
                Token::Edge { is_arrow: self.advance(2) == "->" }
            }
            _ => match word_length(self.rest) {
                0 => {
                    self.advance(first.len_utf8());
                    Token::Sign(first)
                }
                length => {
                    let word = self.advance(length);
                    word.parse().map_or_else(|_| Token::Name(word.into()), Token::Keyword)
                }
            },
        })
    }

    /// Passes so many bytes, and gives them.
    fn advance(&mut self, length: usize) -> &'a str {
        let (passed, rest) = self.rest.split_at(length);
        self.line += line_breaks(passed);
        self.rest = rest;
        passed
    }

    fn skip_blanks(&mut self) -> Result<(), Mistake> {
        loop {
            self.advance(self.rest.len() - self.rest.trim_start().len());
            if ["//", "#", FENCE].iter().any(|opening| self.rest.starts_with(opening)) {
                self.advance(self.rest.find(['\n', '\r']).unwrap_or(self.rest.len()));
            } else if let Some(comment) = self.rest.strip_prefix("/*") {
                let length = comment.find("*/").ok_or_else(|| self.unclosed("comment"))?;
                self.advance(length + "/**/".len());
            } else {
                return Ok(());
            }
        }
    }

    /// Strings in quotes, with `+` between them.
    fn joined_strings(&mut self) -> Result<String, Mistake> {
        let mut text = String::new();
        loop {
            self.add_string(&mut text)?;
            self.skip_blanks()?;
            if !self.rest.starts_with('+') {
                return Ok(text);
            }
            self.advance(1);
            self.skip_blanks()?;
            if !self.rest.starts_with('"') {
                return Err(Mistake::on_line(self.line, "+ joins only texts in quotes"));
            }
        }
    }

    fn add_string(&mut self, text: &mut String) -> Result<(), Mistake> {
        let mut characters = self.rest.char_indices().skip(1).peekable();
        while let Some((at, character)) = characters.next() {
            let mut take = |wanted| characters.next_if(|&(_, next)| next == wanted).is_some();
            match character {
                '"' => {
                    self.advance(at + 1);
                    return Ok(());
                }
                '\\' if take('"') => text.push('"'),
                '\\' if take('\\') => text.push('\\'),
                // A backslash at the end of a line joins it to the next.
                '\\' if take('\r') | take('\n') => {}
                other => text.push(other),
            }
        }
        Err(self.unclosed("quote"))
    }

    /// What stands between `<` and the `>` that matches it.
    fn html(&mut self) -> Result<String, Mistake> {
        let mut depth = 0_usize;
        let end = self.rest.find(|character| {
            depth = depth + usize::from(character == '<') - usize::from(character == '>');
            depth == 0
        });
        let end = end.ok_or_else(|| self.unclosed("<"))?;
        Ok(self.advance(end + 1)[1..end].into())
    }

    fn unclosed(&self, what: &str) -> Mistake {
        Mistake::on_line(self.line, format!("this {what} is never closed"))
    }
}

pub(super) fn expected(what: &str, (found, line): (Token, usize)) -> Mistake {
    Mistake::on_line(line, format!("expected {what}, not {found}"))
}

/// In bytes. Unlike Graphviz, it keeps `2a` and `1e-3` in one piece.
fn word_length(text: &str) -> usize {
    let is_letter = |it: char| match it.is_ascii() {
        true => it.is_ascii_alphanumeric() || matches!(it, '_' | '.'),
        false => !it.is_whitespace() && !TYPOGRAPHY.contains(&it),
    };
    let begins_number = |text: &str| text.starts_with(|it: char| it.is_ascii_digit() || it == '.');
    let is_sign_at = |at: usize| {
        let is_exponent =
            begins_number(text.trim_start_matches('-')) && text[..at].ends_with(['e', 'E']);
        text[at..].strip_prefix(['-', '+']).is_some_and(begins_number) && (at == 0 || is_exponent)
    };
    let end = text.char_indices().find(|&(at, it)| !is_letter(it) && !is_sign_at(at));
    end.map_or(text.len(), |(at, _)| at)
}
