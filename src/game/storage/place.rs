//! `place.json`: where the user was, so that a reload or a restart goes on from there.
//!
//! Each feature has a [`Part`] of it. A system in [`NotePlace`] notes the part, and after the next
//! launch another takes it, as soon as the maze is ready for it.

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::guard::{Storage, parse_versioned};
use crate::game::board::Board;
use crate::game::prelude::*;

const FILE: &str = "place.json";
const VERSION: u32 = 1;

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
    /// The page's address has lost its link, so a reload has only this to go by.
    #[serde(skip)]
    pub is_urgent: bool,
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

pub(super) fn save(mut place: ResMut<Place>, mut storage: ResMut<Storage>) {
    if std::mem::take(&mut place.has_changed) {
        storage.write(FILE, VERSION, &*place);
    }
}
