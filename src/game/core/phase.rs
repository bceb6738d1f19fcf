//! The order of a frame's `Update`.

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    use Phase::{
        Act, Announce, Carve, Describe, Input, Judge, Move, Paint, Pose, Prepare, Present, Search,
    };
    let phases =
        (Input, Move, Act, Prepare, Carve, Announce, Present, Search, Judge, Pose, Describe, Paint);
    app.configure_sets(Update, phases.chain());
}

/// Each phase sees what the ones before it did.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Phase {
    /// Window events become actions.
    Input,
    /// Walkers spend the time since the last frame, which passed before those actions.
    Move,
    /// The actions are triggered.
    Act,
    /// The last frame's presentation and status are cleared.
    Prepare,
    Carve,
    /// The board says what changed, and a run that cannot go on is ended.
    Announce,
    /// The screen spawns its entities, and says what the panes show.
    Present,
    Search,
    /// All that depends on the searches and the walkers.
    Judge,
    /// Each walker is given the place where it is drawn.
    Pose,
    /// The screen writes the status line.
    Describe,
    /// The view, the marks and the textures.
    Paint,
}
