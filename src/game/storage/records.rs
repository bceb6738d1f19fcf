//! `records.json`. Every write merges with what is there, which another tab may have added to.

use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::Storage;
use super::guard::parse_versioned;
use crate::game::action::Action;
use crate::game::arcade::{Progress, Records};
use crate::game::awake::Awake;
use crate::game::notices::Notices;

const FILE: &str = "records.json";
const VERSION: u32 = 2;

impl Storage {
    pub fn load_progress(&mut self, notices: &mut Notices) -> Progress {
        self.load(FILE, notices, |bytes| parse_versioned(bytes, VERSION)).unwrap_or_default()
    }
}

pub(super) fn save(
    mut storage: ResMut<Storage>,
    mut records: ResMut<Records>,
    mut notices: ResMut<Notices>,
    mut awake: ResMut<Awake>,
    mut events: MessageReader<WindowEvent>,
    mut actions: MessageReader<Action>,
    mut merged: Local<Progress>,
) {
    let is_return =
        |event: &&WindowEvent| matches!(event, WindowEvent::WindowFocused(focus) if focus.focused);
    let has_returned = events.read().filter(is_return).count() > 0;
    let has_made_room =
        actions.read().filter(|action| matches!(action, Action::DeleteKept(_))).count() > 0;
    if records.progress != *merged || has_returned || (has_made_room && storage.is_failing(FILE)) {
        let stored = storage.load_progress(&mut notices);
        records.progress.merge(stored.clone());
        if records.progress != stored {
            storage.write(FILE, VERSION, &records.progress, &mut notices);
        }
        merged.clone_from(&records.progress);
        awake.keep();
    }
}
