//! `records.json`. Every write merges with what is there, which another tab may have added to.

use super::guard::{Storage, parse_versioned};
use super::progress::Progress;
use crate::game::prelude::*;

const FILE: &str = "records.json";
const VERSION: u32 = 2;

impl Storage {
    pub fn load_progress(&mut self) -> Progress {
        self.load(FILE, |bytes| parse_versioned(bytes, VERSION)).unwrap_or_default()
    }
}

pub(super) fn save(
    mut storage: ResMut<Storage>,
    mut progress: ResMut<Progress>,
    mut awake: ResMut<Awake>,
    mut events: MessageReader<WindowEvent>,
    mut merged: Local<Progress>,
) {
    let is_return =
        |event: &&WindowEvent| matches!(event, WindowEvent::WindowFocused(focus) if focus.focused);
    let has_returned = events.read().filter(is_return).count() > 0;
    let has_made_room = std::mem::take(&mut storage.has_new_room);
    if *progress != *merged || has_returned || (has_made_room && storage.is_failing(FILE)) {
        let stored = storage.load_progress();
        progress.merge(stored.clone());
        if *progress != stored {
            storage.write(FILE, VERSION, &*progress);
        }
        merged.clone_from(&*progress);
        awake.keep();
    }
}
