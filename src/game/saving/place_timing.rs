//! When the place is noted and stored.

use crate::game::board::Board;
use crate::game::opening::Opener;
use crate::game::prelude::*;
use crate::game::storage::{Autosave, NotePlace, Place};

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(Last, NotePlace.run_if(is_due))
        .add_systems(Last, (|mut place: ResMut<Place>| place.is_urgent = false).in_set(NotePlace));
}

/// While the game does not come to rest. A page gets no last frame to save in, and a disk is slow.
const INTERVAL: Duration =
    Duration::from_millis(if cfg!(target_arch = "wasm32") { 250 } else { 5000 });

#[derive(Default)]
struct LastNoted {
    at: Duration,
    has_moved_since: bool,
}

fn is_due(
    mut last: Local<LastNoted>,
    time: Res<Time<Real>>,
    awake: Res<Awake>,
    exits: MessageReader<AppExit>,
    board: Res<Board>,
    autosave: Res<Autosave>,
    opener: Res<Opener>,
    queue: Res<ActionQueue>,
    place: Res<Place>,
) -> bool {
    last.has_moved_since |= awake.is_moving();
    // The parts must all be about one maze, and the next launch must be able to make it.
    let is_in_between = board
        .own()
        .carving
        .as_ref()
        .is_some_and(|carving| carving.choosing.is_some() || !board.own().is_only_a_recipe());
    let is_busy = autosave.is_saving() || opener.is_reading() || !queue.is_empty();
    let has_come_to_rest = last.has_moved_since && !awake.is_moving();
    let is_time = place.is_urgent || has_come_to_rest || time.elapsed() > last.at + INTERVAL;
    let is_due = !is_in_between && (!exits.is_empty() || (is_time && !is_busy));
    if is_due {
        *last = LastNoted { at: time.elapsed(), has_moved_since: false };
    }
    is_due
}
