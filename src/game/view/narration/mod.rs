//! The maze and the searches in words, for whoever cannot see them. It tells no more than is drawn.

mod exploring;
mod stepping;
mod surroundings;
mod walking;

pub(crate) use exploring::TellPlace;
pub(crate) use stepping::TellSearches;
pub(crate) use surroundings::{
    Surroundings, direction_name, is_junction, moves_in_words, offset_in_words,
};

use crate::game::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((exploring::plugin, stepping::plugin, walking::plugin));
}
