//! Graphviz's DOT language. `tokens` cuts the text up, `statements` follows the grammar, and
//! `meaning` makes a search problem of the attributes.

mod attributes;
mod meaning;
mod statements;
mod tokens;

use self::tokens::{Keyword, Token, Tokens};
use super::builder::{Mistake, ReadGraph};
use super::surroundings::MOST_LINES_ABOVE;
use crate::document::filled_lines;

/// For text that is known to be meant as DOT, such as that which is being typed.
#[cfg(any(test, feature = "game"))]
pub(crate) fn read_dot(text: &str) -> Result<ReadGraph, Mistake> {
    crate::maze::slices::finish(read(text))
}

pub(super) async fn read(text: &str) -> Result<ReadGraph, Mistake> {
    let first = filled_lines(text).next();
    let (line, rest) = beginning(text).unwrap_or((1, text));
    let mut read = meaning::graph(statements::read(Tokens::new(rest, line)).await?).await?;
    if let Some(title) = first.filter(|first| first.number < line) {
        read.notes.insert(0, title.skipped_as("a title"));
    }
    Ok(read)
}

/// The number of the line on which a graph begins, and the text from there on.
pub(super) fn beginning(text: &str) -> Option<(usize, &str)> {
    let lines = filled_lines(text).take(MOST_LINES_ABOVE + 1);
    let openings = lines.filter_map(|line| Some((opening(line.onwards(text))?, line)));
    let (_, line) = openings.min_by_key(|&(opening, _)| opening)?;
    Some((line.number, line.onwards(text)))
}

/// The surest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Opening {
    Whole,
    /// A graph with a mistake, or else a title. A maze's title may well begin with "Graph".
    DigraphWithoutBrace,
}

fn opening(text: &str) -> Option<Opening> {
    // The rows of a huge maze may look like comments.
    let mut tokens = Tokens::new(&text[..text.floor_char_boundary(1 << 16)], 1);
    tokens.take(&Token::Keyword(Keyword::Strict)).ok()?;
    let Token::Keyword(kind @ (Keyword::Graph | Keyword::Digraph)) = tokens.next().ok()?.0 else {
        return None;
    };
    match statements::name_and_brace(&mut tokens) {
        Ok(_) => Some(Opening::Whole),
        Err(_) => (kind == Keyword::Digraph).then_some(Opening::DigraphWithoutBrace),
    }
}
