//! Class: marks every program in a Moodle or Canvas download, and shows each student's mistake.

mod marking;
mod saving;
mod status;
mod table;
mod watching;
mod workbench;

#[cfg(any(test, target_arch = "wasm32"))]
pub(crate) use marking::Class;
#[cfg(test)]
pub(crate) use {marking::ChangeClass, watching::WatchMark};

use super::compare::watch_on;
use crate::game::board::is_carving;
use crate::game::prelude::*;
use crate::game::widgets::{AddSection, Slot};

pub(super) fn plugin(app: &mut App) {
    let describe = status::describe.run_if(not(is_carving)).in_set(Phase::Describe);
    watch_on(app, Screen::Class);
    app.add_plugins((marking::plugin, watching::plugin))
        .add_systems(Update, describe.run_if(in_state(Screen::Class)))
        .add_systems(Last, saving::guard_unsaved_marks)
        .add_section(Screen::Class, Slot::Workbench, workbench::show)
        .add_observer(saving::save);
}
