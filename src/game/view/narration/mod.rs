//! The maze and the searches in words, for whoever cannot see them. It tells no more than is drawn.

mod exploring;
mod stepping;
mod surroundings;
mod walking;

pub(crate) use surroundings::{Surroundings, is_junction, moves_in_words, offset_in_words};

use crate::game::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((exploring::plugin, stepping::plugin, walking::plugin));
}

/// Asks what to do, and all about the cell of the cursor or the walker.
#[derive(Event, Clone, Debug)]
pub(crate) struct TellPlace;

/// Asks how far each search has come, and what it has waiting.
#[derive(Event, Clone, Debug)]
pub(crate) struct TellSearches;
