//! A sentence of a verdict, kept apart from its language. The words are in `marking.ftl`.

use std::fmt;

use crate::teach::language::Language;

macro_rules! on_graph {
    ($($message:literal),+) => { &[$(($message, concat!($message, "-on-graph"))),+] };
}

/// The messages that speak of cells or a maze in some language, each with its twin for a graph.
pub(super) const ON_GRAPH: &[(&str, &str)] = on_graph![
    "marking-right-no-route",
    "marking-repeats",
    "marking-too-many-repeats",
    "marking-not-a-cell",
    "marking-not-open",
    "marking-not-least",
    "marking-not-nearest",
    "marking-not-deepest",
    "marking-not-newest",
    "marking-empty-order",
    "marking-stopped",
    "marking-stopped-at-sight",
    "mistake-first-sight",
    "mistake-first-way-kept",
    "mistake-fits-another"
];

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Sentence {
    pub message: &'static str,
    pub words: Vec<(&'static str, Word)>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Word {
    Text(String),
    /// Plain digits and perhaps a point, which the game writes as its language does.
    Number(String),
}

impl Sentence {
    pub(super) fn new(message: &'static str) -> Self {
        Self { message, words: Vec::new() }
    }

    pub(super) fn speak_of_nodes(&mut self) {
        let twin = ON_GRAPH.iter().find(|(message, _)| *message == self.message);
        self.message = twin.map_or(self.message, |(_, twin)| twin);
    }

    pub(super) fn with(mut self, name: &'static str, text: impl ToString) -> Self {
        self.words.push((name, Word::Text(text.to_string())));
        self
    }

    pub(super) fn counting(mut self, name: &'static str, count: impl ToString) -> Self {
        self.words.push((name, Word::Number(count.to_string())));
        self
    }

    /// Two numbers, with as many decimals as it takes to tell them apart.
    pub(super) fn contrasting(mut self, numbers: [(&'static str, f64); 2]) -> Self {
        let written = |decimals: usize| numbers.map(|(_, number)| format!("{number:.decimals$}"));
        let texts = (2..7).map(written).find(|[one, other]| one != other).unwrap_or(written(2));
        for ((name, _), text) in numbers.into_iter().zip(texts) {
            let short = text.trim_end_matches('0').trim_end_matches('.');
            self.words.push((name, Word::Number(short.into())));
        }
        self
    }
}

/// In English, for the command line.
impl fmt::Display for Sentence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words = self.words.iter();
        let words = words.map(|(name, Word::Text(word) | Word::Number(word))| (*name, &**word));
        f.write_str(&Language::default().message(self.message, &words.collect::<Vec<_>>()))
    }
}
