//! The attributes that bear on a search. Those that only style a picture are passed over.

use std::sync::Arc;

use super::tokens::{Token, Tokens, expected};
use crate::import::graphs::builder::Mistake;

/// In bytes. No number is longer, and a default's value is looked at once for each edge.
const LONGEST_VALUE: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, strum::EnumString, strum::Display)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub(super) enum Key {
    Cost,
    Weight,
    Label,
    Dir,
    Style,
    H,
    Pos,
    Start,
    Goal,
    // These are not read, but may have been meant as a cost or an h.
    Len,
    Length,
    Dist,
    Distance,
    W,
    Xlabel,
    Heuristic,
}

pub(super) struct Attribute {
    pub key: Key,
    pub value: String,
    pub line: usize,
}

/// At most one of each key.
#[derive(Clone, Default)]
pub(super) struct Attributes(Vec<Arc<Attribute>>);

impl Attributes {
    /// Reads the lists in square brackets that come next, of which there may be none.
    pub fn read(tokens: &mut Tokens) -> Result<Self, Mistake> {
        let mut all = Self::default();
        while tokens.take(&Token::Sign('['))? {
            while !tokens.take(&Token::Sign(']'))? {
                let (key, line) = tokens.name("an attribute or \"]\"")?;
                if !tokens.take(&Token::Sign('='))? {
                    let what = format!("\"=\" after the attribute {}", Token::Name(key));
                    return Err(expected(&what, (tokens.next()?.0, line)));
                }
                let (mut value, line) = tokens.name("a value")?;
                value.truncate(value.floor_char_boundary(LONGEST_VALUE));
                if let Ok(key) = key.parse() {
                    all.set(Arc::new(Attribute { key, value: value.trim().into(), line }));
                }
                while tokens.take(&Token::Sign(','))? || tokens.take(&Token::Sign(';'))? {}
            }
        }
        Ok(all)
    }

    /// An empty value counts as none: that is how Graphviz takes a default back.
    pub fn get(&self, key: Key) -> Option<&Attribute> {
        self.0.iter().map(Arc::as_ref).find(|it| it.key == key && !it.value.is_empty())
    }

    pub fn update(&mut self, newer: &Self) {
        newer.0.iter().for_each(|attribute| self.set(attribute.clone()));
    }

    fn set(&mut self, attribute: Arc<Attribute>) {
        self.0.retain(|older| older.key != attribute.key);
        self.0.push(attribute);
    }
}
