//! Many searches in one maze, which may change between them.

mod definition;
mod edits;
mod event;
mod fields;
mod kind;
mod navigator;
mod nearest;
mod questions;
mod routes;
#[cfg(feature = "serde")]
mod saved;
mod snapshot;
mod stepping;
mod stepping_state;

pub use definition::{Searcher, SearcherError};
pub use event::SearchEvent;
pub use navigator::Navigator;
