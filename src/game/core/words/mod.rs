//! Translation, and the names and numbers that sentences are made of. The text is in `assets/text`.

mod bundle;
mod language;
mod names;
mod numbers;

pub(crate) use bundle::*;
pub(crate) use language::*;
pub(crate) use names::*;
pub(crate) use numbers::*;
