//! What a command fails with, and how the user is told.

use std::error::Error;

use crate::formats::{ReadError, WriteError};
use crate::generate::RecipeError;
use crate::solve::Refusal;
use crate::study::Skipped;

pub(super) type Failure = Box<dyn Error + Send + Sync>;

/// The library's message, with the flag that the user would change.
pub(super) fn with_flag(error: &(dyn Error + 'static)) -> String {
    if let Some(Skipped::Recipe(inner)) = error.downcast_ref() {
        with_flag(inner)
    } else if let Some(inner) = error.downcast_ref().and_then(WriteError::fault_in_settings) {
        with_flag(inner)
    } else if let Some(RecipeError::NotAPercentage { .. } | RecipeError::NoRoom { .. }) =
        error.downcast_ref()
    {
        // These begin with the name of the setting, which is also its flag.
        format!("--{error}")
    } else if let Some(Refusal::OrderNeedsSquares) = error.downcast_ref() {
        format!("--order: {error}")
    } else if error.downcast_ref().is_some_and(ReadError::may_need_walls_flipped) {
        format!("{error}; --wall chooses whether 0 or 1 is the wall")
    } else {
        error.to_string()
    }
}
