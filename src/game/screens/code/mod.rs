//! Code: a student writes a search in Python, and watches it run beside ours.

mod editor;
mod program;
mod run;
mod status;
mod suite;
mod workbench;

#[cfg(test)]
pub(crate) use program::{ChangeProgram, TypeCode};
pub(crate) use program::{OpenProgram, StartFrom};
#[cfg(any(test, target_arch = "wasm32"))]
pub(crate) use run::CodeRun;
#[cfg(test)]
pub(crate) use {editor::MarkedLine, run::RunCode, suite::CodeTests};

use super::compare::{BesideOurs, watch_on};
use crate::game::board::is_carving;
use crate::game::prelude::*;
use crate::game::saving::SharedAs;
use crate::game::widgets::{AddSection, Slot};

pub(super) fn plugin(app: &mut App) {
    let systems = (
        present.in_set(Phase::Present),
        status::describe.run_if(not(is_carving)).in_set(Phase::Describe),
    );
    watch_on(app, Screen::Code);
    app.add_plugins((program::plugin, editor::plugin, run::plugin, suite::plugin))
        .add_systems(Update, systems.run_if(in_state(Screen::Code)))
        .add_section(Screen::Code, Slot::Workbench, workbench::show);
}

fn present(open: Res<OpenProgram>, mut panes: BesideOurs, mut shared_as: Single<&mut SharedAs>) {
    panes.show(Screen::Code, open.algorithm);
    if open.is_changed() || shared_as.code.is_none() {
        shared_as.code = Some((open.algorithm, open.code().into()));
    }
}
