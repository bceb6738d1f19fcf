//! Translation, and the names and numbers that sentences are made of. The text is in `assets/text`.

mod bundle;
mod names;
mod numbers;

pub(crate) use bundle::*;
pub(crate) use names::*;
pub(crate) use numbers::*;

pub(crate) use crate::language::Language;
