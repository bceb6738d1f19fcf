//! `place.json`: where the user was, so that a reload or a restart goes on from there.
//!
//! Each feature has a [`Part`] of it. A system in [`NotePlace`] notes the part, and after the next
//! launch another takes it, as soon as the maze is ready for it.

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::autosave::Autosave;
use super::guard::{Storage, parse_versioned};
use super::open::Opener;
use crate::game::board::Board;
use crate::game::prelude::*;

const FILE: &str = "place.json";
const VERSION: u32 = 1;

/// While the game does not come to rest. A page gets no last frame to save in, and a disk is slow.
const INTERVAL: Duration =
    Duration::from_millis(if cfg!(target_arch = "wasm32") { 250 } else { 5000 });

/// Its name and its fields are those of the stored file, so they must stay as they are.
pub(crate) trait Part: Serialize + DeserializeOwned {
    const NAME: &str;
}

/// Runs in `Last`, whenever the place is about to be stored.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct NotePlace;

#[derive(Resource, Default, Serialize, Deserialize)]
pub(crate) struct Place {
    parts: BTreeMap<String, Value>,
    /// The parts from before the launch that have not been taken. They stay as they are.
    #[serde(skip)]
    waiting: BTreeSet<String>,
    #[serde(skip)]
    has_changed: bool,
}

impl Place {
    pub fn note<T: Part>(&mut self, part: Option<T>) {
        let part = part.map(|part| serde_json::json!(part));
        if !self.has::<T>() && self.parts.get(T::NAME) != part.as_ref() {
            self.parts.remove(T::NAME);
            self.parts.extend(part.map(|part| (T::NAME.into(), part)));
            self.has_changed = true;
        }
    }

    /// Whether the part is waiting to be taken.
    pub fn has<T: Part>(&self) -> bool {
        self.waiting.contains(T::NAME)
    }

    pub fn peek<T: Part>(&self) -> Option<T> {
        if self.has::<T>() { T::deserialize(self.parts.get(T::NAME)?).ok() } else { None }
    }

    pub fn take<T: Part>(&mut self) -> Option<T> {
        let part = self.peek();
        self.waiting.remove(T::NAME);
        part
    }
}

/// A run condition: the part is waiting, and the maze has been carved.
pub(crate) fn can_resume<T: Part>(place: Res<Place>, board: Res<Board>) -> bool {
    place.has::<T>() && board.carving.is_none()
}

impl Storage {
    pub fn load_place(&mut self) -> Place {
        let stored = self.load(FILE, |bytes| parse_versioned::<Place>(bytes, VERSION));
        let place = stored.unwrap_or_default();
        // Written again even if nothing changes, since a new tab has yet to store its own.
        Place { waiting: place.parts.keys().cloned().collect(), has_changed: true, ..place }
    }
}

#[derive(Default)]
pub(super) struct LastNoted {
    at: Duration,
    has_moved_since: bool,
}

pub(super) fn is_due(
    mut last: Local<LastNoted>,
    time: Res<Time<Real>>,
    awake: Res<Awake>,
    exits: MessageReader<AppExit>,
    board: Res<Board>,
    autosave: Res<Autosave>,
    opener: Res<Opener>,
    queue: Res<ActionQueue>,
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
    let is_time = has_come_to_rest || time.elapsed() > last.at + INTERVAL;
    let is_due = !is_in_between && (!exits.is_empty() || (is_time && !is_busy));
    if is_due {
        *last = LastNoted { at: time.elapsed(), has_moved_since: false };
    }
    is_due
}

pub(super) fn save(mut place: ResMut<Place>, mut storage: ResMut<Storage>) {
    if std::mem::take(&mut place.has_changed) {
        storage.write(FILE, VERSION, &*place);
    }
}
