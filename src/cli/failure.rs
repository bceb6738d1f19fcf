//! What a command fails with, and how the user is told.

use crate::formats::ReadError;
use crate::generate::RecipeError;
use crate::solve::Refusal;
use crate::study::Skipped;

pub(super) type Failure = Box<dyn std::error::Error + Send + Sync>;

/// The library's message, with the flag that the user would change.
pub(super) fn with_flag(failure: &Failure) -> String {
    let recipe = match failure.downcast_ref() {
        Some(Skipped::Recipe(error)) => Some(error),
        _ => failure.downcast_ref(),
    };
    // These begin with the name of the setting, which is also its flag.
    if let Some(RecipeError::NotAPercentage { .. } | RecipeError::NoRoom { .. }) = recipe {
        format!("--{failure}")
    } else if let Some(Refusal::OrderNeedsSquares) = failure.downcast_ref() {
        format!("--order: {failure}")
    } else if failure.downcast_ref().is_some_and(ReadError::may_need_walls_flipped) {
        format!("{failure}; --wall chooses whether 0 or 1 is the wall")
    } else {
        failure.to_string()
    }
}
