//! The action that steers the player, or the cat.

use super::heading::Heading;
use crate::game::prelude::*;

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(crate) enum Walk {
    Move(Heading),
    /// These keys are now held, or none is.
    Hold(Option<Heading>),
    /// Runs to the next junction.
    Dash(Dir),
    TakePortal,
    /// The pointer takes the lead at once, without resting on the player first.
    Grab,
}
